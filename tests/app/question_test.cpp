#include "app/export/step_animation.h"
#include "app/files/answer_parser.h"
#include "app/files/preset_file.h"
#include "app/games/sweep_chart.h"
#include "app/lesson/answer_feedback.h"
#include "app/lesson/shot_answer_keys.h"
#include "app/render/derivation_layout.h"
#include "core/pong/match/numbered_grid.h"
#include "core/pong/opponent/misconception.h"
#include "tests/app/lesson_step_result.h"
#include "tests/scene_text.h"

namespace question_test {

class QuestionTest : public QObject {
    Q_OBJECT

    static constexpr const char* questionLesson = R"(
[start]
ball = [160, 90]
velocity = [7, 3]
[[lesson]]
text = "What is the gradient?"
question = { answer = "3/7", hints = ["Rise over run"], wrong = ["7/3"], feedback = ["That is run over rise."] }
)";

    /// The walls are at 0 and 50, and the paddle is at x = 100.
    static pong::ShotAnalysis analyzeCourseShot(const Ball& ball)
    {
        return analyzeShot(ball, Side::Right, {0, 50}, 100);
    }

    static ChartData runMissRateSweep(const AnySettings& settings, const char* axis)
    {
        const SweepGrid grid = makeSweepGrid(settings, {parseSweepAxis(axis, settings)}, 2000);
        const std::vector<Metric> metrics = grid.metricSettings.listActiveMetrics();
        JobContext job;
        return makeSweepChart(grid, runSweep(grid, 2000, 2, job),
                              *std::ranges::find(metrics, "right_miss_rate", &Metric::key));
    }

private slots:
    void computesWrongLandingOfEachMisconception()
    {
        using enum pong::Misconception;
        // t = 30, u = 30 − 4 × 30 = −90, and the landing is 10.
        std::map<pong::Misconception, double> landings;
        for (const pong::MistakenSolution& solution :
             pong::listMistakenSolutions({{{40, 30}, {2, -4}}, {0, 50}, 100}))
            landings[solution.misconception] = solution.getLandingY();
        QVERIFY(landings ==
                (std::map<pong::Misconception, double>{
                    {NotFolded, -90}, {NegativeRemainder, -90}, {ExtraFold, -10}, {LostSign, 50}}));

        // t = 20, u = 170, and the landing is 30. With t = 60, u would be 490.
        landings.clear();
        for (const pong::MistakenSolution& solution :
             pong::listMistakenSolutions({{{40, 10}, {3, 8}}, {0, 50}, 100}))
            landings[solution.misconception] = solution.getLandingY();
        QVERIFY(landings ==
                (std::map<pong::Misconception, double>{
                    {NotFolded, 170}, {RemainderByHeight, 20}, {ExtraFold, -30}, {DistanceAsTime, 10}}));
    }

    void namesMostCommonMisconception()
    {
        std::vector<TypedAnswer> answers;
        for (const auto& [value, count] : {std::pair{30.0, 12}, {170.0, 5}, {20.0, 9}, {41.0, 14}})
            answers.insert(answers.end(), count, {"", value});
        QCOMPARE(
            formatAnswerFeedback(answers, makeLandingAnswerKey(analyzeCourseShot({{40, 10}, {3, 8}}))),
            "12 of 40 are correct.  ·  9 said 20: The remainder was taken by 50, but a round trip is 100.");
    }

    void namesClosestAnswerIfNoneIsCorrect()
    {
        const AnswerKey key = makeLandingAnswerKey(analyzeCourseShot({{40, 10}, {3, 8}}));
        QCOMPARE(formatAnswerFeedback({{"", 41}, {"Ana", 28}}, key),
                 "0 of 2 are correct.  ·  The closest is Ana: 28.");
        QCOMPARE(formatAnswerFeedback({{"", 25}}, key), "25 is off by 5.");
        QCOMPARE(formatTeacherHint({{"", 170}}, key), "Ask: Is that height between the walls?");
    }

