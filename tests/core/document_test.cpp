#include "tests/random_actions.h"

namespace document_test {

using namespace action;

class DocumentTest : public QObject {
    Q_OBJECT

    static Preset makeSamplePreset()
    {
        Preset preset{.title = "Sleepy"};
        setPresetSettings(preset, makeSettings("right.player=computer; right.delay=50; right.bias=0.05"));
        preset.lesson = {
            {.text = "Too late."},
            {.text = "In time.", .settings = parseTestAssignments("right.delay=25; start.ball=160,150")}};
        return preset;
    }

    static ChangeSettings makeSettingsAction(const char* changes) { return {parseTestAssignments(changes)}; }
    static Settings getPresetSettings(const UndoHistory& history)
    {
        return castToPong(resolveSettings(history.getDocument().preset));
    }
    static Settings getActiveSettings(const UndoHistory& history, Tick tick)
    {
        return castToPong(history.getDocument().getActiveRecording().timeline.computeFrame(tick)).settings;
    }

    static void simulateHumanMatch(UndoHistory& history, Tick endTick)
    {
        history.setControls({.direction = {1, 0}, .isActionPressed = true});
        history.extendToTick(endTick);
    }

private slots:
    void editsPresetOnlyWhileNoStepIsActive()
    {
        UndoHistory history(createDocument(makeSamplePreset()));
        history.applyAction(makeSettingsAction("right.bias=0.2"), 0);
        history.applyAction(GoToStep{1}, 0);
        QCOMPARE(getActiveSettings(history, 0).right.bias, 0.2);
        history.applyAction(makeSettingsAction("right.speed=3"), 0);
        QCOMPARE(getActiveSettings(history, 0).right.speed, 3);
        QVERIFY(history.getDocument().hasUncommittedSessionChanges());
        QVERIFY(getPresetSettings(history) ==
                makeSettings("right.bias=0.2", castToPong(resolveSettings(makeSamplePreset()))));
        QVERIFY(history.getDocument().preset.lesson == makeSamplePreset().lesson);
    }

    void restoresDocumentAfterUndoingOverride()
    {
        UndoHistory history(createDocument(makeSamplePreset()));
        history.applyAction(GoToStep{2}, 0);
        const Document initialDocument = history.getDocument();
        history.applyAction(makeSettingsAction("right.speed=3"), 0);
        history.undoAction(0);
        QVERIFY(history.getDocument() == initialDocument);
        QVERIFY(!history.canUndo());
    }

    void commitsOverridesToActiveStepOnly()
    {
        UndoHistory history(createDocument(makeSamplePreset()));
        history.applyAction(GoToStep{2}, 0);
        history.applyAction(makeSettingsAction("right.speed=3"), 0);
        history.applyAction(CommitOverrides{}, 0);
        QVERIFY(history.getDocument().preset.lesson[1].settings ==
                parseTestAssignments("right.speed=3; right.delay=25; start.ball=160, 150"));
        QVERIFY(history.getDocument().preset.settings == makeSamplePreset().settings);
        QVERIFY(!history.getDocument().hasUncommittedSessionChanges());
    }

    void restoresMainRecordingAfterStepNavigation()
    {
        UndoHistory history(createDocument(makeSamplePreset()));
        simulateHumanMatch(history, 300);
        history.applyAction(makeSettingsAction("right.bias=0.3"), 300);
        const Recording gameRecording = history.getDocument().mainRecording;
        history.applyAction(GoToStep{2}, 300);
        history.applyAction(makeSettingsAction("right.speed=0.5"), 0);
        history.applyAction(GoToStep{1}, 0);
        history.applyAction(GoToStep{0}, 0);
        QVERIFY(history.getDocument().getActiveRecording() == gameRecording);
        QVERIFY(history.getDocument().getActiveRecording().resumeTick == 300);
        QVERIFY(getPresetSettings(history).right.bias == 0.3);
        QVERIFY(getPresetSettings(history).right.speed == 2);

        history.undoAction(300);
        QCOMPARE(getActiveSettings(history, 0).right.speed, 0.5);
    }

