#include "app/ui/code/challenge_controller.h"

#include "app/files/script_file.h"
#include "app/tournament/challenge_chart.h"

namespace ponglab {

namespace {

bool isBuiltInPredictorScript(const std::string& script)
{
    return std::ranges::any_of(pong::builtInPredictors, [&](const pong::PredictorDescriptor& predictorInfo) {
        return *loadExampleScript(predictorInfo.name) == script;
    });
}

} // namespace

ChallengeController::ChallengeController(Playhead& playhead, PlaybackController& playback,
                                         Preferences& preferences, Notifier& notifier)
    : m_document(playhead.getDocument()), m_playback(playback), m_preferences(preferences),
      m_jobs(notifier, QThread::LowPriority)
{
    connect(&m_document, &DocumentController::documentChanged, this, &ChallengeController::updateEvaluation);
    connect(&m_jobs, &JobQueue::runningStateChanged, this, &ChallengeController::evaluationChanged);
}

void ChallengeController::updateEvaluation()
{
    const std::optional<Challenge> challenge = m_document.getPresentationModel().getPresentation().challenge;
    const std::string script =
        challenge ? getDraftOrScriptText(m_document.getState().getSettingsWithLatestScripts()) : "";
    if (challenge == m_challenge && script == m_script)
        return;

    m_script = script;
    if (std::exchange(m_challenge, challenge) != challenge) {
        m_result = {};
        emit resultChanged();
    }
    m_jobs.cancelAllJobs();
    if (challenge) {
        m_jobs.addJob({}, [this, script, requestedChallenge = *challenge](JobContext& job) -> Continuation {
            return [this, requestedChallenge, isUserScript = !isBuiltInPredictorScript(script),
                    result = pong::evaluateChallenge(requestedChallenge, script,
                                                     [&] { job.throwIfCancellationRequested(); })] {
                // Retain `m_result.attempts` on a syntax error, so that the chart stays visible while the
                // user types.
                if (result.diagnostic && result.diagnostic->isSyntaxError)
                    m_result = {.summary = translateText("The code has a syntax error."),
                                .attempts = m_result.attempts};
                else
                    m_result = result;
                if (result.hasPassed && isUserScript)
                    m_preferences.addPassedChallenge(convertToQString(getChallengeId(requestedChallenge)));
                emit resultChanged();
                emit evaluationChanged();
            };
        });
    }
    emit evaluationChanged();
}

QStringList ChallengeController::getChallengeIds() const
{
    QStringList challengeIds;
    for (const LessonStep& step : m_document.getState().preset.lesson) {
        if (const auto kind = step.findKind<step_kind::ScriptChallenge>())
            challengeIds << convertToQString(getChallengeId(kind->challenge));
    }
    challengeIds.removeDuplicates();
    return challengeIds;
}

ChartData ChallengeController::makeChart() const
{
    return m_challenge && !m_result.summary.empty() ? makeChallengeChart(*m_challenge, m_result)
                                                    : ChartData{};
}

void ChallengeController::openChallengeStep(const QString& challengeId)
{
    const std::vector<LessonStep>& steps = m_document.getState().preset.lesson;
    const auto found =
        std::ranges::find(steps, step_kind::ScriptChallenge{parseChallenge(challengeId.toStdString())},
                          &LessonStep::findKind<step_kind::ScriptChallenge>);
    m_document.applyAction(action::GoToStep{static_cast<int>(found - steps.begin()) + 1});
}

void ChallengeController::showFailingShot()
{
    const AnySettings currentSettings = m_document.getState().getSettingsWithLatestScripts();
    const pong::Settings* pongSettings = currentSettings.getGameSettings<pong::Game>();
    std::optional<pong::FailureExample> failure = m_result.simplestFailure;
    if (!failure || !pongSettings)
        return;

    // Copy `predictor`, `script` and `draftScript` from `pongSettings`, so that later script edits also apply
    // to the shot in `failure`.
    pong::SideSettings& studentSettings = failure->settings.right;
    studentSettings.predictor = pongSettings->right.predictor;
    studentSettings.script = pongSettings->right.script;
    studentSettings.draftScript = pongSettings->right.draftScript;
    if (m_document.applyAction(action::ApplyOverrides{failure->settings}))
        m_playback.seekToTick(failure->tick);
}

} // namespace ponglab
