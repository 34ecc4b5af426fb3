#include "app/export/slides.h"
#include "app/export/step_animation.h"
#include "app/files/preset_file.h"
#include "app/files/recovery_file.h"
#include "app/lesson/presentation_rendering.h"
#include "app/pong/derivation.h"
#include "core/document/undo_history.h"
#include "tests/random_lessons.h"
#include "tests/sample_lessons.h"

namespace presentation_test {

class PresentationTest : public QObject {
    Q_OBJECT

    static Document parseDocument(const QByteArray& toml)
    {
        return createDocument(getValueOrThrow(readPreset(toml, "a.toml")));
    }

    static Document openStep(const Document& document, int stepNumber)
    {
        return reduceDocument(document, action::GoToStep{stepNumber}, 0);
    }

    static QString joinSceneText(const Scene& scene)
    {
        QStringList lines;
        for (const Shape& shape : scene.shapes) {
            if (const auto* text = std::get_if<TextShape>(&shape))
                lines << text->text;
        }
        return lines.join('\n');
    }

    static QString renderCourtText(const Presentation& presentation, const Document& document, double time)
    {
        const AnyTimeline& timeline = document.getActiveRecording().timeline;
        return joinSceneText(composeFrameScene(computeReachableFrame(timeline, time).value(),
                                               makeRenderOptions(presentation, timeline)));
    }

    /// Returns the lines that occur more often in one of `first` and `second` than in the other.
    static QByteArrayList findChangedLines(const QByteArray& first, const QByteArray& second)
    {
        QByteArrayList changedLines = second.split('\n');
        QByteArrayList removedLines;
        for (const QByteArray& line : first.split('\n')) {
            if (!changedLines.removeOne(line))
                removedLines << line;
        }
        return changedLines + removedLines;
    }

    struct StepEdit {
        Action action;
        /// Matches the start of each line that `action` may change.
        const char* linePattern;
    };

    static StepEdit generateEdit(RandomChooser& random, const Document& document)
    {
        using namespace action;
        const bool isPong = document.preset.game == "pong";
        switch (random.chooseIndex(isPong ? 11 : 8)) {
        case 0:
            return {SetStepField{&LessonStep::text, "Edited"}, "text "};
        case 1:
            return {SetStepField{&LessonStep::notes, random.chooseText({"", "Edited"})}, "notes "};
        case 2:
            return {SetStepField{&LessonStep::overlays, NameSet{"heat"}}, "show "};
        case 3:
            return {SetStepField{&LessonStep::speed, 4.0}, "playback "};
        case 4:
            return {SetStepField{&LessonStep::chart, std::nullopt}, "chart "};
        case 5:
            return {SetStepField{&LessonStep::sliderKeys, std::vector<std::string>{"seed"}}, "sliders "};
        case 6:
            return {ChangeStepSettings{parseTestAssignments("seed=77")}, "set.seed "};
        case 7:
            return {
                SetStepKind{random.chooseIndex(2) == 0 ? StepKind() : step_kind::Volunteer{}},
                R"(until |guess |work_out |experiment\.|volunteer |level |challenge |variant[ ._]|layout |)"
                R"(question\.|# stops here|# slower|# the key)"};
        case 8:
            return {ChangeStepSettings{parseTestAssignments("right.paddle_height=7")},
                    "set.right.paddle_height "};
        case 9:
            return {ChangeStepSettings{parseTestAssignments("right.speed=2.5")}, "set.right.speed "};
        default:
            return {SetStepField{&LessonStep::derivationParts, NameSet{"time"}}, "working "};
        }
    }

    /// Returns the answers that each stage of each step of `document` displays, keyed by the step's text.
    static std::map<std::pair<std::string, int>, std::vector<TypedAnswer>>
    collectAnswers(const Document& document)
    {
        std::map<std::pair<std::string, int>, std::vector<TypedAnswer>> answers;
        for (int stepNumber = 1; const LessonStep& step : document.preset.lesson) {
            const Document stepDocument = openStep(document, stepNumber);
            for (int stageIndex = 0, stageCount = 1;
                 (step.hasTrait(&StepTraits::isQuestion) || step.findKind<step_kind::Ask>()) &&
                 stageIndex < stageCount;
                 ++stageIndex) {
                const Presentation stage =
                    buildPresentation(stepDocument, {stepNumber, stageIndex}, {.showsNames = true});
                stageCount = stage.stageCount;
                if (stage.classAnswers && stage.classAnswers->acceptsAnswers &&
                    !stage.classAnswers->answers.empty())
                    answers[{step.text, stage.classAnswers->key.stageIndex}] = stage.classAnswers->answers;
            }
            ++stepNumber;
        }
        return answers;
    }

