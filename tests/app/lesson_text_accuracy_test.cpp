#include "app/files/script_file.h"
#include "core/experiment/challenges.h"
#include "core/experiment/levels.h"
#include "core/pong/match/miss_rate_formula.h"
#include "tests/app/lesson_step_result.h"
#include "tests/sample_scripts.h"

namespace lesson_text_accuracy_test {

namespace {

using pong::MissCause;

/// Returns the `RightMissRate` estimate of "predicts-the-bounce" over 4,000 matches, with a left computer
/// player whose `left.shot` is `shot`.
double measureMissRate(const std::string& shot)
{
    const MatchStatistics statistics =
        loadPresetSettings("predicts-the-bounce", "left.player=computer; left.shot=" + shot)
            .simulateMatches(0, 4000, false);
    return statistics.estimators[pong::RightMissRate].computeEstimate().value_or(Estimate{}).value;
}

/// Each '|'-separated entry of `expectedSubstrings` must occur in the step's `text` or `notes`.
/// `verifyResult` asserts that the simulation agrees with those entries.
struct StepExpectation {
    const char* expectedSubstrings;
    void (*verifyResult)(const LessonStepResult&);
};

bool isPredictorExact(const LessonStepResult& result, Predictor predictor)
{
    return isNear(
        predictLanding(predictor, {result.analysis.ball, result.analysis.ballYRange, result.analysis.targetX})
            .value_or(-1),
        result.landing.y);
}

/// Simulates `settings` with `isActionPressed` and `isRestartPressed` set. Returns true if the first
/// `Event::GameOver` occurs at 7 points and the score is 0:0 on the next tick.
bool isScoreResetOnRestart(const Settings& settings)
{
    PongInputs inputs{settings};
    inputs.controls.putValue(1, {.isActionPressed = true, .isRestartPressed = true});
    const Timeline timeline = simulateTimeline(inputs, 20'000);
    const Tick gameOverTick = findEventTicks(timeline, Event::GameOver).at(0);
    return std::ranges::max(timeline.computeFrame(gameOverTick).match.world.score.values) == 7 &&
           timeline.computeFrame(gameOverTick + 1).match.world.score == pong::PerSide<int>{};
}

/// Tunes `right.bias` in `settings` for each `DifficultyLevel` and each of `playerSkills`. Returns true if
/// each win rate is within 0.05 of the level's `winRate`, on seeds that `runTuner` did not use.
bool areLevelWinRatesOnTarget(const Settings& settings)
{
    for (const PlayerSkill& skill : playerSkills) {
        for (const DifficultyLevel level :
             {DifficultyLevel::Easy, DifficultyLevel::Medium, DifficultyLevel::Hard}) {
            JobContext job;
            const TuningRequest request = makeLevelTuneRequest(level, skill, settings);
            const double bias = runTuner(request, 2, job).value;
            const MatchStatistics statistics =
                request.settings.copyWithAssignments({{"right.bias", serializeNumber(bias)}})
                    .simulateMatches(100'000, 4000, false);
            if (!isNear(double(pong::getWinCount(statistics, Side::Right)) / 4000,
                        getLevelDescriptor(level).winRate, 0.05))
                return false;
        }
    }
    return true;
}

bool isChallengePassed(const LessonStepResult& result, const std::string& scriptSource)
{
    return result.challenge && pong::evaluateChallenge(*result.challenge, scriptSource).hasPassed;
}

constexpr int aimedFamily = 1;
constexpr int spiralFamily = 2;
constexpr int pincerFamily = 3;
constexpr int wallFamily = 4;

const std::map<QString, std::vector<StepExpectation>> stepExpectations = {
    {"unfold-the-court",
     {{"(60, 10). On each tick it moves 2 right and 1 up|It lands at 30",
       [](const LessonStepResult& result) {
           QVERIFY((result.analysis.ball == Ball{{60, 10}, {2, 1}}));
           QVERIFY(result.analysis.targetX == 100);
           QVERIFY(result.landing.bounceCount == 0);
           QCOMPARE(result.getKeyValue(), 30);
       }},
      {"The answers are 20, 30 and 30",
       [](const LessonStepResult& result) { QCOMPARE(result.answers, "20 30 30"); }},
      {"1 up becomes 1 down",
       [](const LessonStepResult& result) { QVERIFY((result.analysis.ball.velocity == Vec2{1, -1})); }},
      {"flies straight on",
       [](const LessonStepResult& result) {
           QVERIFY((result.analysis.computeUnfoldedBall().velocity == Vec2{1, 1}));
           QVERIFY(result.analysis.countElapsedBounces() == 1);
       }},
      {"a height of 80",
       [](const LessonStepResult& result) {
           QCOMPARE(result.landing.unfoldedY, 80);
           QCOMPARE(result.getKeyValue(), result.landing.y);
       }},
      {"The answers are 40, 60 and 40",
       [](const LessonStepResult& result) { QCOMPARE(result.answers, "40 60 40"); }},
      {"bounces twice|The answers are 60, 130, −30 and 30",
       [](const LessonStepResult& result) {
           QCOMPARE(result.answers, "60 130 −30 30");
           QVERIFY(!result.derivationText.contains("mod"));
       }},
      {"130 lands at 30|240 land",
       [](const LessonStepResult& result) {
           QCOMPARE(result.landing.unfoldedY, 130);
           QCOMPARE(result.landing.y, 30);
           QCOMPARE(result.getKeyValue(), foldCoordinate(240, result.analysis.ballYRange));
       }},
      {"The answers are 40, 180, 80 and 20",
       [](const LessonStepResult& result) { QVERIFY(result.answers == "40 180 80 20"); }},
      {"Find 180|20, 80 and 120 also land at 20",
       [](const LessonStepResult& result) {
           QVERIFY(result.landing.unfoldedY == 180);
           QVERIFY(std::ranges::all_of(std::array{180, 20, 80, 120}, [&](double u) {
               return foldCoordinate(u, result.analysis.ballYRange) == 20;
           }));
       }},
      {"The answers are 30, −90, 10 and 10",
       [](const LessonStepResult& result) { QVERIFY(result.answers == "30 −90 10 10"); }},
      {"(40, 10). On each tick it moves 3 right and 8 up|the unfolded height is 170, and it lands at 30",
       [](const LessonStepResult& result) {
           QVERIFY((result.analysis.ball == Ball{{40, 10}, {3, 8}}));
           QCOMPARE(result.landing.unfoldedY, 170);
           QCOMPARE(result.getKeyValue(), 30);
       }}}},
    {"write-an-opponent",
     {{"on every tick|look_again = 1",
       [](const LessonStepResult& result) {
           QVERIFY(isChallengePassed(result, "aim = ball.y look_again = 1"));
       }},
      {"t = (me.x - ball.x) / ball.vx, and then aim = ball.y + ball.vy * t",
       [](const LessonStepResult& result) {
           QVERIFY(result.landing.bounceCount == 0);
           QVERIFY(isChallengePassed(result, "t = (me.x - ball.x) / ball.vx aim = ball.y + ball.vy * t"));
       }},
      {"it may bounce once",
       [](const LessonStepResult& result) {
           QVERIFY(result.landing.bounceCount == 1);
           QVERIFY(isChallengePassed(result, *loadExampleScript("one-bounce")));
       }},
      {"-30 % 100 is 70",
       [](const LessonStepResult& result) {
           QVERIFY(result.landing.unfoldedY < 0);
           QVERIFY(isChallengePassed(result, foldScript + "assert(-30 % 100 == 70)"));
       }},
      {"covers 14 either way|random(-15.5, 15.5)",
       [](const LessonStepResult& result) {
           QVERIFY(getContactDistance(result.frame.settings, Side::Right).y == 14);
           QVERIFY(isChallengePassed(result, beatableScript));
       }},
      {"predicts as well as you do|up to 10 beside",
       [](const LessonStepResult& result) {
           QVERIFY(!isChallengePassed(result, foldScript));
           QVERIFY(isChallengePassed(
               result, foldScript + "if coming then aim = aim + (rival.y < 90 and -4 or 4) end"));
       }},
      {"-30 % 100",
       [](const LessonStepResult& result) {
           QVERIFY(pong::evaluateChallenge(
                       Challenge::AnyBounce,
                       foldScript + "assert(-30 % 100 == " + serializeNumber(result.getKeyValue()) + ")")
                       .hasPassed);
       }}}},
    {"other-ways-to-predict",
     {{"The answers are 60, 40, 15 and 30",
       [](const LessonStepResult& result) { QVERIFY(result.answers == "60 40 15 30"); }},
      {"only one bounce|The answers are 55 and 20",
       [](const LessonStepResult& result) {
           QVERIFY(result.answers == "55 20");
           QVERIFY(result.landing.bounceCount == 1);
           QVERIFY(isNear(result.landing.y, 20));
       }},
      {"five ways|Only that and the fold are exact",
       [](const LessonStepResult& result) {
           QVERIFY(pong::builtInPredictors.size() == 5);
           QVERIFY(isPredictorExact(result, Predictor::Fold));
           QVERIFY(isPredictorExact(result, Predictor::Simulate));
           QVERIFY(!isPredictorExact(result, Predictor::Follow));
           QVERIFY(!isPredictorExact(result, Predictor::Straight));
           QVERIFY(!isPredictorExact(result, Predictor::OneBounce));
       }},
      {"(10, 40), and moves 2 right and 6 up|bounces 6 times|310 mod 100 = 10",
       [](const LessonStepResult& result) {
           QVERIFY((result.analysis.ball == Ball{{10, 40}, {2, 6}}));
           QVERIFY(result.landing.bounceCount == 6);
           QVERIFY(result.landing.unfoldedY == 310);
           QVERIFY(result.landing.y == 10);
       }},
      {"bounce 100 times",
       [](const LessonStepResult& result) {
           QCOMPARE(result.landing.bounceCount, 100);
           QCOMPARE(result.keyChoice, "The fold");
           QCOMPARE(computeShotSteps(result.analysis).steps.size(), 4U);
       }}}},
    {"wrong-on-purpose",
     {{"Neither will ever miss",
       [](const LessonStepResult& result) {
           QVERIFY(findEventTicks(simulateTimeline(result.frame.settings, 100'000), Event::Miss).empty());
       }},
      {"an error of up to 10|from 15 to 35",
       [](const LessonStepResult& result) {
           QCOMPARE(result.decision.maxError, 10);
           QCOMPARE(result.landing.y, 25);
       }},
      {"8.36, so it aims at 38.36 and misses",
       [](const LessonStepResult& result) {
           QCOMPARE(result.answers, "20 30 30 8.36 38.36");
           QVERIFY(simulateTimeline(result.frame.settings, 21).getLastFrame().match.lastMiss.has_value());
       }},
      {"reach is 5|from −10 to 10",
       [](const LessonStepResult& result) {
           QCOMPARE(result.decision.maxError, 10);
           QCOMPARE(result.getKeyValue(),
                    pong::computeMissRateFormula(result.frame.settings, Side::Right).value().missRate);
       }},
      {"the band is 20",
       [](const LessonStepResult& result) {
           QCOMPARE(result.decision.maxError, 20);
           QCOMPARE(result.getKeyValue(),
                    pong::computeMissRateFormula(result.frame.settings, Side::Right).value().missRate);
       }},
      {"a band of 20 missed 3/4",
       [](const LessonStepResult& result) {
           QCOMPARE(pong::computeMissRateFormula(result.frame.settings, Side::Right).value().missRate, 0.75);
           QCOMPARE(result.keyChoice, "1 − (reach ÷ band)");
       }},
      {"cannot miss until the band passes 5|The dashed line is the formula",
       [](const LessonStepResult& result) {
           QVERIFY(result.getMetricValue("0.1") == 0);
           QVERIFY(isNear(result.getMetricValue("0.2"), 0.5, 0.03));
           QVERIFY(isNear(result.getMetricValue("0.4"), 0.75, 0.03));
       }},
      {"never misses until its band passes its reach, at a bias of 0.1",
       [](const LessonStepResult& result) {
           QVERIFY(result.getMetricValue("0.1") == 0);
           QVERIFY(result.getMetricValue("0.12") > 0.1);
       }},
      {"The first to 3 points wins|20, 50 and 80%",
       [](const LessonStepResult& result) {
           QVERIFY(result.frame.settings.rules.winningScore == 3);
           QVERIFY(areLevelWinRatesOnTarget(result.frame.settings));
       }},
      {"the paddle shivers",
       [](const LessonStepResult& result) { QVERIFY(result.countPaddleReversals() >= 24); }},
      {"Jitter misses far less",
       [](const LessonStepResult& result) {
           QVERIFY(std::ranges::all_of(std::array{"0.12", "0.2", "0.3", "0.4"}, [&](const std::string& bias) {
               return result.getMetricValue(bias + " 1") < result.getMetricValue(bias + " 0") / 3;
           }));
       }},
      {"a reach of 6|miss 1/4",
       [](const LessonStepResult& result) {
           QCOMPARE(getContactDistance(result.frame.settings, Side::Right).y, 6);
           QCOMPARE(pong::computeMissRateFormula(result.frame.settings, Side::Right).value().missRate, 0.25);
           QCOMPARE(result.getKeyValue(), result.decision.maxError);
       }}}},
    {"predicts-the-bounce",
     {{"after two bounces",
       [](const LessonStepResult& result) {
           QVERIFY(result.landing.bounceCount == 2);
           QVERIFY(result.isPaddleAtLanding());
           QVERIFY(result.hasReturnOnNextTick());
       }},
      {"exactly 20.1|changes the last digits",
       [](const LessonStepResult& result) {
           QVERIFY(result.decision.prediction == 20.1);
           const QString derivation = formatDerivationAsText(buildDerivation(result.analysis));
           QVERIFY(!derivation.contains("mod"));
           VERIFY_CONTAINS_ALL(derivation, "20.099999999999994");
       }},
      {"one error for each shot",
       [](const LessonStepResult& result) {
           QVERIFY(result.decision.getAimError() != 0);
           QVERIFY(result.decision.errorSampleTick == result.frame.match.world.approach.launchTick);
       }},
      {"about one ball in 24",
       [](const LessonStepResult& result) {
           QVERIFY(result.getMetricValue("0.025") < 0.01);
           QVERIFY(isNear(1 / result.getMetricValue("0.1"), 24, 1));
           QVERIFY(result.getMetricValue("0.325") > 0.5);
       }},
      {"nearly always at 0.09, and hardly ever at 0.14",
       [](const LessonStepResult& result) {
           QVERIFY(result.getMetricValue("0.09") > 0.95);
           QVERIFY(result.getMetricValue("0.14") < 0.05);
       }},
      {"about 4% of the shots from the paddle's centre, and about 15%|one match in ten|hardly any",
       [](const LessonStepResult& result) {
           QVERIFY(isNear(result.getMetricValue("centre"), 0.1, 0.015));
           QVERIFY(result.getMetricValue("far-corner") < 0.01);
           QVERIFY(isNear(measureMissRate("centre"), 0.04, 0.005));
           QVERIFY(isNear(measureMissRate("far-corner"), 0.15, 0.005));
       }},
      {"tick 200 of seed 1",
       [](const LessonStepResult& result) {
           QVERIFY(result.frame.getTick() == 200);
           QVERIFY(result.frame.computeHash() ==
                   simulateTimeline(makeSettings("seed=1", result.frame.settings), 200)
                       .getLastFrame()
                       .computeHash());
           QVERIFY(result.frame.computeHash() !=
                   simulateTimeline(makeSettings("seed=2", result.frame.settings), 200)
                       .getLastFrame()
                       .computeHash());
       }},
      {"always knows the exact landing",
       [](const LessonStepResult& result) {
           QVERIFY(isNear(result.decision.prediction, result.landing.y));
           QVERIFY(result.decision.getAimError() != 0);
           QCOMPARE(result.keyChoice, "It adds an error on purpose");
       }}}},
    {"jittery-opponent",
     {{"dozens of times",
       [](const LessonStepResult& result) { QVERIFY(result.countPaddleReversals() >= 24); }},
      {"one place and stays there",
       [](const LessonStepResult& result) {
           QVERIFY(result.countPaddleReversals() == 0);
           QVERIFY(result.countOpponentDecisions() == 1);
       }},
      {"far less than a kept error",
       [](const LessonStepResult& result) {
           QVERIFY(std::ranges::all_of(
               std::array{"0.1", "0.15", "0.2", "0.25", "0.3"}, [&](const std::string& bias) {
                   return result.getMetricValue(bias + " 1") < result.getMetricValue(bias + " 0") / 3;
               }));
       }},
      {"the same first error",
       [](const LessonStepResult& result) {
           const pong::Timeline variant = castTimeline<pong::Game>(result.compared->variantTimeline);
           QCOMPARE(variant.computeFrame(0).match.decisions[Side::Right].getAim(),
                    result.timeline.computeFrame(0).match.decisions[Side::Right].getAim());
           QCOMPARE(variant.getLog().decisions.opponentDecisions[Side::Right].size(), 1U);
           QVERIFY(result.countOpponentDecisions() > 100);
       }},
      {"cancel out",
       [](const LessonStepResult& result) {
           QCOMPARE(result.frame.settings.right.adjustChance, 1);
           QVERIFY(result.frame.settings.right.speed < result.decision.maxError / 4);
       }}}},
    {"one-player-computer-no-bounce",
     {{"that is exact",
       [](const LessonStepResult& result) {
           QVERIFY(result.landing.bounceCount == 0);
           QVERIFY(result.isPaddleAtLanding());
           QVERIFY(result.hasReturnOnNextTick());
       }},
      {"leaves the court",
       [](const LessonStepResult& result) {
           QVERIFY(result.decision.prediction > 600);
           QVERIFY(result.landing.y < 400);
       }},
      {"the cause is the wrong formula",
       [](const LessonStepResult& result) {
           QVERIFY(result.hasMissCause(MissCause::PredictionError));
           QVERIFY(isNear(result.decision.prediction, result.landing.y));
       }},
      {"Following the ball misses most",
       [](const LessonStepResult& result) {
           QVERIFY(result.getMetricValue("follow") > result.getMetricValue("straight"));
           QVERIFY(result.getMetricValue("straight") >
                   std::max(result.getMetricValue("one-bounce"), result.getMetricValue("fold")));
       }},
      {"foresees a bounce returns it",
       [](const LessonStepResult& result) {
           QVERIFY(result.hasMissCause(MissCause::PredictionError));
           QVERIFY(!result.compared->variant.outcome.value().miss);
       }},
      {"first prediction exact",
       [](const LessonStepResult& result) {
           QCOMPARE(result.landing.bounceCount, 0);
           QVERIFY(isPredictorExact(result, Predictor::Straight));
           QCOMPARE(result.keyChoice, "Shots with no bounce");
       }}}},
    {"one-player-computer-no-mistakes",
     {{"returns the ball",
       [](const LessonStepResult& result) {
           QVERIFY(result.countEvents(Event::Bounce) == 1);
           QVERIFY(result.hasReturnOnNextTick());
       }},
      {"With two ahead it has no prediction",
       [](const LessonStepResult& result) {
           QVERIFY(result.landing.bounceCount == 2);
           QVERIFY(result.decision.opponentState == pong::OpponentState::NoPrediction);
           QVERIFY(computeFramePaddleY(result.frame, Side::Right) == 300);
       }},
      {"its aim is exact",
       [](const LessonStepResult& result) {
           QVERIFY(isNear(result.decision.getAim(), result.landing.y));
           QVERIFY(result.landing.bounceCount - result.analysis.countElapsedBounces() == 1);
       }},
      {"too slow to get there",
       [](const LessonStepResult& result) {
           QVERIFY(isNear(result.decision.getAim(), result.landing.y));
           QVERIFY(result.hasMissCause(MissCause::TooSlow));
       }},
      {"moves 10 on each tick. The ball arrives in 30 ticks",
       [](const LessonStepResult& result) {
           QCOMPARE(result.landing.ticks, 30);
           QCOMPARE(result.getKeyValue(), 30 * result.frame.settings.right.speed);
       }}}},
    {"computer-offset-no-mistakes",
     {{"Every return is level",
       [](const LessonStepResult& result) {
           QVERIFY(result.countEvents(Event::Return) == 4);
           QVERIFY(result.analysis.ball.velocity.y == 0);
       }},
      {"up to 27 off",
       [](const LessonStepResult& result) {
           QVERIFY(result.decision.maxError == 27);
           QVERIFY(result.countEvents(Event::Miss) == 0);
           QVERIFY(result.analysis.ball.velocity.y != 0);
       }},
      {"even a slow, level ball",
       [](const LessonStepResult& result) {
           QVERIFY(result.hasMissCause(MissCause::AimError));
           QVERIFY(result.countEvents(Event::Return) == 0);
       }},
      {"a bias of about 0.06",
       [](const LessonStepResult& result) {
           QVERIFY(result.getMetricValue("0.05") < 0.03);
           QVERIFY(result.getMetricValue("0.08") > 0.15);
       }},
      {"up to 27 off, and each paddle reaches 37",
       [](const LessonStepResult& result) {
           QCOMPARE(result.decision.maxError, 27);
           QCOMPARE(getContactDistance(result.frame.settings, Side::Right).y, 37);
           QCOMPARE(result.keyChoice, "Their returns leave at an angle");
       }}}},
    {"zero-player-standard",
     {{"at most 30",
       [](const LessonStepResult& result) {
           QVERIFY(result.decision.maxError == 30);
           QVERIFY(result.hasReturnOnNextTick());
       }},
      {"51.6 each way",
       [](const LessonStepResult& result) {
           QVERIFY(isNear(result.decision.maxError, 51.6));
           QVERIFY(result.hasMissCause(MissCause::AimError));
           QVERIFY(result.countEvents(Event::Return) == 0);
       }},
      {"the aim steps while the prediction stays still",
       [](const LessonStepResult& result) {
           QVERIFY(result.countOpponentDecisions() >= 4);
           QVERIFY(result.frame.match.predictionChangeTick[Side::Right] == 0);
       }},
      {"the more there is, the more it misses",
       [](const LessonStepResult& result) {
           QVERIFY(result.getMetricValue("0") < 0.02);
           QVERIFY(result.getMetricValue("1") > 3 * result.getMetricValue("0"));
           QVERIFY(result.getMetricValue("2") > result.getMetricValue("1"));
           QVERIFY(result.getMetricValue("3") > result.getMetricValue("2"));
       }},
      {"its last point",
       [](const LessonStepResult& result) {
           QVERIFY(result.frame.getTickEvents().hasFlag(Event::GameOver));
       }},
      {"most likely to miss",
       [](const LessonStepResult& result) {
           QVERIFY(result.frame.settings.right.steepness > 0);
           QCOMPARE(result.keyChoice, "A steep one");
       }}}},
    {"classic-two-player",
     {{"On tick 87 it would be at 177",
       [](const LessonStepResult& result) {
           QVERIFY(result.frame.getTick() == 87);
           QVERIFY(result.analysis.ball.position.y == 175);
       }},
      {"from 90 to 160, and returns this ball on tick 74",
       [](const LessonStepResult& result) {
           QVERIFY(result.frame.getTick() == 74);
           QVERIFY(computeFramePaddleY(result.frame, Side::Right) == 160);
       }},
      {"it leaves at 50°",
       [](const LessonStepResult& result) { QVERIFY(isNear(result.computeBallAngleDegrees(), 50)); }},
      {"15.7° upward",
       [](const LessonStepResult& result) {
           QVERIFY(isNear(result.computeBallAngleDegrees(), -15.7, 0.05));
       }},
      {"the left scores",
       [](const LessonStepResult& result) {
           QVERIFY(result.frame.match.world.score[Side::Left] == 1);
           QVERIFY(result.frame.match.world.serveReceiver == Side::Right);
       }},
      {"The first to 7 wins, and R starts another match",
       [](const LessonStepResult& result) { QVERIFY(isScoreResetOnRestart(result.frame.settings)); }},
      {"hits 6 from the centre",
       [](const LessonStepResult& result) {
           QCOMPARE(result.getKeyValue(), result.computeBallAngleDegrees());
       }}}},
    {"classic-solo",
     {{"it keeps up",
       [](const LessonStepResult& result) {
           QVERIFY(result.hasReturnOnNextTick());
           QVERIFY(result.countEvents(Event::Miss) == 0);
       }},
      {"is too slow",
       [](const LessonStepResult& result) {
           QVERIFY(result.hasMissCause(MissCause::TooSlow));
           QVERIFY(isNear(std::abs(result.computeBallAngleDegrees()), 60, 0.01));
       }},
      {"wins every match",
       [](const LessonStepResult& result) {
           QVERIFY(result.getMetricValue("ends") == 1);
           QVERIFY(result.getMetricValue("centre") == 0);
       }},
      {"three bounces ahead",
       [](const LessonStepResult& result) {
           QVERIFY(result.landing.bounceCount == 3);
           QVERIFY(result.hasReturnOnNextTick());
       }},
      {"at most 2 up or down",
       [](const LessonStepResult& result) {
           QCOMPARE(result.frame.settings.right.speed, 2);
           QCOMPARE(result.keyChoice, "2 across and 4 down");
       }}}},
    {"speed-cap",
     {{"its speed is 2.25",
       [](const LessonStepResult& result) { QVERIFY(result.computeBallSpeed() == 2.25); }},
      {"on tick 1048",
       [](const LessonStepResult& result) {
           QVERIFY(result.frame.getTick() == 1048);
           QVERIFY(result.computeBallSpeed() == 5);
       }},
      {"returned 95 times",
       [](const LessonStepResult& result) {
           QVERIFY(result.countEvents(Event::Return) == 95);
           QVERIFY(result.countEvents(Event::Miss) == 0);
           QVERIFY(result.computeBallSpeed() == 5);
       }},
      {"passes straight through",
       [](const LessonStepResult& result) {
           QVERIFY(result.hasMissCause(MissCause::Tunneled));
           QVERIFY(result.computeBallSpeed() > 8);
       }},
      {"The other ball passes through",
       [](const LessonStepResult& result) {
           QVERIFY(result.computeBallSpeed() == 5 && result.countEvents(Event::Miss) == 0);
           const pong::Frame variant = castToPong(result.compared->variant.frame);
           QVERIFY(variant.getTickEvents().hasFlag(Event::Miss) &&
                   variant.match.lastMiss->cause == MissCause::Tunneled);
       }},
      {"after 20 returns",
       [](const LessonStepResult& result) {
           QCOMPARE(
               result.getKeyValue(),
               computeLength(
                   computeFrameBall(simulateTimeline(result.frame.settings, 2000).getLastFrame()).velocity));
       }}}},
    {"tunnelling",
     {{"On tick 8 it is at 304",
       [](const LessonStepResult& result) {
           QVERIFY(result.frame.getTick() == 8);
           QVERIFY(result.analysis.ball.position.x == 304);
       }},
      {"it is at 317",
       [](const LessonStepResult& result) {
           QVERIFY(result.analysis.ball.position.x == 317);
           QVERIFY(result.hasMissCause(MissCause::Tunneled));
       }},
      {"so it is returned",
       [](const LessonStepResult& result) {
           QVERIFY(result.countEvents(Event::Return) == 1);
           QVERIFY(result.computeBallSpeed() == 5);
       }},
      {"8.15 ticks",
       [](const LessonStepResult& result) {
           QVERIFY(isNear(result.frame.match.world.flight.startTime, 8.15, 0.005));
       }},
      {"8 wide",
       [](const LessonStepResult& result) {
           QVERIFY(result.hasMissCause(MissCause::Tunneled));
           QCOMPARE(result.computeBallSpeed(), 13);
           QCOMPARE(result.keyChoice, "13 a tick");
       }}}},
    {"smarter-than-1981",
     {{"the old spot fades",
       [](const LessonStepResult& result) {
           const director::HeatMap initialHeatMap = result.getDirectorAtTick(600).heatMap;
           QVERIFY(result.getDirector().heatMap.getCellHeat(int(8 * initialHeatMap.findMaxHeatCellCenter().x),
                                                            4) < initialHeatMap.getMaxHeat() / 3);
       }},
      {"A hit costs 1, and a near-miss 0.2|0.3 of the performance",
       [](const LessonStepResult& result) {
           QVERIFY(
               result.derivationText.contains("new = 1 − hits − 0.2 × near-misses = 1 − 0 − 0.2 × 3 = 0.4"));
           QVERIFY(result.derivationText.contains("+ 0.3 × 0.4"));
       }},
      {"risen from 1, and levelled off",
       [](const LessonStepResult& result) {
           QVERIFY(result.getDirector().governor.difficulty > 1.15);
           QVERIFY(isNear(result.getDirector().governor.difficulty,
                          result.getDirectorAtTick(9000).governor.difficulty, 0.1));
       }},
      {"This pincer closes on the column",
       [](const LessonStepResult& result) {
           QVERIFY(result.countVisibleBullets(pincerFamily) >= 6);
           QVERIFY(result.derivationText.contains("by the cold column"));
       }},
      {"its favourite is the aimed volley",
       [](const LessonStepResult& result) {
           QVERIFY(result.getFamilyValue(1) >
                   std::max({result.getFamilyValue(0), result.getFamilyValue(2), result.getFamilyValue(3)}));
           QVERIFY(std::ranges::count(result.listSelectedFamilyIndices(), 1) > 30);
           QVERIFY(result.listSelectedFamilyIndices().back() == aimedFamily);
           QVERIFY(result.countVisibleBullets(aimedFamily) >= 4);
       }},
      {"about 0.8, and the others about 0.2|tries them all, and settles on the spiral",
       [](const LessonStepResult& result) {
           QVERIFY(isNear(result.getFamilyValue(spiralFamily), 0.8, 0.05));
           QVERIFY(std::ranges::all_of(std::array{0, 1, 3}, [&](int otherFamily) {
               return isNear(result.getFamilyValue(otherFamily), 0.2, 0.05);
           }));
           QVERIFY(result.listSelectedFamilyIndices().back() == spiralFamily);
           QVERIFY(result.countVisibleBullets(spiralFamily) > 20);
       }},
      {"Within 20 seconds",
       [](const LessonStepResult& result) {
           QVERIFY(result.shooterFrame.getTick() == 1200);
           QVERIFY(!result.shooterFrame.match.world.isGameOver());
           QVERIFY(result.derivationText.contains("You like (320,\u00a0360)"));
       }},
      {"has just flown off|an aimed volley",
       [](const LessonStepResult& result) {
           const shooter::WaveParameters wave = result.shooterFrame.match.lastLaunch.waveParameters;
           QCOMPARE(result.listSelectedFamilyIndices().back(), aimedFamily);
           // Without a stationary position, the hot spot is the center of the darkest cell.
           const director::HeatMap heatMap = result.getDirectorAtTick(wave.tick).heatMap;
           QVERIFY(!heatMap.getStationaryPosition());
           QVERIFY(wave.hotSpot == shooter::findHotSpot(heatMap));
           QVERIFY(computeLength(wave.hotSpot - result.shooterFrame.match.world.shipPosition) > 100);
           QCOMPARE(result.keyChoice, "The darkest cell");
       }},
      {"The performance is 0.69",
       [](const LessonStepResult& result) {
           QVERIFY(isNear(result.getDirectorAtTick(result.firstTick).governor.performance, 0.69, 0.0051));
           QVERIFY(result.getDirector().governor.difficulty >
                   result.getDirectorAtTick(result.firstTick).governor.difficulty);
           QCOMPARE(result.keyChoice, "It will rise");
       }},
      {"Which family will it choose",
       [](const LessonStepResult& result) {
           QCOMPARE(result.getKeyValue(), result.listSelectedFamilyIndices().back());
       }}}},
    {"testing-the-director",
     {{"rare for every pilot",
       [](const LessonStepResult& result) {
           QVERIFY(std::max({result.getMetricValue("camper"), result.getMetricValue("roamer"),
                             result.getMetricValue("dodger")}) < 0.1);
       }},
      {"still has by far the highest value",
       [](const LessonStepResult& result) {
           QVERIFY(result.getFamilyValue(1) >
                   1.5 * std::max(
                             {result.getFamilyValue(0), result.getFamilyValue(2), result.getFamilyValue(3)}));
           QVERIFY(result.getFamilyValue(1) > 0.25);
       }},
      {"drops at once",
       [](const LessonStepResult& result) {
           QVERIFY(result.getDirectorAtTick(12'000).chooser.values[0][aimedFamily] > 0.4);
           QVERIFY(result.getDirectorAtTick(13'500).chooser.values[0][aimedFamily] < 0.2);
           QVERIFY(result.getFamilyValue(aimedFamily) < 0.125);
       }},
      {"ε-greedy beats UCB1",
       [](const LessonStepResult& result) {
           QVERIFY(
               std::ranges::all_of(std::array{"camper", "roamer", "dodger"}, [&](const std::string& pilot) {
                   return result.getMetricValue(pilot + " epsilon-greedy") >
                          result.getMetricValue(pilot + " ucb1");
               }));
       }},
      {"24 by 15",
       [](const LessonStepResult& result) {
           QVERIFY(result.getDirector().heatMap.getColumnCount() == 24);
           QVERIFY(result.getDirector().heatMap.getRowCount() == 15);
           QVERIFY(result.shooterFrame.match.lastLaunch.waveParameters.hotSpot ==
                   shooter::findHotSpot(
                       result.getDirectorAtTick(result.shooterFrame.match.lastLaunch.waveParameters.tick)
                           .heatMap));
       }},
      {"The wall leaves one gap",
       [](const LessonStepResult& result) {
           QVERIFY(result.listSelectedFamilyIndices().back() == wallFamily);
           QVERIFY(result.countVisibleBullets(wallFamily) >= 10);
       }},
      {"shoots badly, so the difficulty falls",
       [](const LessonStepResult& result) {
           QVERIFY(result.getDirector().governor.difficulty < 0.7);
           QVERIFY(result.derivationText.contains("With accuracy"));
           QVERIFY(result.shooterFrame.match.world.lifeCount == 3);
       }},
      {"The performance is 0.43",
       [](const LessonStepResult& result) {
           QVERIFY(isNear(result.getDirectorAtTick(result.firstTick).governor.performance, 0.43, 0.0051));
           QVERIFY(result.getDirector().governor.difficulty <
                   result.getDirectorAtTick(result.firstTick).governor.difficulty);
           QCOMPARE(result.keyChoice, "It will fall");
       }}}},
    {"scripted-like-1981",
     {{"then round again",
       [](const LessonStepResult& result) {
           QVERIFY((result.listSelectedFamilyIndices() == std::vector{0, 1, 2, 3, 0}));
       }},
      {"the difficulty is still 1, and every value is still 0",
       [](const LessonStepResult& result) {
           QVERIFY(result.getDirector().governor.difficulty == 1);
           QVERIFY(std::ranges::max(result.getDirector().chooser.values[0]) == 0);
           QVERIFY(result.computeTotalReward(1) == 0);
       }},
      {"several times as many",
       [](const LessonStepResult& result) {
           QVERIFY(result.getMetricValue("epsilon-greedy") > 3 * result.getMetricValue("scripted"));
       }},
      {"repeats the one that has earned the most",
       [](const LessonStepResult& result) {
           QVERIFY((result.listSelectedFamilyIndices() == std::vector{0, 1, 2, 3, 0, 1, 2, 3}));
           const shooter::Timeline variant = castTimeline<shooter::Game>(result.compared->variantTimeline);
           const auto values = variant.getLastFrame().match.director.chooser.values[0];
           const auto bestFamily = std::ranges::max_element(values) - values.begin();
           QVERIFY(values[bestFamily] > 0);
           QVERIFY(
               std::ranges::count(variant.getLog().decisions.launches, bestFamily, [](const auto& launch) {
                   return launch.value.directorDecision.choice.familyIndex;
               }) > 4);
       }},
      {"wave 11",
       [](const LessonStepResult& result) {
           QCOMPARE(result.directorDecisions.size(), 11U);
           QCOMPARE(result.getKeyValue(), result.listSelectedFamilyIndices().back());
       }}}},
    {"pong-director",
     {{"where that paddle is waiting",
       [](const LessonStepResult& result) {
           QVERIFY(isNear(result.getDirector().heatMap.findMaxHeatCellCenter().x, 0.5, 0.1));
           QVERIFY(!isNear(result.getDirector().heatMap.findMinHeatColumnCenter(), 0.5, 0.1));
       }},
      {"has lowered the difficulty",
       [](const LessonStepResult& result) {
           QVERIFY(result.getDirector().governor.difficulty < 0.9);
           QVERIFY(result.frame.settings.right.speed == 3);
       }},
      {"The director picks the shot",
       [](const LessonStepResult& result) {
           QVERIFY(std::ranges::count(result.getDirector().chooser.selectionCounts, 0) ==
                   director::maxFamilies - 3);
           QVERIFY(result.getDirector().totalReward > 0);
       }},
      {"within 10 points of 50%",
       [](const LessonStepResult& result) {
           QVERIFY(result.getMetricValue("0.3 0") < 0.2);
           QVERIFY(std::ranges::all_of(result.metricValues, [](const auto& entry) {
               return entry.first.ends_with(" 0") || isNear(entry.second, 0.5, 0.1);
           }));
       }},
      {"a second point in a row",
       [](const LessonStepResult& result) {
           QCOMPARE(result.frame.match.world.score[Side::Right], 2);
           QVERIFY(result.getDirector().governor.difficulty <
                   result.getDirectorAtTick(result.firstTick).governor.difficulty);
           QCOMPARE(result.keyChoice, "It will fall");
       }}}},
};

} // namespace

class LessonTextAccuracyTest : public QObject {
    Q_OBJECT

private slots:
    void statesSimulatedResultsInStepText_data()
    {
        QTest::addColumn<QString>("presetId");
        QTest::addColumn<int>("stepIndex");
        for (const auto& [presetId, preset] : getBuiltInPresets()) {
            QVERIFY((Interval{3, 12}.containsValue(double(preset.lesson.size()))));
            for (int stepIndex = 0; stepIndex < std::ssize(preset.lesson); ++stepIndex)
                QTest::addRow("%s, step %d", qPrintable(presetId), stepIndex + 1) << presetId << stepIndex;
        }
    }

    void statesSimulatedResultsInStepText()
    {
        QFETCH(QString, presetId);
        QFETCH(int, stepIndex);
        const LessonStep lessonStep = openPreset(presetId).lesson.at(stepIndex);
        const StepExpectation expectation = stepExpectations.at(presetId).at(stepIndex);
        VERIFY_CONTAINS_ALL(QString::fromStdString(lessonStep.text + lessonStep.notes),
                            expectation.expectedSubstrings);
        expectation.verifyResult(LessonStepResult(openPreset(presetId), stepIndex + 1));
    }
};

QTEST_GUILESS_MAIN(LessonTextAccuracyTest)

} // namespace lesson_text_accuracy_test

#include "lesson_text_accuracy_test.moc"
