#include "app/export/worksheet.h"
#include "app/games/frame_composer.h"
#include "app/games/game_renderers.h"
#include "app/pong/derivation.h"
#include "app/pong/problem_text.h"
#include "tests/app/derivation_checker.h"
#include "tests/file_support.h"
#include "tests/scene_text.h"

namespace printed_numbers_test {

namespace {

constexpr auto matchPattern = DerivationChecker::extractCaptures;
constexpr auto parseDecimal = ExpressionEvaluator::parseNumber;

struct ShotTestCase {
    Settings settings;
    /// The expected text of x, y, vx and vy in `settings.startPlacement`, in that order.
    QStringList numbers;
};

ShotTestCase makeShotInput(const QStringList& numbers, const QString& courtChanges = {})
{
    const QString changes = courtChanges + QString(";start.ball=%1,%2; start.velocity=%3,%4")
                                               .arg(numbers[0], numbers[1], numbers[2], numbers[3]);
    return {castToPong(loadPresetSettings("unfold-the-court", changes.toStdString())), numbers};
}

/// Generates a shot from `random`. `maxDecimals` is biased toward low values, which produce rounding ties and
/// landings exactly on a wall.
ShotTestCase generateRandomShot(PcgGenerator& random)
{
    const auto generateRandomIndex = [&](int choiceCount) {
        return static_cast<int>(random.generateUniformSample() * choiceCount);
    };
    const int maxDecimals = std::array{1, 1, 2, 4, 7, 9}[generateRandomIndex(6)];
    const auto generateNumberText = [&](double minValue, double maxValue) {
        const double value = std::lerp(minValue, maxValue, random.generateUniformSample());
        const double rounded = QString::number(value, 'f', generateRandomIndex(maxDecimals + 1)).toDouble();
        return convertToQString(serializeNumber(rounded == 0 ? maxValue : rounded)).replace('-', "−");
    };
    const QString sign = generateRandomIndex(3) == 0 ? "−" : "";
    const QString vx = generateRandomIndex(4) == 0
                           ? QStringList{"0.0625", "0.3", "0.0007", "1.6"}[generateRandomIndex(4)]
                           : generateNumberText(0.05, 6);
    const QStringList numbers{generateNumberText(16, 80), generateNumberText(6, 33), sign + vx,
                              generateRandomIndex(20) == 0 ? "0" : generateNumberText(-9, 9)};
    if (generateRandomIndex(2) == 0)
        return makeShotInput(numbers);
    const QStringList sizes{generateNumberText(100, 300), generateNumberText(40, 90),
                            generateNumberText(0, 2), generateNumberText(0, 4), generateNumberText(5, 10)};
    return makeShotInput(numbers, QString("court.width=%1; court.height=%2; court.border=%3; ball.size=%4; "
                                          "court.paddle_inset=%5; right.bias=0.137")
                                      .arg(sizes[0], sizes[1], sizes[2], sizes[3], sizes[4]));
}

std::vector<ShotTestCase> makeShotInputs(int shotCount)
{
    std::vector<ShotTestCase> shots{
        makeShotInput({"20", "20", "0.0625", "0.3"}),
        makeShotInput({"20", "20", "0.5", "0.3333333"}),
        {makeShotInput({"20", "20", "0.3333333333333333", "0.6666666666666666"}).settings,
         {"20", "20", "1/3", "2/3"}},
        makeShotInput({"20", "20", "7", "3"}),
        makeShotInput({"20", "20", "3", "−7"}),
        makeShotInput({"20.123456789012", "20", "3", "0.000000012"}),
        // The next six `shots` land at or near a wall or a rounding tie, where floating-point error can
        // change the printed value.
        makeShotInput({"30", "30", "0.7", "0.7"}),
        makeShotInput({"12", "12", "0.3", "0.3"}),
        makeShotInput({"23", "23", "1.1", "1.1"}),
        makeShotInput({"23", "27", "1.1", "−1.1"}),
        makeShotInput({"20", "20.005", "3", "0.3"}),
        makeShotInput({"99", "49", "1", "1.0004"})};
    for (PcgGenerator random(2027); std::ssize(shots) < shotCount;)
        shots.push_back(generateRandomShot(random));
    return shots;
}

struct ExpectedLanding {
    ExpressionEvaluator::EvaluationResult y;
    long double bounceCount = 0;
};

/// `ball` holds the printed x, y, vx and vy. `court` holds the printed minimum y, maximum y and target x.
ExpectedLanding computeExpectedLanding(const QStringList& ball, const QStringList& court)
{
    const ExpressionEvaluator::EvaluationResult unfoldedY =
        ExpressionEvaluator::evaluateExpression(
            QString("%2 + %4 × (%5 − %1) ÷ %3").arg(ball[0], ball[1], ball[2], ball[3], court[2]))
            .value();
    const long double minY = parseDecimal(court[0]);
    const long double height = parseDecimal(court[1]) - minY;
    const long double remainder = ExpressionEvaluator::computeRemainder(unfoldedY.number - minY, 2 * height);
    const long double overshoot = std::max(unfoldedY.number - minY - height, minY - unfoldedY.number);
    return {{minY + std::min(remainder, 2 * height - remainder), unfoldedY.scale},
            std::max(0.0L, std::ceil(overshoot / height - 1e-16L * unfoldedY.scale))};
}

QStringList extractPrintedBallState(const Derivation& derivation)
{
    return matchPattern(R"(\(#, #\),  v . \(#, #\))", derivation.lines.front().text);
}

/// Returns one frame per `interval` ticks of four seeded matches, to obtain full-precision ball states. Omits
/// frames without a `ShotAnalysis` or a `Landing`.
std::vector<pong::Frame> sampleMatchFrames(Tick interval)
{
    std::vector<pong::Frame> frames;
    for (const std::string predictor : {"straight", "one-bounce", "fold", "simulate"}) {
        const Timeline timeline = simulateTimeline(
            makeAutoplaySettings("left.shot=ends; left.bias=0.0313; court.height=180.0625; right.predictor=" +
                                 predictor),
            12'000);
        for (Tick tick = 0; tick < 12'000; tick += interval) {
            const pong::Frame frame = timeline.computeFrame(tick);
            if (const auto analysis = analyzeShot(frame);
                analysis && pong::computeLanding(analysis->ball, frame.settings))
                frames.push_back(frame);
        }
    }
    return frames;
}

std::vector<pong::Frame> sampleQuestionFrames()
{
    std::vector<pong::Frame> frames = sampleMatchFrames(211);
    for (const ShotTestCase& shot : makeShotInputs(150))
        frames.push_back(simulateTimeline(shot.settings, 0).getLastFrame());
    return frames;
}

} // namespace

class PrintedNumbersTest : public QObject {
    Q_OBJECT

