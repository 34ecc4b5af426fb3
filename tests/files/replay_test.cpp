#include "app/files/replay.h"
#include "tests/file_support.h"
#include "tests/pinned_inputs.h"

#include <QCryptographicHash>

namespace replay_test {

class ReplayTest : public QObject {
    Q_OBJECT

    static QByteArray encodeReplay(const Replay& replay) { return serializeReplay(replay); }

    static Replay decodeReplay(QByteArray bytes)
    {
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        return getValueOrThrow(readReplay(buffer));
    }

    static Replay makeTestReplay(const AnyInputs& inputs, Tick tickCount)
    {
        Preset preset{.title = "Title", .game = inputs.settings.getGameName()};
        setPresetSettings(preset, inputs.settings);
        return {preset, {{simulateTimeline(inputs, tickCount), {{3, "déjà <b>vu"}}}}};
    }

private slots:
    void initTestCase() { QVERIFY(isRequestedLocaleActive()); }

    /// `releasedPongHash`, `releasedShooterHash`, `releasedScriptHash` and the .ponglab files in tests/data
    /// must never change.
    void reproducesHashesOfReleasedReplays()
    {
        constexpr std::uint64_t releasedPongHash = 0x9d1e23b4aa85fe49;
        constexpr std::uint64_t releasedShooterHash = 0x56cf3fb127ac9a0d;
        constexpr std::uint64_t releasedScriptHash = 0x699bacb508ecd787;
        for (const int format : {1, 2}) {
            const auto computeReplayFileHash = [&](const char* game) {
                return computeTimelineHash(
                    openRecording(
                        getProjectPath(QString("tests/data/%1-format-%2.ponglab").arg(game).arg(format)))
                        .timeline);
            };
            QCOMPARE(computeReplayFileHash("pong"), releasedPongHash);
            QCOMPARE(computeReplayFileHash("shooter"), releasedShooterHash);
        }

        // Replay format 2 adds support for multiple `recordings` and for script memory.
        const Replay replay = decodeReplay(readFileBytes(getProjectPath("tests/data/pong-format-2.ponglab")));
        QVERIFY(replay.preset.lesson.size() == 7);
        QVERIFY(replay.recordings.size() == 2);
        QCOMPARE(replay.recordings[0].bookmarks.at(0).name, "déjà vu");
        QCOMPARE(computeTimelineHash(replay.recordings[1].timeline), releasedScriptHash);
    }

    void restoresTickViewAndComparisonOfFormat3Sample()
    {
        const Replay replay = decodeReplay(readFileBytes(getProjectPath("tests/data/pong-format-3.ponglab")));
        const Recording& recording = replay.recordings.front();
        QCOMPARE(computeTimelineHash(recording.timeline), 9924552145267885826U);
        QCOMPARE(recording.resumeTick, 984);
        QVERIFY(recording.comparison == (Comparison{parseTestAssignments("right.predictor=simulate"), 930,
                                                    Side::Right, ComparisonLayout::Overlay}));
        QVERIFY(replay.view ==
                (ReplayView{{"aim", "angles", "landing", "miss", "path", "prediction"}, 0.5, "over-time"}));
    }

    void roundTripsRandomReplays()
    {
        for (Seed seed = 0; seed < 60; ++seed) {
            const std::string_view game = seed % 4 == 0 ? "shooter" : "pong";
            AnyInputs inputs{.settings = generateRandomSettings(seed, game),
                             .controls = generateRandomControls(seed, 1000)};
            inputs.edits.putValue(400, {makeSettings(game == "pong" ? "start.velocity=3,1" : "",
                                                     generateRandomSettings(seed + 99, game)),
                                        game == "pong"});
            Replay replay = makeTestReplay(inputs, 1000);
            replay.recordings.push_back({simulateTimeline(generateRandomSettings(seed + 5, game), 200)});
            replay.recordings[0].resumeTick = static_cast<Tick>(seed);
            if (seed % 3 == 0) {
                replay.recordings[0].comparison = {parseTestAssignments("director.chooser=ucb1"), 7,
                                                   game == "pong" ? std::optional(Side(seed % 2))
                                                                  : std::nullopt,
                                                   ComparisonLayout(seed % 2)};
                replay.view = {{"grid", "heat"},
                               0.5,
                               seed % 2 == 0 ? std::optional<std::string>("values") : std::nullopt};
            }

            const Replay decodedReplay = decodeReplay(encodeReplay(replay));
            QVERIFY(decodedReplay == replay);
            QCOMPARE(decodedReplay.recordings[0].resumeTick, static_cast<Tick>(seed));
            QVERIFY(decodedReplay.recordings[0].timeline.computeFrame(1000) ==
                    replay.recordings[0].timeline.computeFrame(1000));
        }
    }

