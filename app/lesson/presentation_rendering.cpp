#include "app/lesson/presentation_rendering.h"

#include "app/pong/court_render_options.h"

namespace ponglab {
namespace {

pong::CourtRenderOptions makeQuestionOptions(const Presentation& presentation, const pong::Frame& frame)
{
    const ShotQuestion& question = *presentation.question;
    std::optional<pong::GuidedSolution> solution = createGuidedSolution(
        frame, question.isGuidedSolution() ? pong::parseSolutionMethod(question.methodName)
                                           : pong::SolutionMethod::PaddlePredictor);
    if (!solution)
        return {};
    if (!question.isGuidedSolution())
        return {.guesses = presentation.classAnswers->answers,
                .guessSide = solution->analysis.side,
                .guessedBall = solution->analysis.ball};
    solution->answeredCount = question.revealedLineCount;
    return {.unfoldProgress = presentation.hidesAnswer && !solution->needsCourtCopies() ? 0.0 : 1.0,
            .guidedSolution = solution};
}

} // namespace

std::optional<AnyFrame> computeReachableFrame(const AnyTimeline& timeline, double time)
{
    if (time > std::max(timeline.getEndTick(), maxSearchTicks))
        return std::nullopt;
    AnyTimeline extendedTimeline = timeline;
    try {
        extendedTimeline.extendToTick(roundTimeUpToTick(time));
    } catch (const OperationError&) {
        return std::nullopt;
    }
    return extendedTimeline.computeFrame(time);
}

Presentation makePlaybackPresentation(Presentation presentation)
{
    if (presentation.followsHiddenAnswer && presentation.motion == StageMotion::Playback) {
        presentation.hidesAnswer = true;
        presentation.feedback.clear();
        presentation.derivation = {};
        presentation.description = presentation.text;
    }
    if (presentation.hasTeacherQuestion() && presentation.motion == StageMotion::Playback) {
        presentation.feedback.clear();
        presentation.classAnswers->correctChoiceIndex.reset();
        presentation.description = presentation.text;
    }
    return presentation;
}

RenderOptions makeRenderOptions(const Presentation& presentation, const AnyTimeline& timeline)
{
    RenderOptions options{.overlays = presentation.overlays,
                          .hidesAnswer = presentation.hidesAnswer,
                          .isTitleScreen = presentation.isTitleScreen,
                          .derivationParts = presentation.derivationParts};
    if (const std::optional<ShotQuestion>& question = presentation.question) {
        if (const std::optional<AnyFrame> frame = computeReachableFrame(timeline, question->tick))
            options.courtOptions = pong::shareCourtOptions(
                makeQuestionOptions(presentation, *frame->getGameFrame<pong::Game>()));
    }
    return options;
}

} // namespace ponglab
