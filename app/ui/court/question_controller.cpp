#include "app/ui/court/question_controller.h"

#include "core/pong/match/problem_shots.h"

namespace ponglab {
namespace {

step_kind::GuidedSolution makeSolutionKind(pong::SolutionMethod method)
{
    return {std::string(getSolutionMethodInfo(method).name)};
}

} // namespace

QuestionController::QuestionController(Playhead& playhead, PlaybackController& playback,
                                       ShotSetupController& shotSetup)
    : m_playhead(playhead), m_document(playhead.getDocument()),
      m_presentation(m_document.getPresentationModel()), m_playback(playback), m_shotSetup(shotSetup),
      m_answers(playhead)
{
    connect(&m_presentation, &PresentationModel::presentationChanged, this,
            &QuestionController::questionChanged);
}

const ShotQuestion* QuestionController::findQuestion() const
{
    const std::optional<ShotQuestion>& question = getPresentation().question;
    return question ? &*question : nullptr;
}

QStringList QuestionController::getMethodLabels()
{
    QStringList labels;
    for (const pong::SolutionMethodDescriptor& method : pong::solutionMethods)
        labels << translateMarkedToQString(method.label);
    return labels;
}

int QuestionController::getMethodIndex() const
{
    return isSolutionOpen() ? static_cast<int>(pong::parseSolutionMethod(findQuestion()->methodName)) : 0;
}

void QuestionController::setGuessOpen(bool shouldOpen)
{
    setQuestionOpen(step_kind::Guess{}, shouldOpen);
}

void QuestionController::setSolutionOpen(bool shouldOpen)
{
    const LessonStep* step = m_document.getState().getCurrentStep();
    setQuestionOpen((step ? step->findKind<step_kind::GuidedSolution>() : std::nullopt)
                        .value_or(makeSolutionKind(pong::SolutionMethod::PaddlePredictor)),
                    shouldOpen);
}

void QuestionController::setMethodIndex(int methodIndex)
{
    setQuestionOpen(makeSolutionKind(pong::SolutionMethod(methodIndex)), true);
}

void QuestionController::setQuestionOpen(const StepKind& kind, bool shouldOpen)
{
    if (!shouldOpen || !m_playhead.findPongFrame())
        return m_presentation.closeQuestion();

    m_playback.pausePlayback();
    m_shotSetup.setOpenState(false);
    if (m_presentation.isEditingStep() &&
        std::holds_alternative<step_kind::Still>(m_document.getState().getCurrentStep()->kind))
        m_document.applyAction(action::SetStepKind{kind});
    else if (isOpen())
        m_presentation.openQuestion(kind, findQuestion()->tick);
    else if (computeLandingTime(m_playhead.getTimeline().computeFrame(m_playhead.getTick())))
        m_presentation.openQuestion(kind, m_playhead.getTick());
    else
        askAboutGeneratedShot(kind, 1);
}

void QuestionController::loadGeneratedShot(int bounceCount)
{
    if (isOpen())
        askAboutGeneratedShot(findQuestion()->getKind(), bounceCount);
}

void QuestionController::askAboutGeneratedShot(const StepKind& kind, int bounceCount)
{
    if (const pong::Frame* frame = m_playhead.findPongFrame()) {
        pong::Settings settings = frame->settings;
        settings.startPlacement = pong::generateProblemShot(settings, ++m_generatedShotCount, bounceCount);
        askAboutShot(kind, settings);
    }
}

void QuestionController::askAboutShot(const StepKind& kind, const pong::Settings& settings)
{
    m_playback.pausePlayback();
    m_shotSetup.setOpenState(false);
    if (m_document.applyAction(action::ApplyOverrides{settings}))
        m_presentation.openQuestion(kind, 0);
}

} // namespace ponglab
