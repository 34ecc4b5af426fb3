#pragma once

#include "app/games/game_renderers.h"
#include "app/ui/base/job_queue.h"
#include "app/ui/editor/settings_editor_model.h"

namespace ponglab {

/// Estimates `WinRateReport::metric` for `getSimulatedSettings()` in a series of time-limited background
/// jobs, and emits `estimateChanged()` after each job that completes. With a director, that metric is a point
/// fraction or a mean reward instead of the win rate.
class WinRateEstimator : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    Q_PROPERTY(QString headlineText MEMBER m_headlineText NOTIFY estimateChanged)
    Q_PROPERTY(QString detailText MEMBER m_detailText NOTIFY estimateChanged)
    Q_PROPERTY(double lowerBound READ getConfidenceLowerBound NOTIFY estimateChanged)
    Q_PROPERTY(double upperBound READ getConfidenceUpperBound NOTIFY estimateChanged)
    Q_PROPERTY(bool isTunable READ isTunable NOTIFY estimateChanged)

public:
    WinRateEstimator(const Playhead& playhead, const SettingsEditorModel& settingsEditor, Notifier& notifier);

    [[nodiscard]] double getWinRate() const { return m_estimate.value; }
    [[nodiscard]] double getConfidenceLowerBound() const { return m_estimate.interval.min; }
    [[nodiscard]] double getConfidenceUpperBound() const { return m_estimate.interval.max; }
    [[nodiscard]] bool isTunable() const { return !m_simulatedSettings.hasDirector(); }

    /// Returns the current settings after `applySubstitutePlayers()` has replaced the human players.
    [[nodiscard]] const AnySettings& getSimulatedSettings() const { return m_simulatedSettings; }
    [[nodiscard]] bool isSimulationRunning() const { return m_jobs.isRunning(); }

signals:
    void estimateChanged();

private:
    void startSimulationRound(int roundIndex);
    void updateEstimateAndSummary();

    const Playhead& m_playhead;
    const SettingsEditorModel& m_settingsEditor;
    AnySettings m_simulatedSettings;
    MatchStatistics m_statistics{};
    Estimate m_estimate;
    QString m_headlineText;
    QString m_detailText;
    JobQueue m_jobs;
};

} // namespace ponglab