    void gradesNumber_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<double>("tolerance");
        QTest::addColumn<QString>("typedText");
        QTest::addColumn<bool>("isCorrect");
        QTest::newRow("equal fraction") << "3/7" << 0.0 << "6/14" << true;
        QTest::newRow("two decimals") << "3/7" << 0.0 << "0.43" << true;
        QTest::newRow("one decimal") << "3/7" << 0.0 << "0.4" << false;
        QTest::newRow("at the tolerance") << "0.3" << 0.1 << "0.4" << true;
        QTest::newRow("beyond the tolerance") << "0.3" << 0.1 << "0.41" << false;
        QTest::newRow("percentage for a fraction") << "3/4" << 0.0 << "75%" << true;
        QTest::newRow("percentage without its sign") << "75%" << 0.0 << "75" << true;
        QTest::newRow("fraction for a percentage") << "75%" << 0.0 << "3/4" << true;
        QTest::newRow("wrong percentage") << "75%" << 2.0 << "70%" << false;
        QTest::newRow("rounded percentage") << "1/3" << 0.0 << "33.3%" << true;
        QTest::newRow("proportion with a percent sign") << "1/2" << 0.0 << "0.5%" << false;
        QTest::newRow("percent sign for a count of percent") << "50" << 0.0 << "50%" << true;
        QTest::newRow("rounded to zero") << "1/250" << 0.0 << "0" << false;
        QTest::newRow("lost sign") << "-3" << 0.0 << "3" << false;
    }

    void gradesNumber()
    {
        QFETCH(QString, answer);
        QFETCH(double, tolerance);
        QFETCH(QString, typedText);
        QFETCH(bool, isCorrect);
        QCOMPARE(gradeAnswer(getValueOrThrow(parseAnswer(typedText)),
                             makeAnswerKey({.answer = answer.toStdString(), .tolerance = tolerance}))
                     .isCorrect,
                 isCorrect);
    }

    void showsHintAndAnswerAsStagesAndSlides()
    {
        const Preset preset = getValueOrThrow(readPreset(questionLesson, "a.toml"));
        Document document = reduceDocument(createDocument(preset), action::GoToStep{1}, 0);
        document =
            reduceDocument(document,
                           action::SetAnswers{buildPresentation(document, {1, 0}).classAnswers.value().key,
                                              {{"Ana", 3.0 / 7}, {"Ben", 7.0 / 3}}},
                           0);
        QCOMPARE(buildPresentation(document, {1, 0}).stageCount, 3);
        QCOMPARE(buildPresentation(document, {1, 1}).hint, "Hint: Rise over run");
        QCOMPARE(buildPresentation(document, {1, 2}).feedback,
                 "The answer is 3/7.  ·  1 of 2 is correct.  ·  1 said 7/3: That is run over rise.");
        VERIFY_CONTAINS_ALL(buildPresentation(document, {1, 2}, {.showsNames = true}).feedback, "Ana");

        JobContext job;
        const std::vector<Scene> slides = buildStillScenes(buildStepAnimation(preset, 1, {1280, 720}, job));
        QCOMPARE(slides.size(), 3U);
        QVERIFY(!getSceneText(slides[0]).contains("Rise over run"));
        VERIFY_CONTAINS_ALL(getSceneText(slides[1]), "What is the gradient?|Rise over run");
        QVERIFY(!getSceneText(slides[1]).contains("3/7"));
        VERIFY_CONTAINS_ALL(getSceneText(slides[2]), "The answer is 3/7.");
    }

    void typesetsGradientAndTimeAsExactFractions()
    {
        const Derivation derivation = buildDerivation(analyzeCourseShot({{20, 20}, {7, 3}}));
        VERIFY_CONTAINS_ALL(formatDerivationAsText(derivation),
                            "÷ 7 = 80/7|20 + 3 × 80/7 = 380/7|= 320/7 ≈ 45.71|= 3/7 x + 80/7");
        Scene scene{{600, 600}};
        layOutDerivation(scene, {0, 0, 600, 600}, {14, 14}, derivation);
        QVERIFY(!getSceneText(scene).contains('/'));
        VERIFY_CONTAINS_ALL(getSceneText(scene), "380\n7\n");
    }

    void matchesMissRateFormula_data()
    {
        QTest::addColumn<QString>("changes");
        QTest::newRow("right.bias=0:0.4:0.05") << "";
        QTest::newRow("right.paddle_height=4:20:4") << "; right.bias=0.3";
    }

    void matchesMissRateFormula()
    {
        QFETCH(QString, changes);
        const ChartData chart = runMissRateSweep(
            loadPresetSettings("wrong-on-purpose",
                               "rules.return_angle=0; rules.serve_angle=0" + changes.toStdString()),
            QTest::currentDataTag());
        const ChartCurve& formula = chart.curves.back();
        const ChartCurve& measured =
            *std::ranges::find(chart.curves, ChartCurve::Style::Points, &ChartCurve::style);
        QCOMPARE(formula.name, "1 − reach ÷ band");
        QCOMPARE(formula.points.size(), measured.points.size());
        for (qsizetype index = 0; index < formula.points.size(); ++index)
            QVERIFY2(isNear(formula.points[index].y(), measured.points[index].y(), 1.5),
                     qPrintable(QString::number(formula.points[index].x())));
    }

    void qualifiesOrOmitsMissRateFormula()
    {
        VERIFY_CONTAINS_ALL(
            runMissRateSweep(loadPresetSettings("wrong-on-purpose"), "right.bias=0.2,0.4").curves.back().name,
            "ignores walls");
        VERIFY_CONTAINS_ALL(runMissRateSweep(loadPresetSettings("wrong-on-purpose", "right.steepness=1"),
                                             "right.bias=0.2,0.4")
                                .curves.back()
                                .name,
                            "measured");
    }

    void endsEachLessonWithQuestionAndLimitsWordCount()
    {
        static const QRegularExpression wordPattern(R"(\S*[\p{L}\d]\S*)");
        for (const auto& [presetId, preset] : getBuiltInPresets()) {
            QVERIFY2(buildPresentation(createDocument(preset), {int(preset.lesson.size()), 0})
                         .answerKey.value_or(AnswerKey{})
                         .correctAnswer,
                     qPrintable(presetId));
            for (const LessonStep& step : preset.lesson)
                QVERIFY2(convertToQString(step.text).split(wordPattern).size() - 1 <= 40, step.text.c_str());
        }
    }

    void findsEachCornerWithinTwentySeconds()
    {
        const Preset preset = openPreset("smarter-than-1981");
        const LessonStep& step = preset.lesson.at(6);
        QCOMPARE(resolveStepTiming(step, resolveSettings(preset)).stopTime, 20.0 * ticksPerSecond);
        for (const std::array<int, 2> direction : {std::array{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}) {
            // The volunteer takes three seconds to start, and holds the keys for three more.
            AnyInputs inputs = buildStepInputs(step, resolveSettings(preset));
            Controls controls;
            std::ranges::copy(direction, controls.direction.begin());
            inputs.controls.putValue(3 * ticksPerSecond, controls);
            inputs.controls.putValue(6 * ticksPerSecond, {});
            AnyTimeline timeline(inputs);
            timeline.extendToTick(20 * ticksPerSecond);
            const shooter::Match match = castTimeline<shooter::Game>(timeline).getLastFrame().match;
            QVERIFY(std::abs(match.world.shipPosition.x - shooter::fieldSize.x / 2) > 250);
            QVERIFY(computeLength(shooter::findHotSpot(match.director.heatMap) - match.world.shipPosition) <
                    1);
            QVERIFY(computeLength(match.director.heatMap.findMaxHeatCellCenter() -
                                  Vec2{match.world.shipPosition.x / shooter::fieldSize.x,
                                       match.world.shipPosition.y / shooter::fieldSize.y}) < 0.125);
        }
    }

    void makesValidNumberedGridAtEachLimit()
    {
        QVERIFY(pong::convertGradientToVelocity(-3.0 / 7) == (Vec2{7, -3}));
        const Settings baseSettings = castToPong(loadPresetSettings("unfold-the-court"));
        for (const double width : {10, 20, 33, 1000}) {
            for (const double height : {5, 12, 1000}) {
                const Settings settings = applyNumberedGrid(
                    baseSettings, {width, height, pong::YAxisDirection::Up, {{0, 0}, {2, 3}}});
                QVERIFY(castToPong(AnySettings(baseSettings)
                                       .copyWithAssignments(diffSettings(baseSettings, settings))) ==
                        settings);
                QCOMPARE(getContactX(settings, Side::Right), width);
                QVERIFY(getBallYRange(settings) == (Interval{0, height}));
            }
        }
    }

    void isolatesNumbersInRightToLeftText()
    {
        QCOMPARE(formatNamedAnswer({"דנה", -3}), "דנה: \u2066−3\u2069");
        QCOMPARE(formatStepText("הכדור ב-(40, 10) y = -2x + 1").replace(QChar::Nbsp, ' '),
                 "הכדור ב-\u2066(40, 10)\u2069 \u2066y = -2x + 1\u2069");
        QCOMPARE(formatStepText("At 40"), "At 40");
    }
};

QTEST_MAIN(QuestionTest)

} // namespace question_test

#include "question_test.moc"
