#include "tests/pinned_inputs.h"

namespace determinism_test {

/// `computeTimelineHash` must not depend on the compiler or optimization level. CI builds this test with GCC
/// and Clang, at `-O0` and at `-O3 -march=native`.
class DeterminismTest : public QObject {
    Q_OBJECT

    // `pinnedPongHash` and `pinnedShooterHash` may change with the opponent code. The hashes of released
    // replays, in replay_test.cpp, must never change.
    static constexpr std::uint64_t pinnedPongHash = 0x9d1e23b4aa85fe49;
    static constexpr std::uint64_t pinnedShooterHash = 0x56cf3fb127ac9a0d;

private slots:
    void reproducesPinnedPongHash()
    {
        QCOMPARE(computeTimelineHash(simulateTimeline(makePinnedPongInputs(), pinnedTickCount)),
                 pinnedPongHash);
    }

    void reproducesPinnedShooterHash()
    {
        QCOMPARE(computeTimelineHash(simulateTimeline(makePinnedShooterInputs(), pinnedTickCount)),
                 pinnedShooterHash);
    }

    void producesIdenticalFramesForSameSeed()
    {
        QVERIFY(simulateTimeline(makeAutoplaySettings(), 200).getLastFrame() ==
                simulateTimeline(makeAutoplaySettings(), 200).getLastFrame());
        QVERIFY(simulateTimeline(makeAutoplaySettings(), 200).getLastFrame().computeHash() !=
                simulateTimeline(makeAutoplaySettings("seed=2"), 200).getLastFrame().computeHash());
    }
};

QTEST_GUILESS_MAIN(DeterminismTest)

} // namespace determinism_test

#include "determinism_test.moc"