    void matchesContinuousSimulationAfterTruncatingInputs()
    {
        for (const AnySettings& settings : {loadPresetSettings("zero-player-standard"),
                                            AnySettings(makeShooterSettings("ship.pilot=dodger"))}) {
            AnyTimeline timeline =
                decodeReplay(encodeReplay(makeTestReplay(AnyInputs{settings}, 1000))).recordings[0].timeline;
            timeline.truncateInputs(613);
            timeline.extendToTick(3000);
            QVERIFY(timeline.computeFrame(3000) == simulateTimeline(settings, 3000).computeFrame(3000));
        }
    }

    void detectsTruncationAndCorruption()
    {
        const QByteArray originalBytes = encodeReplay(
            makeTestReplay(AnyTimeline(simulateTimeline(makePinnedPongInputs(), 0)).getInputs(), 300));
        for (qsizetype offset = 0; offset < originalBytes.size(); offset += 7) {
            VERIFY_CONTAINS_ALL(captureInputError([&] { return decodeReplay(originalBytes.left(offset)); }),
                                "truncated");
            QByteArray corruptBytes = originalBytes;
            corruptBytes[offset] = static_cast<char>(corruptBytes[offset] ^ 1);
            VERIFY_CONTAINS_ALL(captureInputError([&] { return decodeReplay(corruptBytes); }),
                                offset < 8 ? "not a Pong Lab replay" : "modified");
        }
        VERIFY_CONTAINS_ALL(
            captureInputError([&] { return decodeReplay(QByteArray(originalBytes).replace(8, 1, "\x04")); }),
            "newer");
    }

    void reportsInvalidFieldWithByteOffset()
    {
        AnyInputs inputs{Settings{}};
        inputs.controls.putValue(77, {.direction = {1, 0}});
        const QByteArray body = encodeReplay(makeTestReplay(inputs, 100)).chopped(checksumSize);
        const auto captureDecodeError = [](const QByteArray& bytes) {
            return captureInputError([&] {
                return decodeReplay(bytes + QCryptographicHash::hash(bytes, QCryptographicHash::Md5));
            });
        };
        // The last hash precedes 6 bytes: the tick, and the flags for a comparison and for a view.
        const qsizetype offset = body.indexOf(QByteArray::fromHex("4d00000001000000")) + 4;

        QCOMPARE(
            captureDecodeError(QByteArray(body).replace(offset, 1, "\x05")),
            QString("invalid replay data at byte %1: controls.direction is 5, expected -1 to 1").arg(offset));
        VERIFY_CONTAINS_ALL(captureDecodeError(QByteArray(body).replace(body.size() - 14, 8, "12345678")),
                            "hash mismatch at tick 100|expected|got");
        VERIFY_CONTAINS_ALL(captureDecodeError(body + "extra"),
                            QString("at byte %1|at byte %2").arg(body.size()).arg(body.size() + 5));
    }

    /// The checksum of `mutatedBytes` is recomputed, so that arbitrary field values reach `readReplay`.
    /// Decoding and simulating `mutatedBytes` must either succeed or throw `InputError`.
    void rejectsOrSimulatesEachMutatedReplay()
    {
        PcgGenerator random(1);
        int rejectedCount = 0;
        for (const AnyInputs& inputs :
             {AnyTimeline(simulateTimeline(makePinnedPongInputs(), 0)).getInputs(),
              AnyTimeline(simulateTimeline(makePinnedShooterInputs(), 0)).getInputs()}) {
            const QByteArray body = encodeReplay(makeTestReplay(inputs, 500)).chopped(16);
            for (int attemptIndex = 0; attemptIndex < 200; ++attemptIndex) {
                QByteArray mutatedBytes = body;
                mutatedBytes[body.size() - 1 -
                             qsizetype(random.generateBits() % (body.size() - body.indexOf("déjà")))] =
                    static_cast<char>(random.generateBits());
                mutatedBytes += QCryptographicHash::hash(mutatedBytes, QCryptographicHash::Md5);
                rejectedCount += captureInputError([&] {
                                     decodeReplay(mutatedBytes).recordings[0].timeline.extendToTick(900);
                                 }).isEmpty()
                                     ? 0
                                     : 1;
            }
        }
        QVERIFY(rejectedCount > 50);
    }
};

QTEST_GUILESS_MAIN(ReplayTest)

} // namespace replay_test

#include "replay_test.moc"
