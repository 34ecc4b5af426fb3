#pragma once

#include "app/ui/base/job_queue.h"
#include "app/ui/playback/playback_controller.h"
#include "core/experiment/shot_comparison.h"

namespace ponglab {

/// Opens, modifies and closes the comparison of the active recording, and computes its reports in background
/// jobs. `SettingsEditorModel` edits its overrides.
class ComparisonController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    Q_PROPERTY(bool canRetryShot READ canRetryShot NOTIFY stateChanged)
    Q_PROPERTY(bool hasOverrides READ hasOverrides NOTIFY stateChanged)
    Q_PROPERTY(bool isReplayingShots READ isReplayingShots NOTIFY stateChanged)
    Q_PROPERTY(bool isOverlaid READ isOverlaid NOTIFY stateChanged)

    /// The number of recorded shots that each run missed.
    Q_PROPERTY(QString shotSummary MEMBER m_shotSummary NOTIFY shotReportChanged)

    /// One label for each recorded shot that only one run returned.
    Q_PROPERTY(QStringList differingShotLabels MEMBER m_differingShotLabels NOTIFY shotReportChanged)

    /// The single settings that reverse the baseline's result of the replayed shot, and a heading for them.
    Q_PROPERTY(QStringList reversalLabels MEMBER m_reversalLabels NOTIFY reversalsChanged)
    Q_PROPERTY(QString reversalHeading MEMBER m_reversalHeading NOTIFY reversalsChanged)
    Q_PROPERTY(QString winRateSummary MEMBER m_winRateSummary NOTIFY winRateSummaryChanged)

public:
    ComparisonController(Playhead& playhead, PlaybackController& playback, Notifier& notifier);

    [[nodiscard]] bool canRetryShot() const { return m_canRetryShot; }
    [[nodiscard]] bool hasOverrides() const { return !getComparisonOrDefault().overrides.empty(); }
    [[nodiscard]] bool isReplayingShots() const { return getComparisonOrDefault().replayedSide.has_value(); }
    [[nodiscard]] bool isOverlaid() const
    {
        return getComparisonOrDefault().layout == ComparisonLayout::Overlay;
    }
    [[nodiscard]] bool isComputingReports() const
    {
        return m_shotJobs.isRunning() || m_reversalJobs.isRunning() || m_winRateJobs.isRunning();
    }

    /// Pauses at the launch of the shot that `makeRetryComparison()` selects, and replays that side's shots.
    Q_INVOKABLE void retryShot();

    /// Opens a comparison of the whole match, whose variant does not differ yet.
    Q_INVOKABLE void openComparison();
    Q_INVOKABLE void closeComparison() { m_document.applyAction(action::SetComparison{}); }
    Q_INVOKABLE void adoptVariant() { m_document.applyAction(action::AdoptVariant{}); }
    Q_INVOKABLE void toggleShotReplay();
    Q_INVOKABLE void toggleLayout();

    /// `index` is an index of `differingShotLabels`.
    Q_INVOKABLE void seekToDifferingShot(int index);

    /// Makes the setting at `index` of `reversalLabels` the only override.
    Q_INVOKABLE void applyReversal(int index);

signals:
    void stateChanged();
    void shotReportChanged();
    void reversalsChanged();
    void winRateSummaryChanged();

private:
    /// The inputs of the reports. A report is computed again when one of its inputs changes.
    struct ReportInputs {
        std::optional<Comparison> comparison{};
        AnySettings settings{};
        int documentRevision = 0;

        /// The end of the recording at the last pause. A recording that grows during playback does not
        /// restart the jobs.
        Tick lastTick = 0;
        std::optional<pong::ShotOutcome> replayedShot{};
    };

    [[nodiscard]] Comparison getComparisonOrDefault() const
    {
        return m_playhead.getRecording().comparison.value_or(Comparison{});
    }

    void syncWithPlayhead();
    void updateShotReport();
    void updateReversals();
    void updateWinRateSummary();

    Playhead& m_playhead;
    DocumentController& m_document;
    PlaybackController& m_playback;

    ReportInputs m_inputs;
    bool m_canRetryShot = false;
    QString m_shotSummary;
    std::vector<ShotComparison> m_differingShots;
    QStringList m_differingShotLabels;
    Assignments m_reversals;
    QStringList m_reversalLabels;
    QString m_reversalHeading;
    QString m_winRateSummary;

    JobQueue m_shotJobs;
    JobQueue m_reversalJobs;
    JobQueue m_winRateJobs;
};

} // namespace ponglab
