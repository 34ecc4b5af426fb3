#include "app/games/frame_composer.h"
#include "app/games/sweep_chart.h"
#include "app/jobs/experiments.h"
#include "app/pong/court_layout.h"
#include "app/pong/derivation.h"
#include "app/render/chart_renderer.h"
#include "app/render/painter.h"
#include "tests/file_support.h"

namespace guided_solution_test {

class GuidedSolutionTest : public QObject {
    Q_OBJECT

    static pong::Frame makeShotFrame(const char* preset, Ball ball)
    {
        Settings settings = castToPong(loadPresetSettings(preset));
        settings.startPlacement = {ball, {{25, 25}}};
        return simulateTimeline(settings, 0).getLastFrame();
    }

    static std::vector<QRectF> computeTextRects(const Scene& scene)
    {
        std::vector<QRectF> textRects;
        for (const Shape& shape : scene.shapes) {
            if (const auto* text = std::get_if<TextShape>(&shape); text && !text->text.isEmpty())
                textRects.emplace_back(
                    text->baseline - QPointF(0, 0.75 * text->font.size),
                    QSizeF(measureTextWidth(text->text, text->font), 0.9 * text->font.size));
        }
        return textRects;
    }

private slots:
    void computesLandingAndRevealsAnswersForEachMethod()
    {
        PcgGenerator random(12);
        int wallPointCount = 0;
        for (int shotIndex = 0; shotIndex < 400; ++shotIndex) {
            const auto generateInteger = [&](double minValue, double maxValue) {
                return std::round(std::lerp(minValue, maxValue, random.generateUniformSample()));
            };
            const Ball ball{{generateInteger(11, 99), generateInteger(0, 50)},
                            {(shotIndex % 2 == 0 ? 1 : -1) * generateInteger(1, 5),
                             generateInteger(-9, 9) * (shotIndex % 10 == 0 ? 9 : 1)}};
            const pong::Frame frame = makeShotFrame("wrong-on-purpose", ball);
            for (const pong::SolutionMethod method :
                 {pong::SolutionMethod::PaddlePredictor, pong::SolutionMethod::Fold,
                  pong::SolutionMethod::WallByWall, pong::SolutionMethod::WallPoint,
                  pong::SolutionMethod::Reflection}) {
                pong::GuidedSolution solution =
                    createGuidedSolution(frame, method).value_or(pong::GuidedSolution{});
                const Landing landing = solution.analysis.landing.value_or(Landing{});
                if (method != pong::SolutionMethod::WallPoint || landing.bounceCount <= 1) {
                    QVERIFY(isNear(solution.computeSteps().prediction.value_or(-1), landing.y, 1e-9));
                    wallPointCount += method == pong::SolutionMethod::WallPoint ? 1 : 0;
                } else {
                    QVERIFY(!solution.computeSteps().prediction);
                }

                for (; solution.answeredCount <= solution.countQuestions(); ++solution.answeredCount) {
                    const Derivation derivation = buildDerivation(solution);
                    const auto isAnswerRevealed = [](const DerivationLine& line) {
                        return !line.question.isEmpty() && line.state == DerivationLine::State::Revealed;
                    };
                    QCOMPARE(std::ranges::count_if(derivation.lines, isAnswerRevealed),
                             solution.answeredCount);
                    QCOMPARE(std::ranges::count(derivation.lines, DerivationLine::State::Asked,
                                                &DerivationLine::state),
                             solution.answeredCount < solution.countQuestions() ? 1 : 0);
                    const RenderOptions options{
                        .hidesAnswer = true,
                        .showsDerivation = true,
                        .courtOptions = pong::shareCourtOptions(
                            {.unfoldProgress = solution.needsCourtCopies() ? 1.0 : 0.0,
                             .guidedSolution = solution})};
                    if (shotIndex % 8 == 0)
                        QVERIFY(composeFrameScene(frame, options).shapes.size() > 10);
                }
            }
        }
        QVERIFY(wallPointCount > 100);
    }

    void formatsWallPointEquations()
    {
        pong::GuidedSolution solution =
            createGuidedSolution(makeShotFrame("unfold-the-court", {{25, 30}, {3, 2}}),
                                 pong::SolutionMethod::WallPoint)
                .value_or(pong::GuidedSolution{});
        solution.answeredCount = 2;
        VERIFY_CONTAINS_ALL(formatDerivationAsText(buildDerivation(solution)),
                            "x2 = x + (50 − y) vx ÷ vy = 25 + (50 − 30) × 3 ÷ 2 = 55|"
                            "p = 50 − (100 − x2) vy ÷ vx = 50 − (100 − 55) × 2 ÷ 3 = 20");
    }