    TemporaryDirectory m_directory;

private slots:
    void containsNoAnswerBeforeReveal_data() { addLessonRows(25); }

    void containsNoAnswerBeforeReveal()
    {
        QFETCH(QByteArray, toml);
        static const QRegularExpression answerPattern(
            R"(lands at|(landing|prediction|predicts|aim)\D{1,4}\d)");
        const Document initialDocument = parseDocument(toml);
        for (int stepNumber = 1; const LessonStep& step : initialDocument.preset.lesson) {
            const Document document = openStep(initialDocument, stepNumber);
            const Presentation lastStage = buildPresentation(document, {stepNumber, maxLessonSteps});
            QCOMPARE(lastStage.question.has_value(), step.hasTrait(&StepTraits::isQuestion));
            QVERIFY(!lastStage.hidesAnswer && !lastStage.hidesExperimentResult);
            for (int stageIndex = 0; lastStage.question && stageIndex < lastStage.stageCount; ++stageIndex) {
                Presentation stage = buildPresentation(document, {stepNumber, stageIndex});
                const bool isShotStage = stage.motion == StageMotion::Playback;
                if (isShotStage) {
                    QVERIFY(stage.description.contains(answerPattern));
                    QVERIFY(renderCourtText(stage, document, stage.endTime).contains(answerPattern));
                    stage = makePlaybackPresentation(stage);
                }
                QVERIFY(stage.hidesAnswer);
                const QString displayedText =
                    stage.description.sliced(stage.text.size()) + stage.feedback +
                    renderCourtText(stage, document, (stage.firstTick + stage.endTime) / 2);
                QVERIFY2(!displayedText.contains(answerPattern), qPrintable(displayedText));

                // Each earlier line is revealed, and no later one has a result.
                const auto hasResult = [](const DerivationLine& line) {
                    return !line.question.isEmpty() && !line.text.isEmpty();
                };
                if (isShotStage)
                    break;
                if (stage.question.value().isGuidedSolution())
                    QCOMPARE(std::ranges::count_if(stage.derivation.lines, hasResult), stageIndex);
                else
                    QVERIFY(std::ranges::none_of(stage.derivation.lines, hasResult));
            }
            if (const auto experiment = step.findKind<step_kind::Experiment>())
                QCOMPARE(buildPresentation(document, {stepNumber, 0}).hidesExperimentResult,
                         experiment->sweep.startsWithSketch);
            if (lastStage.question) {
                const Presentation titleScreen = buildPresentation(initialDocument, {});
                QVERIFY(!titleScreen.description.contains(answerPattern));
                QVERIFY(std::ranges::none_of(titleScreen.derivation.lines, &DerivationLine::answer));
                QVERIFY(!renderCourtText(titleScreen, initialDocument, 0).contains(answerPattern));
            }
            ++stepNumber;
        }
    }

    void changesOnlyNamedLinesAndRestoresBytesOnUndo_data() { addLessonRows(25); }

    void changesOnlyNamedLinesAndRestoresBytesOnUndo()
    {
        QFETCH(QByteArray, toml);
        RandomChooser random(toml.size());
        UndoHistory history(parseDocument(toml));
        int changedLineCount = 0;
        for (int editIndex = 0; editIndex < 12; ++editIndex) {
            history.applyAction(
                action::GoToStep{1 + random.chooseIndex(std::ssize(history.getDocument().preset.lesson))}, 0);
            const StepEdit edit = generateEdit(random, history.getDocument());
            const Tick tick = random.chooseIndex(20);
            history.extendToTick(tick);
            history.applyAction(edit.action, tick);
            for (const QByteArray& line :
                 findChangedLines(toml, serializePreset(history.getDocument().preset, "a.toml"))) {
                QVERIFY2(QString(line).contains(QRegularExpression(QString("^(%1)").arg(edit.linePattern))),
                         line + " does not match " + edit.linePattern);
                ++changedLineCount;
            }
            history.undoAction(tick);
            QCOMPARE(serializePreset(history.getDocument().preset, "a.toml"), toml);
        }
        QVERIFY(changedLineCount > 0);
    }

