#include "app/export/step_animation.h"
#include "app/export/worksheet.h"
#include "app/files/preset_file.h"
#include "app/pong/court_render_options.h"
#include "app/pong/problem_text.h"
#include "app/render/painter.h"
#include "tests/file_support.h"
#include "tests/sample_lessons.h"
#include "tests/scene_text.h"

namespace worksheet_and_animation_test {

class WorksheetAndAnimationTest : public QObject {
    Q_OBJECT

private slots:
    void generatesExpectedQuestionKindsWithDistinctIntegerAnswers()
    {
        using enum pong::QuestionKind;
        for (const char* preset : {"unfold-the-court", "classic-solo", "wrong-on-purpose"}) {
            for (int seed = 1; seed <= 40; ++seed) {
                const auto problems = generateProblems(
                    {castToPong(loadPresetSettings(preset, "seed=" + std::to_string(seed)))});
                std::set<double> answers;
                std::vector<pong::QuestionKind> questions;
                for (const pong::WorksheetProblem& problem : problems) {
                    answers.insert(problem.computeAnswer());
                    questions.push_back(problem.questionKind);
                    const Ball ball = problem.getBall();
                    for (const double number :
                         {ball.position.x, ball.position.y, ball.velocity.x, ball.velocity.y,
                          problem.computeShotLanding().ticks, problem.computeAnswer()}) {
                        QVERIFY(number == std::round(number));
                        QVERIFY(std::abs(number) <= problem.settings.court.width);
                    }
                    if (problem.questionKind <= Guided)
                        QVERIFY((Interval{1, 9}.containsValue(ball.velocity.y)));
                }
                QVERIFY(answers.size() >= problems.size() - 1);
                QVERIFY(questions == (std::vector{Example, Guided, Guided, pong::QuestionKind::Landing,
                                                  BounceCount, Velocity, FindError}));
            }
        }
    }

    void usesLessonCourtAndOneModulus()
    {
        const Preset preset = getValueOrThrow(readPreset(smallCourtLesson, "small.toml"));
        const Settings settings = castToPong(resolveSettings(preset));
        for (const pong::WorksheetProblem& problem : generateProblems({settings}))
            QVERIFY(problem.settings.court == settings.court);
        const PagedDocument pages = buildWorksheetPages({settings});
        QSet<QString> moduli;
        for (int index = 0; index < pages.pageCount; ++index) {
            for (const auto& match :
                 QRegularExpression(R"(mod\h(\d+))").globalMatch(getSceneText(pages.buildPage(index))))
                moduli << match.captured(1);
        }
        QCOMPARE(moduli, QSet<QString>{"24"});
    }

    void usesLessonMethodAndChosenNumbersAndScaffolding()
    {
        const Preset preset = openPreset("unfold-the-court");
        QCOMPARE(findLessonMethod(preset, 7), pong::SolutionMethod::Reflection);
        QCOMPARE(findLessonMethod(preset), pong::SolutionMethod::Fold);
        WorksheetOptions options{castToPong(resolveSettings(preset)),
                                 {.mistakeCount = 4,
                                  .numberKind = pong::NumberKind::Fractions,
                                  .scaffolding = pong::Scaffolding::Full,
                                  .method = pong::SolutionMethod::Reflection}};
        const std::vector<pong::WorksheetProblem> problems = generateProblems(options);
        QCOMPARE(
            std::ranges::count(problems, pong::QuestionKind::Guided, &pong::WorksheetProblem::questionKind),
            options.problemSet.problemCount);
        for (const pong::WorksheetProblem& problem : problems) {
            const Derivation solution = buildSolution(problem);
            QVERIFY2(solution.lines.front().answerText.contains('/'),
                     qPrintable(solution.lines.front().text));
            QVERIFY(!(formatQuestion(problem) + formatDerivationAsText(solution)).contains("mod"));
        }
        QVERIFY(getSceneText(buildWorksheetPages(options).buildPage(0)).contains("Example"));
        options.problemSet.scaffolding = pong::Scaffolding::None;
        QVERIFY(!getSceneText(buildWorksheetPages(options).buildPage(0)).contains("Example"));
    }

    void buildsSolutionsForFindErrorAndVelocityQuestions()
    {
        int velocityCount = 0;
        std::set<pong::Misconception> misconceptions;
        for (const pong::WorksheetProblem& problem : generateProblems(
                 {castToPong(loadPresetSettings("unfold-the-court")),
                  {.problemCount = 200, .minBounces = 1, .maxBounces = 12, .mistakeCount = 36}})) {
            if (problem.questionKind == pong::QuestionKind::FindError) {
                const std::vector<DerivationLine> lines = buildIncorrectSolution(problem).lines;
                const std::vector<DerivationLine> correctLines = buildSolution(problem).lines;
                QCOMPARE_NE(lines.back().answer, problem.computeShotLanding().y);
                const auto wrongIndex =
                    std::ranges::mismatch(lines, correctLines, {}, &DerivationLine::answer,
                                          &DerivationLine::answer)
                        .in1 -
                    lines.begin();
                VERIFY_CONTAINS_ALL(formatAnswer(problem), QString("Line %1 is wrong").arg(wrongIndex + 1));
                misconceptions.insert(problem.mistake.value().misconception);
            } else if (problem.questionKind == pong::QuestionKind::Velocity) {
                const QString formula = buildSolution(problem).lines[1].text;
                const QStringList numbers = QString(formula).replace("−", "-").split(' ');
                QCOMPARE(numbers[2].toDouble() * 100 + (numbers[5] == "+" ? 1 : -1) * numbers[6].toDouble(),
                         problem.computeShotLanding().unfoldedY);
                ++velocityCount;
            }
        }
        QVERIFY(velocityCount > 30);
        QCOMPARE(misconceptions.size(), pong::misconceptions.size());
    }