    void formatsLineEquationInSimplestForm()
    {
        QCOMPARE(pong::formatLineEquation({{10, 50}, {1, -1}}), "y = −x + 60");
        QCOMPARE(pong::formatLineEquation({{10, 10}, {2, 2}}), "y = x");
        QCOMPARE(pong::formatLineEquation({{10, 20}, {2, 0}}), "y = 20");
        QCOMPARE(pong::formatLineEquation({{20, 20}, {2, 3}}), "y = (3/2)x − 10");
        QCOMPARE(pong::formatLineEquation({{100, 20}, {3, 1}}), "y = (1/3)x − 40/3");
        QCOMPARE(pong::formatLineEquation({{100, 20}, {0.9, 0.3}}), "y ≈ 0.3333x − 13.33");
    }

    void usesEqualAxisScalesWhenShowingAnglesOrLineEquation()
    {
        for (int vy = 1; vy < 40; ++vy) {
            const pong::Frame frame = makeShotFrame("unfold-the-court", {{20, 20}, {3, double(vy)}});
            for (const NameSet& overlays : {NameSet{"unfolded"}, NameSet{"unfolded", "angles"}}) {
                const RenderOptions options{.overlays = overlays};
                const QPointF zoom = computeCourtLayout(frame, options, {0, 0, 900, 500}).camera.zoom;
                if (overlays.contains("angles") ||
                    formatDerivationAsText(buildDerivation(frame, options)).contains("m x + c"))
                    QVERIFY(isNear(zoom.x(), -zoom.y()));
                else
                    QVERIFY(vy > 8);
            }
        }
    }

    void labelsTunnelingPositionsInCloseUpOverlay()
    {
        const RenderOptions options{.overlays = {"grid", "close-up"}};
        const pong::Frame frame =
            simulateTimeline(castToPong(loadPresetSettings("tunnelling")), 9).getLastFrame();
        QVERIFY(computeCourtLayout(frame, options, {0, 0, 960, 540}).camera.zoom.x() * 13 > 200);
        QStringList texts;
        for (const Shape& shape : composeFrameScene(frame, options).shapes)
            texts << (std::holds_alternative<TextShape>(shape) ? std::get<TextShape>(shape).text : "");
        VERIFY_CONTAINS_ALL(texts.join('\n'), "tick 8: 304|tick 9: 317|306 to 314");
    }

    void fitsChartLabelsWithoutOverlap()
    {
        const AnySettings settings = loadPresetSettings("testing-the-director");
        for (const auto& [firstAxis, secondAxis] :
             {std::pair{"ship.pilot=camper,roamer,dodger",
                        "director.chooser=epsilon-greedy,ucb1,q-learner,scripted"},
              {"ship.speed=1:6:1", "director.accuracy_weight=0:1:0.2"}}) {
            const SweepGrid grid = makeSweepGrid(
                settings, {parseSweepAxis(firstAxis, settings), parseSweepAxis(secondAxis, settings)}, 2);
            JobContext job;
            const ChartData chart =
                makeSweepChart(grid, runSweep(grid, 2, 2, job), settings.listActiveMetrics().front());
            QCOMPARE(chart.curves.back().style == ChartCurve::Style::Bars,
                     grid.axes[0].parameter->isChoice());
            QVERIFY(!chart.xTitle.isEmpty());
            QVERIFY(!chart.yTitle.isEmpty());

            for (const QSizeF size : {QSizeF(400, 220), QSizeF(1000, 500)}) {
                Scene scene{size};
                SceneBuilder builder(scene, {{}, size}, 1);
                drawChart(builder, chart);
                const std::vector<QRectF> textRects = computeTextRects(scene);
                for (const QRectF& textRect : textRects) {
                    QVERIFY(builder.getArea().contains(textRect));
                    QCOMPARE(std::ranges::count_if(
                                 textRects, [&](const QRectF& other) { return other.intersects(textRect); }),
                             1);
                }
            }
        }
    }
};

QTEST_MAIN(GuidedSolutionTest)

} // namespace guided_solution_test

#include "guided_solution_test.moc"
