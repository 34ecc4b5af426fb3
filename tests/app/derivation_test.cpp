#include "app/games/game_renderers.h"
#include "app/pong/derivation.h"
#include "app/render/decimals.h"
#include "tests/app/derivation_checker.h"
#include "tests/file_support.h"

namespace derivation_test {

class DerivationTest : public QObject {
    Q_OBJECT

    DerivationChecker m_checker;

    static double parseLineResult(const DerivationLine& line)
    {
        return double(ExpressionEvaluator::parseNumber(line.text.section(",  ", 0, 0).section(' ', -1)));
    }

private slots:
    void init() { m_checker = {}; }

    void formatsDerivationOfInitialShot()
    {
        QCOMPARE(formatDerivationAsText(
                     buildFrameDerivation(openRecording("unfold-the-court").timeline.computeFrame(0), {})),
                 "Right paddle: fold, at tick\u00a00\n"
                 "  Ball            (x, y) = (20, 20),  v = (2, 3)\n"
                 "  Time to arrive  t = (100 − x) ÷ vx = (100 − 20) ÷ 2 = 40\n"
                 "  Unfolded y      u = y + vy × t = 20 + 3 × 40 = 140\n"
                 "  Remainder       r = u mod 100 = 140 mod 100 = 40\n"
                 "  Fold            p = r = 40,  as r ≤ 50\n"
                 "  As a line       y = m x + c = 3/2 x − 10\n");
    }

    void derivesAimWithConsistentRounding()
    {
        for (const std::string predictor : {"straight", "one-bounce", "fold", "simulate"}) {
            const Timeline timeline = simulateTimeline(
                makeAutoplaySettings("left.shot=ends; left.bias=0; right.predictor=" + predictor), 6000);
            for (Tick tick = 0; tick < 6000 && !QTest::currentTestFailed(); tick += 7) {
                const Frame frame = timeline.computeFrame(tick);
                const Derivation derivation = buildFrameDerivation(AnyFrame(frame), {});
                m_checker.checkDerivation(derivation);
                const auto aimLine =
                    std::ranges::find(derivation.lines, pong::part::aim, &DerivationLine::part);
                if (aimLine != derivation.lines.end())
                    QVERIFY(isNear(parseLineResult(*aimLine), frame.match.decisions[Side::Right].getAim(),
                                   0.005001));
            }
        }
        QVERIFY2(m_checker.failures.isEmpty(), m_checker.formatFailureReport());
        QVERIFY(m_checker.checkCount > 8000);
    }

    void roundsDirectorDerivationConsistently()
    {
        for (const AnySettings& settings :
             {AnySettings(makeShooterSettings("ship.pilot=dodger; director.accuracy_weight=0.3")),
              AnySettings(makeShooterSettings("ship.pilot=roamer; director.chooser=q-learner")),
              loadPresetSettings("pong-director", "left.player=computer; left.bias=0.1")}) {
            const AnyTimeline timeline = simulateTimeline(settings, 8000);
            for (const auto& event : timeline.getEventSeries())
                m_checker.checkDirectorDerivation(
                    buildFrameDerivation(timeline.computeFrame(event.tick), {}));
        }
        QVERIFY2(m_checker.failures.isEmpty(), m_checker.formatFailureReport());
        QVERIFY(m_checker.checkCount > 500);
    }

    void displaysGovernorStateInDirectorDerivation()
    {
        const Timeline timeline =
            simulateTimeline(makeShooterSettings("ship.pilot=dodger; director.step=0.4"), 8000);
        QVERIFY(findEventTicks(timeline, shooter::Event::Wave).size() > 50);
        for (const Tick tick : findEventTicks(timeline, shooter::Event::Wave)) {
            const Frame frame = timeline.computeFrame(tick);
            const Derivation derivation = buildFrameDerivation(AnyFrame(frame), {});
            const auto getLineResult = [&](const QString& label) {
                const auto line = std::ranges::find(derivation.lines, label, &DerivationLine::label);
                return line == derivation.lines.end() ? qQNaN() : line->text.section(' ', -1).toDouble();
            };
            QVERIFY(
                isNear(getLineResult("Performance"), frame.match.director.governor.performance, 0.0005001));
            QVERIFY(isNear(getLineResult("Difficulty"), frame.match.director.governor.difficulty, 0.0005001));
        }
    }

