#pragma once

#include "app/games/sweep_chart.h"
#include "app/ui/base/job_queue.h"
#include "app/ui/experiment/sketch_model.h"
#include "app/ui/playback/playback_controller.h"

namespace ponglab {

/// Holds the form values for a sweep of one or two parameters, and the `MatchStatistics` of the last sweep.
class SweepController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    Q_PROPERTY(QStringList parameterLabels READ getParameterLabels NOTIFY parameterLabelsChanged)
    Q_PROPERTY(QStringList secondParameterLabels READ getSecondParameterLabels NOTIFY parameterLabelsChanged)
    Q_PROPERTY(QString metricLabel READ getMetricLabel NOTIFY formChanged)
    Q_PROPERTY(QStringList metricLabels READ getMetricLabels NOTIFY formChanged)
    Q_PROPERTY(QString firstParameterLabel READ getFirstParameterLabel NOTIFY formChanged)
    Q_PROPERTY(QString secondParameterLabel READ getSecondParameterLabel NOTIFY formChanged)
    Q_PROPERTY(QString firstAxisValues READ getFirstAxisValues NOTIFY formChanged)
    Q_PROPERTY(QString secondAxisValues READ getSecondAxisValues NOTIFY formChanged)
    Q_PROPERTY(int metricIndex READ getMetricIndex WRITE setMetricIndex NOTIFY formChanged)
    Q_PROPERTY(int matchCount READ getMatchCount WRITE setMatchCount NOTIFY formChanged)
    Q_PROPERTY(bool hasResult READ hasResult NOTIFY resultChanged)
    Q_PROPERTY(ponglab::JobQueue* jobs READ getJobs CONSTANT)
    Q_PROPERTY(ponglab::SketchModel* sketch READ getSketchModel CONSTANT)

public:
    SweepController(Playhead& playhead, PlaybackController& playback, Notifier& notifier,
                    JobQueue& exportJobs);

    [[nodiscard]] QStringList getParameterLabels() const;
    [[nodiscard]] QStringList getSecondParameterLabels() const
    {
        return QStringList{translateToQString("nothing else")} + getParameterLabels();
    }
    [[nodiscard]] QStringList getMetricLabels() const;
    [[nodiscard]] QString getMetricLabel() const { return getMetricLabels().at(getMetricIndex()); }
    [[nodiscard]] QString getFirstParameterLabel() const { return getAxisLabel(0); }
    [[nodiscard]] QString getSecondParameterLabel() const { return getAxisLabel(1); }
    [[nodiscard]] QString getFirstAxisValues() const { return m_axes[0].values; }
    [[nodiscard]] QString getSecondAxisValues() const { return m_axes[1].values; }
    [[nodiscard]] int getMetricIndex() const;
    void setMetricIndex(int index);
    [[nodiscard]] int getMatchCount() const { return m_matchCount; }
    void setMatchCount(int matchCount);
    [[nodiscard]] bool hasResult() const { return !m_statistics.empty(); }
    [[nodiscard]] auto* getJobs(this auto& self) { return &self.m_jobs; }
    [[nodiscard]] SketchModel* getSketchModel() { return &m_sketch; }
    [[nodiscard]] ChartData buildChart() const;

    /// Assigns the parameter at `parameterIndex` in `parameterLabels` to the axis at `axisIndex` (0 or 1),
    /// and resets that axis's values with `suggestAxisValues()`. A `parameterIndex` of -1 clears the axis,
    /// and is valid only if `axisIndex` is 1.
    Q_INVOKABLE void selectParameter(int axisIndex, int parameterIndex);
    Q_INVOKABLE void setSketchEnabled(bool isEnabled);
    Q_INVOKABLE void setAxisValues(int axisIndex, const QString& values);
    /// Stores the form in the current step if that is an experiment and is being edited, which runs its
    /// sweep. Does nothing otherwise.
    Q_INVOKABLE void storeFormInStep();
    Q_INVOKABLE void runSweepExperiment();
    /// Builds a definition from the form values. Throws `InputError` if `m_axes` cannot be parsed, exceeds
    /// `maxPointCount` or `maxCurveCount`, or fails `validateAndCountSweepPoints()`.
    [[nodiscard]] SweepDefinition makeSweepDefinition() const;

    /// Returns the axes and match count of the last completed sweep, with the current metric and sketch
    /// state. Returns `std::nullopt` if `hasResult()` is false or the current settings differ from
    /// `m_sweptSettings`.
    [[nodiscard]] std::optional<SweepDefinition> findLastSweepDefinition() const;

    /// Applies the settings of the `SweepPoint` nearest to `point` as overrides, and plays its first match.
    /// Does nothing if no `SweepPoint` is in range. `hitDistance` is the hit radius along each axis; it and
    /// `point` are in data coordinates.
    void playMatchAtPoint(QPointF point, QSizeF hitDistance);
    Q_INVOKABLE void saveSweepTable();

signals:
    void parameterLabelsChanged();
    void formChanged();
    void resultChanged();

private:
    struct AxisInput {
        QString key;
        QString values;

        [[nodiscard]] std::string serializeAxis(const AnySettings& settings) const;
    };

    [[nodiscard]] std::vector<Metric> getAvailableMetrics() const;
    [[nodiscard]] std::vector<const Parameter*> getSweepableParameters() const;
    [[nodiscard]] QString getAxisLabel(int axisIndex) const;
    void setAxisKey(int axisIndex, const QString& key);
    void resetSweep();
    [[nodiscard]] std::vector<SweepAxis> parseAxes() const;
    void startSweep(const AnySettings& settings);
    [[nodiscard]] bool isEditingExperimentStep() const;
    /// Resets the form for a new document or game, and runs the experiment of the presentation if it is new.
    void syncWithPresentation();
    void runStepExperiment(const PresentedExperiment& experiment);

    Playhead& m_playhead;
    PresentationModel& m_presentation;
    PlaybackController& m_playback;
    Notifier& m_notifier;
    JobQueue& m_exportJobs;
    std::array<AxisInput, 2> m_axes;
    std::string_view m_gameName;
    int m_documentGeneration = 0;
    /// `DocumentController::getStepEntryCount()` and the experiment at the previous `syncWithPresentation()`.
    std::pair<int, std::optional<PresentedExperiment>> m_stepExperiment;
    std::string m_metricKey;
    int m_matchCount = 400;
    AnySettings m_sweptSettings;
    SweepGrid m_grid;
    std::vector<MatchStatistics> m_statistics;
    SketchModel m_sketch;
    JobQueue m_jobs;
};

} // namespace ponglab