    DerivationChecker m_checker;

    void verifyNoFailures(int minCheckCount) const
    {
        qInfo("%d lines recomputed, %d failed", m_checker.checkCount, int(m_checker.failures.size()));
        QVERIFY2(m_checker.failures.isEmpty(), m_checker.formatFailureReport());
        QVERIFY(m_checker.checkCount >= minCheckCount);
    }

    void verifyWorksheetProblem(const pong::WorksheetProblem& problem)
    {
        const QString question = formatQuestion(problem);
        const QString answerKey = formatAnswer(problem);
        const QString context = question + ' ' + answerKey;
        const Derivation solution = buildSolution(problem);

        // `QuestionKind::Example` and `QuestionKind::FindError` print the target x in the first line of
        // `solution`.
        QStringList court = matchPattern("between # and #", question);
        m_checker.recordCheckResult(court.size() == 2, "wall coordinates not found: " + question);
        if (court.isEmpty())
            court = {"0", QString::number(getBallYRange(problem.settings).max, 'g', 15)};
        court << (matchPattern("x = #", question) + matchPattern(R"(t . \[#)", solution.lines.front().text))
                     .value(0);

        QStringList ball = matchPattern(R"(at \(#, #\), and each tick it moves by \(#, #\))", question);
        QStringList landing = matchPattern("y (.) #, after #", answerKey);
        if (problem.questionKind == pong::QuestionKind::Velocity) {
            ball = matchPattern(R"(at \(#, #\), and moves #)", question) +
                   matchPattern("velocity is #", answerKey);
            landing = {"=", matchPattern(R"(land at \(#, #\))", question).value(1),
                       matchPattern("bounce #", question).value(0, "1")};
        }
        const ExpectedLanding expected = computeExpectedLanding(ball, court);
        if (problem.questionKind == pong::QuestionKind::BounceCount) {
            m_checker.recordCheckResult(
                parseDecimal(matchPattern("^# bounce", answerKey).value(0)) == expected.bounceCount, context);
        } else {
            m_checker.recordCheckResult(DerivationChecker::isCorrectlyRounded(expected.y.number, landing[1]),
                                        "landing mismatch: " + context);
            m_checker.recordCheckResult(
                landing[0] == "≈" || DerivationChecker::isRelationSatisfied(expected.y, "=", landing[1]),
                "incorrect relation symbol: " + context);
            m_checker.recordCheckResult(parseDecimal(landing[2]) == expected.bounceCount,
                                        "bounce count mismatch: " + context);
        }
        m_checker.resetVariablesToBallState(ball);
        m_checker.checkDerivation(solution);
        if (problem.questionKind != pong::QuestionKind::Velocity &&
            problem.questionKind != pong::QuestionKind::BounceCount)
            m_checker.recordCheckResult(m_checker.getDisplayedValue("p") == parseDecimal(landing[1]),
                                        "answer key differs from p: " + context);
    }

private slots:
    void init() { m_checker = {}; }

