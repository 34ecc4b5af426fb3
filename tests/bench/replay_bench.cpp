// Measures the time and memory that `openDocument` needs for a replay, the seek time of `computeFrame`, and
// the time of `compareShots`. Usage: replay_bench FILE LABEL
#include "app/files/document_io.h"
#include "core/experiment/shot_comparison.h"
#include "tests/bench/measurement.h"

using namespace ponglab;

int main(int argc, char** argv)
{
    if (argc != 3)
        return 2;
    const double initialMegabytes = getPeakMemoryMegabytes();
    QElapsedTimer timer;
    timer.start();
    const LoadedDocument loadedDocument = openDocument(argv[1]);
    const double loadMilliseconds = double(timer.nsecsElapsed()) / 1e6;

    const AnyTimeline& timeline = loadedDocument.document.getActiveRecording().timeline;

    // `computeFrame` resimulates the most ticks for the last tick before a multiple of `checkpointInterval`
    // (240 ticks). Taking the minimum of 3 runs reduces noise.
    double maxSeekMilliseconds = 0;
    for (Tick tick = 239; tick < timeline.getEndTick(); tick += 2400) {
        const auto measureSeek = [&] {
            return measureElapsedMilliseconds([&] { std::ignore = timeline.computeFrame(tick); });
        };
        maxSeekMilliseconds =
            std::max(maxSeekMilliseconds, std::min({measureSeek(), measureSeek(), measureSeek()}));
    }
    std::printf("  %-40s open %6.0f ms   slowest seek %5.3f ms   memory +%4.0f MB\n", argv[2],
                loadMilliseconds, maxSeekMilliseconds, getPeakMemoryMegabytes() - initialMegabytes);

    if (const pong::Timeline* pongTimeline = timeline.getGameTimeline<pong::Game>()) {
        const Assignments overrides(1, {"right.predictor", "straight"});
        std::size_t shotCount = 0;
        const auto measureComparison = [&] {
            return measureElapsedMilliseconds(
                [&] { shotCount = compareShots(*pongTimeline, overrides, timeline.getEndTick()).size(); });
        };
        const double milliseconds = std::min({measureComparison(), measureComparison(), measureComparison()});
        std::printf("  %-40s comparing %zu shots %4.0f ms\n", "", shotCount, milliseconds);
    }
}
