#include "app/games/game_renderers.h"
#include "core/script/interpreter.h"
#include "tests/file_support.h"
#include "tests/pinned_inputs.h"

namespace script_replay_test {

/// script-old-library.ponglab is from a release whose script library deviated from Lua 5.4, and both of its
/// scripts depend on those deviations. That file and `releasedHash` must never change.
class ScriptReplayTest : public QObject {
    Q_OBJECT

    static constexpr std::uint64_t releasedHash = 0x127ca5be1dc79ffb;
    static constexpr Tick releasedTickCount = 900;

    /// The tick of the first `Event::Serve`, on which both scripts are invoked with `ball.y` = 90.
    static constexpr Tick serveTick = 30;

    /// Loads script-old-library.ponglab. Throws `InputError` if a recomputed state hash differs from the
    /// stored hash.
    static AnyTimeline loadReleasedTimeline()
    {
        return openRecording(getProjectPath("tests/data/script-old-library.ponglab")).timeline;
    }

    static script::ExecutionTrace rerunLastInvocation(const pong::Frame& frame, Side side)
    {
        return script::traceScript(frame.settings[side].script,
                                   frame.match.scriptRuntimes[side].lastInput.value());
    }

private slots:
    void reproducesRecordedHashes()
    {
        const AnyTimeline timeline = loadReleasedTimeline();
        QCOMPARE(timeline.getEndTick(), releasedTickCount);
        QCOMPARE(computeTimelineHash(timeline), releasedHash);
    }

    void producesDifferentHashWithCurrentLibrary()
    {
        QCOMPARE_NE(
            computeTimelineHash(simulateTimeline(loadReleasedTimeline().getInputs(), releasedTickCount)),
            releasedHash);
    }

    /// The left script sets `aim` to the sum of `ball.y`, the iteration count of a `pairs` loop and the
    /// length of a `table.concat` result.
    void preservesRecordedDecisionWhenRerunDiffers()
    {
        const pong::Frame frame = castToPong(loadReleasedTimeline().computeFrame(serveTick));
        QCOMPARE(frame.match.decisions[Side::Left].prediction, 90.0 + 2 + 7);
        QVERIFY(*frame.match.scriptRuntimes[Side::Left].scriptState.memory ==
                (script::MemoryEntries{{"text", "2"}}));
        QCOMPARE(rerunLastInvocation(frame, Side::Left).output.aim.value_or(0), 90.0 + 1 + 3);
    }

    /// The `Side::Right` script calls `table.remove(t, 0)` on line 2, which the current library rejects.
    void preservesRecordedDecisionWhenRerunFails()
    {
        const pong::Frame frame = castToPong(loadReleasedTimeline().computeFrame(serveTick));
        QCOMPARE(frame.match.decisions[Side::Right].prediction, 101.0);
        QVERIFY(!frame.match.scriptRuntimes[Side::Right].scriptState.hasFailed);
        const script::Diagnostic diagnostic =
            rerunLastInvocation(frame, Side::Right).diagnostic.value_or(script::Diagnostic{});
        VERIFY_CONTAINS_ALL(QString::fromStdString(formatDiagnostic(diagnostic).formatTranslatedText()),
                            "line 2|position out of bounds");
    }

    void displaysRecordedPredictionInDerivation()
    {
        const QString derivationText = formatDerivationAsText(
            buildFrameDerivation(loadReleasedTimeline().computeFrame(serveTick), RenderOptions{}));
        VERIFY_CONTAINS_ALL(derivationText, "p = 101");
        QVERIFY2(!derivationText.contains("Error"), qPrintable(derivationText));
    }

    void usesCurrentLibraryAfterTruncatingInputs()
    {
        AnyTimeline timeline = loadReleasedTimeline();
        timeline.truncateInputs(serveTick);
        timeline.extendToTick(serveTick + 20);
        QVERIFY(castToPong(timeline.computeFrame(serveTick + 20))
                    .match.scriptRuntimes[Side::Right]
                    .scriptState.hasFailed);
    }
};

QTEST_GUILESS_MAIN(ScriptReplayTest)

} // namespace script_replay_test

#include "script_replay_test.moc"