    void rejectsShotExceedingBounceLimit()
    {
        const Settings shot =
            castToPong(loadPresetSettings("unfold-the-court", "start.velocity=0.000000002,999"));
        VERIFY_CONTAINS_ALL(
            captureInputError([&] { return generateProblems({.settings = shot, .customShots = {shot}}); }),
            "999|bounces|at most");
        QVERIFY(!extractShotSettings(AnyFrame(simulateTimeline(shot, 0).getLastFrame())));
    }

    void fitsWorksheetTextWithinPageMargins()
    {
        for (const QPageSize::PageSizeId paper : {QPageSize::A4, QPageSize::Letter}) {
            const Preset preset = openPreset("one-player-computer-no-mistakes");
            const PagedDocument pages =
                buildWorksheetPages({castToPong(resolveSettings(preset)),
                                     {.problemCount = 14, .maxBounces = 12, .mistakeCount = 6},
                                     collectLessonShots(preset),
                                     true,
                                     AnswerKeyMode::Appended,
                                     QPageSize(paper)});
            for (int index = 0; index < pages.pageCount; ++index) {
                const Scene page = pages.buildPage(index);
                const QRectF printableRect = QRectF({}, page.size).adjusted(30, 30, -30, -30);
                for (const Shape& shape : page.shapes) {
                    if (const auto* text = std::get_if<TextShape>(&shape)) {
                        QVERIFY(printableRect.contains(text->baseline));
                        QVERIFY(text->baseline.x() + measureTextWidth(text->text, text->font) <
                                printableRect.right());
                    }
                }
            }
        }
    }

    void computesTickRangeOfCurrentShot()
    {
        const AnyTimeline placementTimeline = openRecording("unfold-the-court").timeline;
        QVERIFY(findShotTickRange(placementTimeline, 0) == (TickRange{0, 39}));

        const auto matchTimeline =
            simulateTimeline(castToPong(loadPresetSettings("zero-player-standard")), 3000);
        const Tick serveTick = findEventTicks(matchTimeline, Event::Serve).at(0);
        const std::vector<Tick> returnTicks = findEventTicks(matchTimeline, Event::Return);
        const Tick missTick = findEventTicks(matchTimeline, Event::Miss).at(0);
        QVERIFY(findShotTickRange(matchTimeline, 0) == (TickRange{serveTick, returnTicks[0] - 1}));
        QVERIFY(findShotTickRange(matchTimeline, returnTicks[0] + 5) ==
                (TickRange{returnTicks[0], returnTicks[1] - 1}));
        QCOMPARE(findShotTickRange(matchTimeline, missTick + 3).lastTick, missTick);
    }

    void animatesGuidedSolutionLinesAndFold()
    {
        JobContext job;
        const StepAnimation animation =
            buildStepAnimation(openPreset("unfold-the-court"), 9, {960, 540}, job);
        const std::vector<Scene> keyFrames = buildStillScenes(animation);
        QCOMPARE(keyFrames.size(), 6);
        VERIFY_CONTAINS_ALL(getSceneText(keyFrames[0]), "shortcut|How many ticks");
        QVERIFY(!getSceneText(keyFrames[1]).contains("180"));
        QVERIFY(getSceneText(keyFrames[2]).contains("u = 180"));
        VERIFY_CONTAINS_ALL(getSceneText(keyFrames[5]), "landing 20");

        const std::vector<int> frameTimes = animation.clip.computeFrameTimes();
        QVERIFY(frameTimes.size() <= 500);
        QVERIFY(animation.clip.buildFrameScene(animation.timeline, frameTimes, frameTimes.size() - 1) ==
                keyFrames.back());
        const auto foldFrame =
            std::ranges::find(animation.clip.introFrames, 1.0, &FreezeFrame::initialUnfoldProgress);
        QVERIFY(foldFrame != animation.clip.introFrames.end());
        QVERIFY(pong::getCourtOptions(foldFrame->options).unfoldProgress == 0);
    }

    void buildsAnimationForEachLessonStep()
    {
        for (const auto& [presetId, preset] : getBuiltInPresets()) {
            for (int stepNumber = 1; stepNumber <= std::ssize(preset.lesson); ++stepNumber) {
                JobContext job;
                const StepAnimation animation = buildStepAnimation(preset, stepNumber, {960, 540}, job, 2);
                validateGifDuration(animation.clip);
                const QString sceneText = getSceneText(buildStillScenes(animation).back()).simplified();
                VERIFY_CONTAINS_ALL(sceneText,
                                    convertToQString(preset.lesson[stepNumber - 1].text).section(' ', 0, 2));
                StepAnimation chartlessAnimation = animation;
                chartlessAnimation.clip.chartName.clear();
                if (preset.lesson[stepNumber - 1].chart)
                    QVERIFY(buildStillScenes(animation).back() !=
                            buildStillScenes(chartlessAnimation).back());
            }
        }
    }
};

QTEST_MAIN(WorksheetAndAnimationTest)

} // namespace worksheet_and_animation_test

#include "worksheet_and_animation_test.moc"