    void retainsAnswersTextsAndScripts_data() { addLessonRows(15); }

    void retainsAnswersTextsAndScripts()
    {
        QFETCH(QByteArray, toml);
        RandomChooser random(toml.size());
        const QString path = m_directory.writeFile("a.toml", toml);
        UndoHistory history(openDocument(path).document);
        const auto applyAction = [&](const Action& action) {
            history.applyAction(action, history.getDocument().getActiveRecording().resumeTick);
        };
        const auto stepCount = std::ssize(history.getDocument().preset.lesson);

        // Type an answer, notes and a script on each step.
        std::map<std::pair<std::string, int>, std::vector<TypedAnswer>> expectedAnswers;
        for (int stepNumber = 1; stepNumber <= stepCount; ++stepNumber) {
            applyAction(action::GoToStep{stepNumber});
            const Presentation stage =
                buildPresentation(history.getDocument(), {stepNumber, random.chooseIndex(2)});
            if (stage.classAnswers && stage.classAnswers->acceptsAnswers) {
                const std::vector<TypedAnswer> answers{{"Ana", double(stepNumber)}, {"Émile", -0.1, "%"}};
                applyAction(action::SetAnswers{stage.classAnswers->key, answers});
                expectedAnswers[{history.getDocument().getCurrentStep()->text,
                                 stage.classAnswers->key.stageIndex}] = answers;
            }
            applyAction(action::SetStepField{&LessonStep::notes, "Notes " + std::to_string(stepNumber)});
            if (history.getDocument().preset.game == "pong")
                applyAction(
                    action::ChangeSettings{{{"right.script", "aim = " + std::to_string(stepNumber)}}});
        }
        const auto collectTypedTexts = [](const Preset& preset) {
            std::map<std::string, std::pair<std::string, std::string>> texts;
            for (const LessonStep& step : preset.lesson) {
                const Assignments settings =
                    buildStepInputs(step, resolveSettings(preset)).settings.serializeSettings();
                const Assignment* script = findAssignment(settings, "right.script");
                texts[step.text] = {step.notes, script ? script->value : ""};
            }
            return texts;
        };
        const auto expectedTexts = collectTypedTexts(history.getDocument().preset);

        for (int actionIndex = 0; actionIndex < 14; ++actionIndex) {
            const Document document = history.getDocument();
            switch (random.chooseIndex(7)) {
            case 0:
                applyAction(
                    action::MoveStep{1 + random.chooseIndex(stepCount), 1 + random.chooseIndex(stepCount)});
                break;
            case 1:
                applyAction(action::GoToStep{1 + random.chooseIndex(stepCount)});
                applyAction(action::RemoveStep{});
                history.undoAction(0);
                break;
            case 2:
                applyAction(action::RestoreArchivedRecording{std::size_t(random.chooseIndex(3))});
                break;
            case 3:
                applyAction(action::ReloadDocument{saveDocument(document, path).preset});
                applyAction(action::ReloadDocument{openPreset(path)});
                break;
            case 4:
                history = UndoHistory(
                    readRecoveryFile(m_directory.writeFile("a.new", captureWrittenBytes([&](QIODevice& file) {
                                                               writeRecoveryFile(file, {document, {path}});
                                                           })))
                        .document);
                break;
            default:
                applyAction(action::GoToStep{random.chooseIndex(stepCount + 1)});
            }
            QVERIFY(collectTypedTexts(history.getDocument().preset) == expectedTexts);
        }
        QVERIFY(collectAnswers(history.getDocument()) == expectedAnswers);
    }

    void excludesAnswersFromPresetAndUndo()
    {
        const LoadedDocument loaded = openDocument("unfold-the-court");
        UndoHistory history(openStep(loaded.document, 1));
        history.applyAction(action::SetStepField{&LessonStep::notes, "New"}, 0);
        history.applyAction(
            action::SetAnswers{buildPresentation(history.getDocument(), {1, 0}).classAnswers.value().key,
                               {{"Ana", 25}}},
            0);
        history.undoAction(0);
        QVERIFY(!history.canUndo());
        QVERIFY(!loaded.savedState.hasUnsavedChanges(history.getDocument()));
        QCOMPARE(buildPresentation(history.getDocument(), {1, 1}).feedback,
                 "It lands at 30.  ·  25 is off by 5.");
    }

