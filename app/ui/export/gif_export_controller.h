#pragma once

#include "app/export/step_animation.h"
#include "app/ui/base/job_queue.h"
#include "app/ui/base/qml_color_scheme.h"
#include "app/ui/court/render_options_model.h"
#include "app/ui/playback/playback_controller.h"

namespace ponglab {

/// Holds the GIF export options. `m_timeline` is a copy of the playhead's timeline, so that the game can
/// continue during an export.
class GifExportController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    Q_PROPERTY(int endTick READ getEndTick NOTIFY exportPrepared)
    Q_PROPERTY(QStringList rallyLabels READ getRallyLabels NOTIFY exportPrepared)
    Q_PROPERTY(bool hasCurrentStep READ hasCurrentStep NOTIFY exportPrepared)
    Q_PROPERTY(bool isStepSelected MEMBER m_isStepSelected NOTIFY optionsChanged)
    Q_PROPERTY(bool isShotSelected READ isShotSelected NOTIFY optionsChanged)
    Q_PROPERTY(int rallyIndex READ getRallyIndex WRITE setRallyIndex NOTIFY optionsChanged)
    Q_PROPERTY(int firstTick MEMBER m_firstTick NOTIFY optionsChanged)
    Q_PROPERTY(int lastTick MEMBER m_lastTick NOTIFY optionsChanged)
    Q_PROPERTY(int imageHeight MEMBER m_imageHeight NOTIFY optionsChanged)
    Q_PROPERTY(ponglab::qml_color_scheme::Value colorScheme MEMBER m_colorScheme NOTIFY optionsChanged)
    Q_PROPERTY(double speed MEMBER m_speed NOTIFY optionsChanged)
    Q_PROPERTY(QList<double> speedOptions READ getSpeedOptions CONSTANT)
    Q_PROPERTY(double pauseSeconds MEMBER m_pauseSeconds NOTIFY optionsChanged)
    /// `frameRate` is in frames per second; 0 selects the rate automatically.
    Q_PROPERTY(double frameRate MEMBER m_frameRate NOTIFY optionsChanged)
    Q_PROPERTY(bool includesDerivation MEMBER m_includesDerivation NOTIFY optionsChanged)
    Q_PROPERTY(bool includesChart MEMBER m_includesChart NOTIFY optionsChanged)
    Q_PROPERTY(bool hasComparison READ hasComparison NOTIFY exportPrepared)
    Q_PROPERTY(bool includesComparison MEMBER m_includesComparison NOTIFY optionsChanged)
    Q_PROPERTY(bool hasCodeListing READ hasCodeListing NOTIFY exportPrepared)
    Q_PROPERTY(bool includesCode MEMBER m_includesCode NOTIFY optionsChanged)
    Q_PROPERTY(bool includesStepText MEMBER m_includesStepText NOTIFY optionsChanged)
    Q_PROPERTY(QString caption MEMBER m_caption NOTIFY optionsChanged)
    Q_PROPERTY(double durationSeconds READ getDurationSeconds NOTIFY optionsChanged)
    /// `summary` is the dialog's status text. It includes the frame count and file size after a dry run of
    /// `writeGif()` finishes.
    Q_PROPERTY(QString summary READ getSummary NOTIFY summaryChanged)
    Q_PROPERTY(ponglab::OverlayListModel* overlayModel READ getOverlayModel CONSTANT)
    Q_PROPERTY(int maxCaptionLength READ getMaxCaptionLength CONSTANT)

public:
    GifExportController(RenderOptionsModel& renderOptions, PlaybackController& playback, Notifier& notifier,
                        JobQueue& exportJobs);

    [[nodiscard]] static QList<double> getSpeedOptions() { return PlaybackController::getSpeedOptions(); }
    /// Pauses playback, copies the timeline and selects the current shot. `scheme` initializes `colorScheme`.
    /// Sets `isStepSelected` to true if the current step has several stages or an experiment, it has no
    /// volunteer, and `hasUncommittedSessionChanges()` is false.
    /// Returns false, and displays an error, if memory is too low to simulate the recording.
    Q_INVOKABLE bool beginExportSession(ponglab::qml_color_scheme::Value scheme);
    Q_INVOKABLE void selectShotRange();
    Q_INVOKABLE void saveGif();
    Q_INVOKABLE void endExportSession();

    [[nodiscard]] static int getMaxCaptionLength() { return maxCaptionLength; }

    [[nodiscard]] const AnyTimeline& getTimeline() const
    {
        return usesStepAnimation() ? m_stepAnimation->timeline : m_timeline;
    }
    [[nodiscard]] Clip buildClip() const;

    [[nodiscard]] int getEndTick() const { return m_timeline.getEndTick(); }
    [[nodiscard]] bool hasCurrentStep() const
    {
        return m_renderOptions.getPlayhead().getDocument().getStepNumber() > 0;
    }
    [[nodiscard]] bool hasCodeListing() const;
    [[nodiscard]] bool hasComparison() const { return m_variant.has_value(); }
    [[nodiscard]] bool isShotSelected() const
    {
        return !m_isStepSelected && TickRange{m_firstTick, m_lastTick} == m_shotRange;
    }
    [[nodiscard]] QStringList getRallyLabels() const;
    [[nodiscard]] int getRallyIndex() const;
    void setRallyIndex(int index);
    [[nodiscard]] double getDurationSeconds() const
    {
        return double(buildClip().computeDurationCentiseconds()) / 100;
    }
    [[nodiscard]] OverlayListModel* getOverlayModel() { return &m_overlayModel; }
    [[nodiscard]] QString getSummary() const { return m_summary; }

signals:
    void exportPrepared();
    void exportStarted();
    void optionsChanged();
    void summaryChanged();

private:
    void captureExportSource(qml_color_scheme::Value scheme);
    [[nodiscard]] bool usesStepAnimation() const { return m_isStepSelected && m_stepAnimation; }
    void selectTickRange(TickRange range);
    void updateAnimationAndSummary();
    void setSummary(const QString& summary);

    RenderOptionsModel& m_renderOptions;
    PlaybackController& m_playback;
    Notifier& m_notifier;
    JobQueue& m_exportJobs;
    AnyTimeline m_timeline;
    std::optional<Variant> m_variant;

    /// The chart that `includesChart` adds: the one that is selected in the window.
    std::string m_chartName;
    std::optional<StepAnimation> m_stepAnimation;
    std::vector<TickRange> m_rallyRanges;
    TickRange m_shotRange;
    OverlayListModel m_overlayModel;
    bool m_isStepSelected = false;
    int m_firstTick = 0;
    int m_lastTick = 0;
    int m_imageHeight = 540;
    qml_color_scheme::Value m_colorScheme = qml_color_scheme::Value::Light;
    double m_speed = 1;
    /// `m_pauseSeconds` is added to the display time of the last frame.
    double m_pauseSeconds = decisiveFrameSeconds;
    double m_frameRate = 0;
    bool m_includesDerivation = true;
    bool m_includesChart = false;
    bool m_includesComparison = true;
    bool m_includesCode = false;
    bool m_includesStepText = true;
    QString m_caption;
    /// The `DocumentController::getDocumentGeneration()` that `m_caption` was typed for.
    int m_documentGeneration = 0;
    QString m_summary;
    bool m_isSessionActive = false;
    JobQueue m_summaryJobs;
};

} // namespace ponglab