    void pinsCourtHeightOnlyInInvalidatedSteps()
    {
        UndoHistory history(createDocument(makeSamplePreset()));
        history.applyDragAction(makeSettingsAction("court.height=100"), 0);
        QVERIFY(history.getDocument().preset.lesson[0].settings.empty());
        QCOMPARE(
            castToPong(
                buildStepInputs(history.getDocument().preset.lesson[1], getPresetSettings(history)).settings)
                .court.height,
            180);
        history.applyDragAction(makeSettingsAction("court.height=170"), 0);
        QVERIFY(history.getDocument().preset.lesson == makeSamplePreset().lesson);
        history.undoAction(0);
        QVERIFY(history.getDocument().preset == makeSamplePreset());
        QVERIFY(!history.canUndo());
    }

    void mergesSettingsEditsAtEarlierTick()
    {
        UndoHistory history(createDocument(makeSamplePreset()));
        history.extendToTick(300);
        history.applyAction(makeSettingsAction("right.bias=0.3"), 300);
        history.applyAction(makeSettingsAction("right.speed=3"), 100);
        QVERIFY(getActiveSettings(history, 100) == getPresetSettings(history));
        QVERIFY(getPresetSettings(history).right.bias == 0.3);
        QVERIFY(getPresetSettings(history).right.speed == 3);

        history.applyAction(RestoreArchivedRecording{0}, 100);
        QVERIFY(castToPong(history.getDocument().getEffectiveSettings()).right.bias == 0.3);
        QVERIFY(castToPong(history.getDocument().getEffectiveSettings()).right.speed == 2);
        QVERIFY(getPresetSettings(history).right.speed == 3);
    }

    void removesStartPlacementOnUndo()
    {
        UndoHistory history(createDocument(makeSamplePreset()));
        simulateHumanMatch(history, 40);
        history.applyAction(makeSettingsAction("start.ball=50,50"), 40);
        QVERIFY(getPresetSettings(history).startPlacement);
        history.undoAction(40);
        QVERIFY(history.getDocument().preset == makeSamplePreset());
    }

    void preservesRecordingAfterUndoingTitleEdit()
    {
        UndoHistory history(createDocument(makeSamplePreset()));
        history.applyAction(SetTitleAndSummary{"Other", ""}, 0);
        simulateHumanMatch(history, 900);
        history.undoAction(900);
        QCOMPARE(history.getDocument().preset.title, "Sleepy");
        QVERIFY(history.getDocument().mainRecording.timeline.getEndTick() == 900);
        QVERIFY(history.getDocument().mainRecording.resumeTick == 900);
    }

    void archivesRecordingAfterUndoingSettingsEdit()
    {
        UndoHistory history(createDocument(makeSamplePreset()));
        history.applyAction(makeSettingsAction("right.bias=0.3"), 0);
        simulateHumanMatch(history, 900);
        history.undoAction(900);
        history.applyAction(makeSettingsAction("right.bias=0.1"), 0);
        QCOMPARE(history.getDocument().archivedRecordings.at(0)->timeline.getEndTick(), 900);
    }

    void retainsReplayAsFirstRecordingAcrossActions()
    {
        const Recording fullRecording{.timeline = simulateTimeline(resolveSettings(makeSamplePreset()), 5000),
                                      .isFromReplay = true};
        UndoHistory history(createDocument(makeSamplePreset(), {fullRecording}));
        for (const Action& action : std::vector<Action>{GoToStep{1}, SetStepField{&LessonStep::text, "New"},
                                                        makeSettingsAction("right.speed=3"),
                                                        AddBookmark{"here"}, GoToStep{0}, RestartGame{}}) {
            history.applyAction(action, 0);
            history.extendToTick(73);
            QVERIFY(history.getDocument().collectRecordings().front() == fullRecording);
        }
    }

    void preservesDocumentOnRejectedAction()
    {
        UndoHistory history(createDocument(makeSamplePreset()));
        VERIFY_CONTAINS_ALL(
            captureInputError([&] { history.applyAction(makeSettingsAction("court.height=20"), 0); }),
            "taller");
        VERIFY_CONTAINS_ALL(captureInputError([&] { history.applyAction(SetTitleAndSummary{"", ""}, 0); }),
                            "empty");
        QVERIFY(history.getDocument() == createDocument(makeSamplePreset()));
        QVERIFY(!history.canUndo());
    }

