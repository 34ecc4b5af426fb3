#pragma once

#include "app/render/chart_data.h"
#include "app/ui/base/job_queue.h"
#include "app/ui/base/preferences.h"
#include "app/ui/playback/playback_controller.h"
#include "core/experiment/challenges.h"

namespace ponglab {

/// Runs `pong::evaluateChallenge()` in the background whenever the right paddle's script or the current
/// `Presentation::challenge` changes, provided that the step has a challenge.
class ChallengeController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    Q_PROPERTY(bool isActive READ isActive NOTIFY evaluationChanged)
    Q_PROPERTY(bool isEvaluating READ isEvaluating NOTIFY evaluationChanged)
    Q_PROPERTY(bool hasPassed READ hasPassed NOTIFY evaluationChanged)
    Q_PROPERTY(bool hasWarning READ hasWarning NOTIFY evaluationChanged)
    Q_PROPERTY(QString resultText READ getResultText NOTIFY evaluationChanged)
    Q_PROPERTY(bool hasFailingShot READ hasFailingShot NOTIFY evaluationChanged)

    /// The distinct IDs of all challenges in `Preset::lesson`, in step order.
    Q_PROPERTY(QStringList challengeIds READ getChallengeIds NOTIFY evaluationChanged)
    Q_PROPERTY(QString challengeId READ getCurrentChallengeId NOTIFY evaluationChanged)

public:
    ChallengeController(Playhead& playhead, PlaybackController& playback, Preferences& preferences,
                        Notifier& notifier);

    [[nodiscard]] bool isActive() const { return m_challenge.has_value(); }
    [[nodiscard]] bool isEvaluating() const { return m_jobs.isRunning(); }
    [[nodiscard]] bool hasPassed() const { return m_result.hasPassed; }
    [[nodiscard]] bool hasWarning() const { return m_result.hasWarning; }
    [[nodiscard]] QString getResultText() const { return convertToQString(m_result.summary); }
    [[nodiscard]] bool hasFailingShot() const { return m_result.simplestFailure.has_value(); }
    [[nodiscard]] QStringList getChallengeIds() const;
    [[nodiscard]] QString getCurrentChallengeId() const
    {
        return m_challenge ? convertToQString(getChallengeId(*m_challenge)) : "";
    }
    [[nodiscard]] ChartData makeChart() const;

    Q_INVOKABLE void openChallengeStep(const QString& challengeId);

    /// Applies the `settings` of `m_result.simplestFailure` as overrides, retaining the right paddle's
    /// current predictor and scripts, and seeks to its `tick`. Does nothing if `simplestFailure` is unset or
    /// the current game is not Pong.
    Q_INVOKABLE void showFailingShot();

signals:
    void evaluationChanged();
    void resultChanged();

private:
    void updateEvaluation();

    DocumentController& m_document;
    PlaybackController& m_playback;
    Preferences& m_preferences;
    JobQueue m_jobs;

    std::optional<Challenge> m_challenge;
    std::string m_script;
    pong::ChallengeResult m_result;
};

} // namespace ponglab
