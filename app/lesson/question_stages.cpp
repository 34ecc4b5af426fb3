#include "app/lesson/question_stages.h"

#include "app/base/text_formatting.h"
#include "app/lesson/answer_feedback.h"
#include "app/lesson/presentation_rendering.h"
#include "app/lesson/shot_answer_keys.h"
#include "app/pong/derivation.h"
#include "app/pong/rounded_shot_terms.h"

namespace ponglab {
namespace {

struct QuestionShot {
    pong::Frame frame;
    pong::GuidedSolution solution;
    double landingTime = 0;
};

std::optional<QuestionShot> findShot(const StageContext& context, pong::SolutionMethod method)
{
    const std::optional<AnyFrame> frame =
        computeReachableFrame(context.document.getActiveRecording().timeline, context.questionTick);
    const std::optional<double> landingTime = frame.and_then(computeLandingTime);
    if (!frame || !landingTime)
        return std::nullopt;
    const pong::Frame& pongFrame = *frame->getGameFrame<pong::Game>();
    return createGuidedSolution(pongFrame, method).transform([&](const pong::GuidedSolution& solution) {
        return QuestionShot{pongFrame, solution, *landingTime};
    });
}

ClassAnswers readClassAnswers(const QuestionKey& key, const StageContext& context)
{
    ClassAnswers classAnswers{key, context.document.answers.getTypedAnswers(key), true};
    if (!context.showsNames) {
        for (TypedAnswer& answer : classAnswers.answers)
            answer.name.clear();
    }
    return classAnswers;
}

QuestionKey makeQuestionKey(const ShotQuestion& question, const StageContext& context)
{
    return {context.document.getStepId(), question.revealedLineCount, question.methodName,
            question.shotValues};
}

QString formatCorrectAnswer(const Question& question, const AnswerKey& key)
{
    if (!key.correctAnswer)
        return {};
    const QString answer = formatStepText(question.answer);
    if (question.answerType == AnswerType::Sentence)
        return translateToQString("One good answer: {answer}", {{"answer", answer}});
    return translateToQString("The answer is {answer}.", {{"answer", QString(answer).replace('-', "−")}});
}

/// Replaces `stages` with one paused stage that hides the answer, and returns that stage's question.
ShotQuestion beginQuestion(Stages& stages, const QuestionShot& shot, const std::string& methodName,
                           const StageContext& context)
{
    stages.resize(1);
    Presentation& stage = stages.front();
    stage.endTime = stage.firstTick = context.questionTick;
    stage.motion = StageMotion::None;
    stage.hidesAnswer = true;
    // The answers are court coordinates, so the class needs the grid.
    stage.overlays.emplace(pong::overlay::grid.name);
    const pong::ShotAnalysis& analysis = shot.solution.analysis;
    const auto [x, y, vx, vy] = getBallComponents(analysis.ball);
    return {.tick = context.questionTick,
            .methodName = methodName,
            .shotValues = {x, y, vx, vy, analysis.ballYRange.min, analysis.ballYRange.max, analysis.targetX}};
}

/// Appends the stage that plays `shot` and reveals its landing, and returns that stage. Reaching the landing
/// from an earlier stage also reveals it.
Presentation& appendShotStage(Stages& stages, const QuestionShot& shot, const ShotQuestion& question)
{
    for (Presentation& stage : stages)
        stage.trigger = {shot.landingTime, static_cast<int>(stages.size())};
    Presentation& stage = appendStage(stages, translateToQString("Play the shot"));
    const double flightSeconds = (shot.landingTime - stage.firstTick) / ticksPerSecond;
    // `flightSeconds` is marginally short of the flight's duration, which `tolerance` compensates for.
    constexpr double tolerance = 1e-6;
    stage.speed = flightSeconds < 0.2             ? playbackSpeedRange.min
                  : flightSeconds < 1 - tolerance ? 0.25
                  : flightSeconds < 2 - tolerance ? 0.5
                                                  : 1;
    stage.endTime = shot.landingTime;
    stage.motion = StageMotion::Playback;
    stage.hidesAnswer = false;
    stage.overlays.merge(pong::getAnswerOverlays());
    stage.question = question;
    stage.classAnswers->acceptsAnswers = false;
    return stage;
}

} // namespace

void addGuessStages(Stages& stages, const StageContext& context)
{
    const std::optional<QuestionShot> shot = findShot(context, pong::SolutionMethod::PaddlePredictor);
    if (!shot)
        return;
    const ShotQuestion question = beginQuestion(stages, *shot, "", context);
    const pong::ShotAnalysis analysis =
        analyzeSimulatedShot(shot->solution.analysis.ball, shot->frame.settings);
    const ClassAnswers guesses = readClassAnswers(makeQuestionKey(question, context), context);
    const AnswerKey key = makeLandingAnswerKey(analysis);
    stages.back().question = question;
    stages.back().classAnswers = guesses;
    stages.back().answerKey = key;

    Presentation& shotStage = appendShotStage(stages, *shot, question);
    shotStage.feedback = joinFeedbackParts(
        {translateToQString("It lands at {y}.",
                            {{"y", formatInlineTerm(computeRoundedShotTerms(analysis).landingY)}}),
         formatAnswerFeedback(guesses.answers, key)});
    // The unfolded court shows where a guess outside the court came from.
    if (analysis.landing.value_or(pong::Landing{}).bounceCount > 0 &&
        std::ranges::any_of(guesses.answers, [&](const TypedAnswer& guess) {
            return !shot->solution.analysis.ballYRange.containsValue(guess.value);
        }))
        shotStage.overlays.emplace(pong::overlay::unfolded.name);
}

void addGuidedSolutionStages(Stages& stages, const std::string& methodName, const StageContext& context)
{
    const std::optional<QuestionShot> shot = findShot(context, pong::parseSolutionMethod(methodName));
    if (!shot)
        return;
    ShotQuestion question = beginQuestion(stages, *shot, methodName, context);
    for (const DerivationLine& line : buildDerivation(shot->solution).lines) {
        if (line.question.isEmpty())
            continue;
        const ClassAnswers classAnswers = readClassAnswers(makeQuestionKey(question, context), context);
        const AnswerKey key = makeLineAnswerKey(shot->solution, line, question.revealedLineCount);
        stages.back().question = question;
        stages.back().classAnswers = classAnswers;
        stages.back().answerKey = key;
        // The feedback on the previous line stays until this line has an answer.
        if (!classAnswers.answers.empty())
            stages.back().feedback = formatAnswerTally(classAnswers.answers, AnswerType::Number);

        appendStage(stages, translateToQString("Next line")).feedback =
            formatAnswerFeedback(classAnswers.answers, key);
        ++question.revealedLineCount;
    }
    stages.back().question = question;
    stages.back().classAnswers = {.key = makeQuestionKey(question, context)};
    stages.back().answerKey.reset();
    appendShotStage(stages, *shot, question);
}

void addTeacherQuestionStages(Stages& stages, const Question& question, const StageContext& context)
{
    const Presentation revealedStage = stages.back();
    const AnswerKey key = makeAnswerKey(question);
    // A vote is the index of its choice, so it is valid only for this list of choices.
    std::string keyName(answerTypeNames[std::to_underlying(question.answerType)]);
    for (const std::string& choice : question.choices)
        keyName += '\n' + choice;
    ClassAnswers classAnswers = readClassAnswers({context.document.getStepId(), 0, keyName}, context);
    classAnswers.answerType = question.answerType;
    classAnswers.choices = question.choices;

    Presentation& firstStage = stages.back();
    firstStage.classAnswers = classAnswers;
    firstStage.answerKey = key;
    firstStage.feedback = formatAnswerTally(classAnswers.answers, question.answerType);
    if (question.hidesPrediction) {
        firstStage.hidesAnswer = true;
        firstStage.derivationParts.emplace();
    }
    for (const std::string& hint : question.hints)
        appendStage(stages, translateToQString("Give a hint")).hint =
            translateToQString("Hint: {hint}", {{"hint", formatStepText(hint)}});

    Presentation& stage = appendStage(stages, translateToQString("Show the answer"));
    stage.hidesAnswer = revealedStage.hidesAnswer;
    stage.derivationParts = revealedStage.derivationParts;
    stage.hint.clear();
    stage.classAnswers->acceptsAnswers = false;
    if (question.answerType == AnswerType::Choice && key.correctAnswer)
        stage.classAnswers->correctChoiceIndex = static_cast<int>(key.correctAnswer->value);
    stage.feedback =
        joinFeedbackParts({formatCorrectAnswer(question, key), formatStepText(question.explanation),
                           formatAnswerFeedback(classAnswers.answers, key)});
}

} // namespace ponglab