    void preservesDirectorDerivationAfterEdit()
    {
        Timeline timeline = simulateTimeline(makeShooterSettings("ship.pilot=dodger"), 1000);
        const Derivation initialDerivation = buildFrameDerivation(AnyFrame(timeline.getLastFrame()), {});
        timeline.applyEdit(1000,
                           {makeShooterSettings("ship.pilot=dodger; director.step=1; director.target=0")});
        QCOMPARE(formatDerivationAsText(buildFrameDerivation(AnyFrame(timeline.getLastFrame()), {})),
                 formatDerivationAsText(initialDerivation));
        VERIFY_CONTAINS_ALL(formatDerivationAsText(initialDerivation), "≈ 1.036");
    }

    void usesObservedBallStateThroughoutShot()
    {
        const Timeline timeline =
            simulateTimeline(makeSettings("right.player=computer; start.ball=14,30; start.velocity=3,4"), 60);
        const Derivation initialDerivation = buildFrameDerivation(AnyFrame(timeline.computeFrame(0)), {});
        for (const Tick tick : {5, 20, 60})
            QVERIFY(buildFrameDerivation(AnyFrame(timeline.computeFrame(tick)), {}) == initialDerivation);
    }

    void derivesLandingForIntegerVelocities()
    {
        for (const Predictor predictor : {Predictor::Fold, Predictor::Simulate}) {
            for (int vx = 1; vx <= 9; ++vx) {
                for (int vy = -30; vy <= 30 && !QTest::currentTestFailed(); ++vy) {
                    pong::ShotAnalysis analysis =
                        analyzeShot(Ball{{100, 50}, {double(vx), double(vy)}}, Settings{});
                    analysis.predictor = predictor;
                    const Derivation derivation = buildDerivation(analysis);
                    m_checker.checkDerivation(derivation);
                    const auto predictionLine =
                        std::ranges::find(derivation.lines, pong::part::prediction, &DerivationLine::part);
                    QVERIFY(isNear(parseLineResult(*predictionLine), analysis.landing.value_or(Landing{}).y,
                                   0.005001));
                }
            }
        }
        QVERIFY2(m_checker.failures.isEmpty(), m_checker.formatFailureReport());
        QVERIFY(m_checker.checkCount > 3000);
    }

    void marksRoundedNumbersAsApproximate()
    {
        const pong::ShotAnalysis analysis =
            analyzeShot(Ball{{20, 20}, {3, 2.6}}, castToPong(loadPresetSettings("unfold-the-court")));
        DerivationBuilder builder(2);
        addShotLines(builder, analysis);
        addLandingLine(builder, analysis);
        QCOMPARE(formatDerivationAsText(builder.buildDerivation("")),
                 "\n"
                 "  Ball            (x, y) = (20, 20),  v = (3, 2.6)\n"
                 "  Time to arrive  t = (100 − x) ÷ vx = (100 − 20) ÷ 3 ≈ 26.667\n"
                 "  Unfolded y      u = y + vy × t ≈ 20 + 2.6 × 26.667 ≈ 89.33\n"
                 "  Remainder       r = u mod 100 ≈ 89.33 mod 100 = 89.33\n"
                 "  Fold            p = 100 − r ≈ 100 − 89.33 = 10.67,  as r > 50\n"
                 "  As a line       y = m x + c ≈ 0.8667x + 2.67\n"
                 "  Landing         ≈ 10.67, after 1 bounce\n");
    }