    void printsExpectedWorksheetAnswerKey_data()
    {
        QTest::addColumn<QString>("velocity");
        QTest::addColumn<QString>("expectedKey");
        QTest::newRow("four decimals") << "0.0625, 0.3" << "y = 4, after 8 bounces.";
        QTest::newRow("seven decimals") << "0.5, 0.3333333" << "y ≈ 26.67, after 1 bounce.";
        QTest::newRow("exact landing with rounded time") << "3, 0.75" << "y = 40, after 0 bounces.";
    }

    void printsExpectedWorksheetAnswerKey()
    {
        QFETCH(QString, velocity);
        QFETCH(QString, expectedKey);
        const pong::WorksheetProblem problem{
            pong::QuestionKind::Landing,
            makeShotInput(QStringList{"20", "20"} + velocity.split(", ")).settings};
        VERIFY_CONTAINS_ALL(formatQuestion(problem), "moves by (" + velocity + ')');
        QCOMPARE(formatAnswer(problem), expectedKey);
    }

    void printsShotAtFullPrecisionWithConsistentAnswerKey()
    {
        for (const ShotTestCase& shot : makeShotInputs(1500)) {
            // The CLI passes `shot.settings` directly, whereas the UI extracts `frameSettings` from a frame.
            const Settings frameSettings =
                extractShotSettings(AnyFrame(simulateTimeline(shot.settings, 0).getLastFrame()))
                    .value_or(Settings{});
            for (const Settings& settings : {shot.settings, frameSettings}) {
                const QString question = pong::formatQuestion({pong::QuestionKind::Landing, settings});
                m_checker.recordCheckResult(matchPattern(R"(\(#, #\).*\(#, #\))", question) == shot.numbers,
                                            shot.numbers.join(',') + " is printed as " + question);
            }
            verifyWorksheetProblem({pong::QuestionKind::Landing, shot.settings});
        }
        verifyNoFailures(12'000);
    }

    void printsCourtDimensionsAtFullPrecision()
    {
        const ShotTestCase shot = makeShotInput(
            {"20", "20", "2", "3"}, "court.width=110.00625; court.height=47.123456; court.border=0.1; "
                                    "ball.size=0.0003; court.paddle_inset=9; court.paddle_width=2");
        VERIFY_CONTAINS_ALL(pong::formatQuestion({pong::QuestionKind::Landing, shot.settings}),
                            "between 0.10015 and 47.023306.|x = 100.0061?");
        VERIFY_CONTAINS_ALL(
            formatDerivationAsText(buildDerivation(simulateTimeline(shot.settings, 0).getLastFrame(), {})),
            "(100.0061 − x)|(u − 0.10015) mod 93.846312");
    }

    void roundsPositionScaledByCourtWidth()
    {
        // The preset has x = 20 at `court.width` = 110, so x becomes 20 × 120 ÷ 110.
        const pong::Frame frame =
            simulateTimeline(castToPong(loadPresetSettings("unfold-the-court", "court.width=120")), 0)
                .getLastFrame();
        VERIFY_CONTAINS_ALL(formatDerivationAsText(buildDerivation(frame, {})),
                            "(x, y) ≈ (21.82, 20),  v = (2, 3)");
        VERIFY_CONTAINS_ALL(
            pong::formatQuestion({pong::QuestionKind::Landing, extractShotSettings(AnyFrame(frame)).value()}),
            "(21.82, 20)");
    }

    void printsConsistentAnswerKeysForSampledShots()
    {
        for (const ShotTestCase& shot : makeShotInputs(30)) {
            WorksheetOptions worksheet{shot.settings,
                                       {.problemCount = 14,
                                        .maxBounces = 12,
                                        .mistakeCount = 3,
                                        .numberKind = pong::NumberKind(m_checker.checkCount % 2),
                                        .method = m_checker.checkCount % 3 == 0
                                                      ? pong::SolutionMethod::Reflection
                                                      : pong::SolutionMethod::Fold}};
            worksheet.settings.seed = m_checker.checkCount;
            for (const pong::WorksheetProblem& problem : generateProblems(worksheet))
                verifyWorksheetProblem(problem);
        }
        for (const pong::Frame& frame : sampleMatchFrames(211)) {
            if (const std::optional<Settings> shot = extractShotSettings(AnyFrame(frame)))
                verifyWorksheetProblem({pong::QuestionKind::Landing, *shot});
        }
        verifyNoFailures(4000);
    }

    void printsConsistentDerivationsForShotInputs()
    {
        for (const ShotTestCase& shot : makeShotInputs(1000)) {
            const Derivation panelDerivation =
                buildDerivation(simulateTimeline(shot.settings, 0).getLastFrame(), {});
            m_checker.recordCheckResult(extractPrintedBallState(panelDerivation) == shot.numbers,
                                        "printed values differ from the input: " +
                                            formatDerivationAsText(panelDerivation));
            m_checker.checkDerivation(panelDerivation);

            pong::ShotAnalysis analysis =
                analyzeShot(shot.settings.startPlacement.value().ball, shot.settings);
            for (const pong::PredictorDescriptor& info : pong::builtInPredictors) {
                analysis.predictor = info.predictor;
                if (info.predictor != Predictor::Simulate || analysis.landing.value().bounceCount < 2000)
                    m_checker.checkDerivation(buildDerivation(analysis));
            }
        }
        verifyNoFailures(20'000);
    }

    void printsConsistentMatchDerivationsWithBoundedDecimals()
    {
        int numberCount = 0;
        int decimalCount = 0;
        for (const pong::Frame& frame : sampleMatchFrames(37)) {
            const Derivation derivation = buildDerivation(
                frame,
                {.courtOptions = pong::shareCourtOptions({.recomputesEachTick = frame.getTick() % 2 == 1})});
            m_checker.checkDerivation(derivation);
            for (const QString& number : extractPrintedBallState(derivation)) {
                ++numberCount;
                decimalCount += ExpressionEvaluator::countDecimalPlaces(number);
            }
            const double vy = analyzeShot(frame).value().ball.velocity.y;
            const double printedVy = extractPrintedBallState(derivation).back().replace("−", "").toDouble();
            m_checker.recordCheckResult(
                derivation.lines.front().text.contains("v ≈") || isNear(printedVy, std::abs(vy), 1e-12),
                "rounded velocity printed as exact: " + derivation.lines.front().text);
        }
        qInfo("%.2f decimals on average", double(decimalCount) / numberCount);
        verifyNoFailures(6000);
        QVERIFY(decimalCount < 4 * numberCount);
    }

    void printsConsistentDirectorDerivations()
    {
        const std::string preciseChanges = "director.step=0.0625; director.target=0.3333333; ";
        for (const AnySettings& settings :
             {AnySettings(makeShooterSettings(preciseChanges +
                                              "ship.pilot=dodger; director.accuracy_weight=0.1234567")),
              AnySettings(
                  makeShooterSettings(preciseChanges + "ship.pilot=roamer; director.chooser=q-learner")),
              loadPresetSettings("pong-director",
                                 preciseChanges +
                                     "left.player=computer; left.bias=0.1; right.bias=0.1015625")}) {
            const AnyTimeline timeline = simulateTimeline(settings, 12'000);
            for (const auto& event : timeline.getEventSeries()) {
                const Derivation derivation = buildFrameDerivation(timeline.computeFrame(event.tick), {});
                m_checker.checkDirectorDerivation(derivation);

                const QString text = formatDerivationAsText(derivation);
                const QStringList governor = matchPattern(R"(Difficulty +# \+ # × \(# − #\) . #)", text);
                if (governor.isEmpty())
                    continue;
                m_checker.recordCheckResult(governor[1] == "0.0625" && governor[3] == "0.3333333",
                                            "printed values differ from the input: " + text);
                const QString waveDifficulty = matchPattern("150 − 30 × #", text).value(0, governor[4]);
                m_checker.recordCheckResult(
                    waveDifficulty == matchPattern("Difficulty.*held at #", text).value(0, governor[4]),
                    "inconsistent difficulty values: " + text);
            }
        }
        verifyNoFailures(2000);
    }

    void printsExpectedAnswersInGuidedSolution()
    {
        for (const pong::Frame& frame : sampleQuestionFrames()) {
            for (const pong::SolutionMethod method :
                 {pong::SolutionMethod::Fold, pong::SolutionMethod::WallByWall,
                  pong::SolutionMethod::WallPoint, pong::SolutionMethod::Reflection}) {
                pong::GuidedSolution solution = createGuidedSolution(frame, method).value();
                if (method == pong::SolutionMethod::WallByWall &&
                    solution.analysis.landing.value().bounceCount > 2000)
                    continue;
                solution.answeredCount = solution.countQuestions();
                const Derivation derivation = buildDerivation(solution);
                m_checker.checkDerivation(derivation);
                const QString courtText = getSceneText(composeFrameScene(
                    frame, {.hidesAnswer = true,
                            .courtOptions =
                                pong::shareCourtOptions({.unfoldProgress = 0, .guidedSolution = solution})}));
                for (const DerivationLine& line : derivation.lines) {
                    if (line.question.isEmpty())
                        continue;
                    const QString formula = line.text.section(",  ", 0, 0);
                    const bool hasDecimalTail = line.markerStyle &&
                                                formula.section(' ', -3, -3).contains('/') &&
                                                formula.section(' ', -2, -2) == "≈";
                    const QString result =
                        hasDecimalTail ? formula.section(' ', -3, -3) : formula.section(' ', -1);
                    m_checker.recordCheckResult(
                        line.answer == (result.contains('/') ? double(parseDecimal(result))
                                                             : QString(result).replace("−", "-").toDouble()),
                        "line.answer differs from the printed result: " + line.text);
                    const QString label =
                        matchPattern('\n' + line.text.section(' ', 0, 0) + " . #", courtText)
                            .value(0, result);
                    m_checker.recordCheckResult(label == result,
                                                "mismatched court label " + label + ": " + line.text);
                }
            }
        }
        verifyNoFailures(10'000);
    }

    void revealsLandingConsistentWithPrintedQuestion()
    {
        for (const pong::Frame& frame : sampleQuestionFrames()) {
            RenderOptions options{
                .overlays = {"grid", "landing"},
                .hidesAnswer = true,
                .courtOptions = pong::shareCourtOptions({.guessedBall = analyzeShot(frame).value().ball})};
            const Derivation question = buildDerivation(frame, options);
            const QString text = formatDerivationAsText(question);
            const QStringList ball = extractPrintedBallState(question);
            const QString courtText = getSceneText(composeFrameScene(frame, options));
            m_checker.recordCheckResult(matchPattern(R"(\(#, #\)\n)", courtText + '\n') +
                                                matchPattern(R"(v . \(#, #\))", courtText) ==
                                            ball,
                                        "court labels differ from the printed ball state: " + text +
                                            courtText);

            options.hidesAnswer = false;
            const QString revealedLanding =
                matchPattern("landing (?:≈ )?#", getSceneText(composeFrameScene(frame, options))).value(0);
            const ExpectedLanding expected =
                computeExpectedLanding(ball, matchPattern("between # and #.*x is #", text));
            m_checker.recordCheckResult(
                DerivationChecker::isCorrectlyRounded(expected.y.number, revealedLanding, 0),
                "incorrect revealed landing " + revealedLanding + ": " + text);
            m_checker.checkDerivation(buildDerivation(frame, options));
        }
        verifyNoFailures(2000);
    }
};

QTEST_MAIN(PrintedNumbersTest)

} // namespace printed_numbers_test

#include "printed_numbers_test.moc"