    void storesPlacementInLaterChangeWithoutRewritingStep()
    {
        Document document = openStep(parseDocument(laterChangesLesson), 1);
        document = reduceDocument(
            document,
            action::ChangeStepSettings{parseTestAssignments("start.ball=100,50; start.velocity=2,1")}, 10);
        QCOMPARE(
            computeFrameBall(castToPong(document.getActiveRecording().timeline.computeFrame(10))).position,
            (Vec2{100, 50}));
        QCOMPARE(serializePreset(document.preset, "a.toml"),
                 QByteArray(laterChangesLesson)
                     .replace("[[lesson.change]]",
                              "\n[[lesson.change]]\ntick = 10\n"
                              "set.start.ball = [100, 50]\nset.start.velocity = [2, 1]\n[[lesson.change]]"));
    }

    void capturesOnlyStartTickOfUnchangedGame()
    {
        const Document document =
            reduceDocument(openStep(parseDocument(laterChangesLesson), 1), action::CaptureStep{}, 20);
        QCOMPARE(serializePreset(document.preset, "a.toml"),
                 QByteArray(laterChangesLesson).replace("from = 10", "from = \"20\""));
    }

    void endsOnLandingInEveryOutput_data()
    {
        QTest::addColumn<int>("stepNumber");
        QTest::addColumn<QPointF>("position");
        QTest::newRow("guided solution") << 1 << QPointF(20, 4);
        QTest::newRow("explicit tick before the return") << 2 << QPointF(17, 9);
        QTest::newRow("landing event") << 3 << QPointF(20, 4);
        QTest::newRow("landing between two ticks") << 4 << QPointF(20, 5.5);
        QTest::newRow("missed ball") << 5 << QPointF(20, 4);
    }

    void endsOnLandingInEveryOutput()
    {
        QFETCH(int, stepNumber);
        QFETCH(QPointF, position);
        const Document document = parseDocument(smallCourtLesson);
        JobContext job;
        const StepAnimation animation = buildStepAnimation(document.preset, stepNumber, {960, 540}, job);
        QCOMPARE(animation.clip.getEndTime(),
                 buildPresentation(document, {stepNumber, maxLessonSteps}).endTime);
        const Ball ball =
            computeFrameBall(castToPong(animation.timeline.computeFrame(animation.clip.getEndTime())));
        QVERIFY(isNear(ball.position.x, position.x(), 1e-6) && isNear(ball.position.y, position.y(), 1e-6));
        QVERIFY(ball.velocity.x > 0);
        QVERIFY(buildStillScenes(animation).back() ==
                animation.clip.buildSceneAtTime(animation.timeline,
                                                double(animation.clip.computeDurationCentiseconds())));
    }

    void presentsEachKindOfCombinedStep()
    {
        const Document document = parseDocument(
            "start.ball = [160, 90]\nstart.velocity = [2, 1]\n[[lesson]]\nuntil = 30\nchallenge = 'follow'\n"
            "[[lesson]]\nguess = true\nexperiment.vary = 'right.bias=0,1'\nexperiment.sketch = true\n");
        const Presentation challengeStage = buildPresentation(document, {1, 0});
        QVERIFY(challengeStage.challenge == Challenge::Follow);
        QCOMPARE(challengeStage.endTime, 30);
        QCOMPARE(buildPresentation(document, {2, 0}).nextLabel, "Play the shot");
        QCOMPARE(buildPresentation(document, {2, 1}).nextLabel, "Show the real one");
    }

    void generatesShotForQuestionWithoutBall()
    {
        const Document document = openStep(parseDocument("[[lesson]]\nguess = true\n"), 1);
        QVERIFY(buildPresentation(document, {1, 0}).question);
        QVERIFY(!document.hasUncommittedSessionChanges());
    }

    void preservesLineBreaksOnSlides()
    {
        JobContext job;
        const PagedDocument slides =
            buildSlides(parseDocument("[[lesson]]\ntext = \"Two questions:\\na) When?\\nb) Where?\"\nnotes = "
                                      "\"Answers:\\n73 ticks\"\n")
                            .preset,
                        ColorScheme::Light, job, true);
        QVERIFY(joinSceneText(slides.buildPage(1)).contains("Two questions:\na) When?\nb) Where?"));
        QVERIFY(joinSceneText(slides.buildPage(2)).contains("Answers:\n73 ticks"));
    }
};

QTEST_MAIN(PresentationTest)

} // namespace presentation_test

#include "presentation_test.moc"
