#include "app/lesson/shot_answer_keys.h"

#include "app/base/text_formatting.h"
#include "app/pong/rounded_shot_terms.h"
#include "app/render/decimals.h"
#include "core/pong/opponent/misconception.h"

namespace ponglab {
namespace {

pong::PredictorInput makePredictorInput(const pong::ShotAnalysis& analysis)
{
    return {analysis.ball, analysis.ballYRange, analysis.targetX};
}

AnswerKey::KnownMistake makeKnownMistake(pong::Misconception misconception, double value,
                                         const pong::PredictorInput& input)
{
    const pong::MisconceptionDescriptor& descriptor = pong::misconceptions[std::to_underlying(misconception)];
    return {{"", findFraction(value, maxDisplayDenominator) ? value : roundToDecimals(value, 2)},
            convertToQString(formatMisconceptionText(descriptor.description, input)),
            convertToQString(formatMisconceptionText(descriptor.hint, input))};
}

} // namespace

AnswerKey makeLandingAnswerKey(const pong::ShotAnalysis& analysis)
{
    const FormulaTerm landingY = computeRoundedShotTerms(analysis).landingY;
    AnswerKey key{.correctAnswer = TypedAnswer{"", landingY.value}, .isRounded = landingY.isRounded};
    const pong::PredictorInput input = makePredictorInput(analysis);
    for (const pong::MistakenSolution& solution : listMistakenSolutions(input))
        key.mistakes.push_back(makeKnownMistake(solution.misconception, solution.getLandingY(), input));
    return key;
}

AnswerKey makeLineAnswerKey(const pong::GuidedSolution& solution, const DerivationLine& line,
                            std::size_t questionIndex)
{
    AnswerKey key{.correctAnswer = TypedAnswer{"", line.answer}, .isRounded = line.isAnswerRounded};
    const pong::PredictionSteps steps = solution.computeSteps().steps;
    if (questionIndex >= steps.size())
        return key;
    const pong::PredictorInput input = makePredictorInput(solution.analysis);
    const bool isLanding = questionIndex + 1 == steps.size() &&
                           std::abs(pong::getStepResult(steps.back()) - solution.analysis.landing->y) < 1e-6;
    for (const pong::MistakenSolution& mistake :
         listMistakenSolutions(input, solution.method != pong::SolutionMethod::Reflection)) {
        const pong::PredictionStep& wrongStep = mistake.steps[mistake.mistakeIndex];
        if (mistake.mistakeIndex == questionIndex && wrongStep.index() == steps[questionIndex].index())
            key.mistakes.push_back(
                makeKnownMistake(mistake.misconception, pong::getStepResult(wrongStep), input));
        else if (isLanding)
            key.mistakes.push_back(makeKnownMistake(mistake.misconception, mistake.getLandingY(), input));
    }
    return key;
}

} // namespace ponglab