    void preservesActiveStepOnReload()
    {
        UndoHistory history(createDocument(makeSamplePreset()));
        history.applyAction(GoToStep{2}, 0);
        Preset extendedPreset = makeSamplePreset();
        extendedPreset.lesson.insert(extendedPreset.lesson.begin(), {.text = "New"});
        history.applyAction(ReloadDocument{extendedPreset}, 0);
        QCOMPARE(history.getDocument().getStepNumber(), 3);
        history.undoAction(0);
        QVERIFY(history.getDocument().preset == makeSamplePreset());
    }

    void reproducesSourceFrameFromCapturedStep()
    {
        for (Seed seed = 0; seed < 40; ++seed) {
            UndoHistory history(createDocument(makeSamplePreset()));
            RandomActionDriver generator(seed, history);
            for (int actionIndex = 0; actionIndex < 30; ++actionIndex) {
                generator.applyRandomAction(true);
                const AnySettings preset = resolveSettings(history.getDocument().preset);
                const AnyTimeline& activeTimeline = history.getDocument().getActiveRecording().timeline;
                const LessonStep step =
                    makeStepAtTick(activeTimeline.getInputs(), generator.getTick(), preset);
                const AnyFrame replayedFrame =
                    simulateTimeline(buildStepInputs(step, preset), generator.getTick())
                        .computeFrame(generator.getTick());
                QCOMPARE(castToPong(replayedFrame).computeHash(),
                         castToPong(activeTimeline.computeFrame(generator.getTick())).computeHash());
            }
        }
    }

    /// `UndoHistory::undoAction` does not always restore the recording's end tick or the active step, so
    /// `hasSameUserData` ignores both.
    void roundTripsRandomActionsThroughUndoAndRedo()
    {
        const auto hasSameUserData = [](const Document& actual, const Document& expected) {
            return actual.preset == expected.preset &&
                   actual.archivedRecordings == expected.archivedRecordings &&
                   actual.mainRecording.bookmarks == expected.mainRecording.bookmarks &&
                   actual.mainRecording.timeline.getInputs() == expected.mainRecording.timeline.getInputs();
        };
        for (Seed seed = 0; seed < 100; ++seed) {
            const Document initialDocument = createDocument(
                seed % 5 == 0 ? Preset{.title = "Ship", .game = "shooter"} : makeSamplePreset());
            UndoHistory history(initialDocument);
            RandomActionDriver generator(seed, history);
            for (int actionIndex = 0; actionIndex < 40; ++actionIndex)
                generator.applyRandomAction(false);
            const Document finalDocument = history.getDocument();
            QVERIFY(!hasSameUserData(finalDocument, initialDocument));

            while (history.canUndo())
                history.undoAction(0);
            QVERIFY2(hasSameUserData(history.getDocument(), initialDocument),
                     qPrintable(QString::number(seed)));
            QVERIFY2(!history.getDocument().hasUncommittedSessionChanges(),
                     qPrintable(QString::number(seed)));
            while (history.canRedo())
                history.redoAction(0);
            QVERIFY2(hasSameUserData(history.getDocument(), finalDocument),
                     qPrintable(QString::number(seed)));
            QVERIFY2(history.getDocument().getEffectiveSettings() == finalDocument.getEffectiveSettings(),
                     qPrintable(QString::number(seed)));
        }
    }

    void preservesHumanRecordingsAcrossUndo()
    {
        for (Seed seed = 0; seed < 60; ++seed) {
            UndoHistory history(createDocument(makeSamplePreset()));
            RandomActionDriver generator(seed, history);
            for (int actionIndex = 0; actionIndex < 25; ++actionIndex)
                generator.applyRandomAction(true);
            const std::vector<Recording> initialRecordings = history.getDocument().collectRecordings();
            while (history.canUndo())
                history.undoAction(0);
            QVERIFY(history.getDocument().preset == makeSamplePreset());
            for (const Recording& match : initialRecordings) {
                const auto containsMatchInput = [&](const Recording& recording) {
                    return recording.extendsControlSequence(match);
                };
                QVERIFY2(
                    !match.hasHumanInput() ||
                        std::ranges::any_of(history.getDocument().collectRecordings(), containsMatchInput),
                    qPrintable(QString::number(seed)));
            }
        }
    }
};

QTEST_GUILESS_MAIN(DocumentTest)

} // namespace document_test

#include "document_test.moc"