    void computesGuessErrorFromDisplayedAnswer_data()
    {
        QTest::addColumn<double>("guess");
        QTest::addColumn<double>("answer");
        QTest::addColumn<bool>("isAnswerRounded");
        QTest::addColumn<double>("expectedError");
        QTest::newRow("guess equal to answer") << 26.67 << 26.67 << true << 0.0;
        QTest::newRow("guess more precise than rounded answer") << 26.666672 << 26.67 << true << 0.0;
        QTest::newRow("guess rounded to two decimals") << 26.67 << 26.667 << true << 0.0;
        QTest::newRow("guess rounded to one decimal") << 26.7 << 26.67 << true << 0.03;
        QTest::newRow("incorrect third decimal") << 26.669 << 26.667 << true << 0.002;
        QTest::newRow("inexact guess for exact answer") << 40.004 << 40.0 << false << 0.004;
    }

    void computesGuessErrorFromDisplayedAnswer()
    {
        QFETCH(double, guess);
        QFETCH(double, answer);
        QFETCH(bool, isAnswerRounded);
        QFETCH(double, expectedError);
        QVERIFY(computeGuessError(guess, answer, isAnswerRounded) == expectedError);
    }

    void annotatesResultsAffectedByRoundingError()
    {
        // `unfoldedY` is exactly 100, but evaluates to 100.00000000000001 in floating point.
        pong::ShotAnalysis analysis =
            analyzeShot(Ball{{12, 12}, {0.3, 0.3}}, castToPong(loadPresetSettings("unfold-the-court")));
        QCOMPARE(analysis.landing.value().bounceCount, 1);
        analysis.predictor = Predictor::OneBounce;
        VERIFY_CONTAINS_ALL(formatDerivationAsText(buildDerivation(analysis)),
                            "2 × 50 − 100 = 0|rounding error");

        const Timeline timeline = simulateTimeline(
            makeShooterSettings(
                "ship.pilot=dodger; director.step=0; director.start_difficulty=1.0999999999999996"),
            300);
        VERIFY_CONTAINS_ALL(
            formatDerivationAsText(buildFrameDerivation(AnyFrame(timeline.getLastFrame()), {})),
            "30 × 1.0999999999999996 = 117,  so 118, after the computer's rounding error");
    }

    void computesMissDistanceFromDisplayedValues()
    {
        const Frame frame =
            simulateTimeline(
                makeSettings("right.player=computer; start.ball=286.06,170.06; start.velocity=2,0"), 10)
                .getLastFrame();
        QCOMPARE(buildFrameDerivation(AnyFrame(frame), {}).lines.back().text,
                 "Right missed by 46.12: too slow. It had 66.06 to go, and time for 19.94.");
    }

    void omitsHiddenAnswerFromDerivationAndAccessibleText()
    {
        const AnyFrame frame = openRecording("unfold-the-court").timeline.computeFrame(0);
        const RenderOptions hiddenAnswerOptions{.overlays = getDefaultOverlays(), .hidesAnswer = true};
        QVERIFY(buildAccessibleDescription(frame, {}).contains("lands at 40"));
        QVERIFY(!(buildAccessibleDescription(frame, hiddenAnswerOptions) +
                  formatDerivationAsText(buildFrameDerivation(AnyFrame(frame), hiddenAnswerOptions)))
                     .contains("40"));
    }

    void reportsMissCauseWithDistances()
    {
        const Frame frame =
            simulateTimeline(makeSettings("right.player=computer; start.ball=286,170; start.velocity=2,0"),
                             10)
                .getLastFrame();
        QCOMPARE(buildFrameDerivation(AnyFrame(frame), {}).lines.back().text,
                 "Right missed by 46: too slow. It had 66 to go, and time for 20.");
    }
};

QTEST_GUILESS_MAIN(DerivationTest)

} // namespace derivation_test

#include "derivation_test.moc"
