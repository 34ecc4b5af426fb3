#include "app/export/trace.h"

#include "app/director/presentation.h"
#include "app/files/file_io.h"
#include "app/games/trace_formats.h"

namespace ponglab {

void writeTrace(QIODevice& output, const AnyTimeline& timeline, TickRange range, JobContext& job)
{
    constexpr std::size_t blockSize = std::size_t{64} * 1024;
    timeline.visitTimeline([&]<class G>(const Timeline<G>& gameTimeline) {
        const TraceFormat<G>& format = getTraceFormat(G{});
        // `families` is the largest set of attack families among the initial and edited settings that have a
        // director, so that every row has the same columns.
        director::FamilyNames families;
        const auto updateLargestFamilySet = [&](const typename G::Settings& settings) {
            if (settings.hasDirector() && format.getAttackFamilies(settings).size() > families.size())
                families = format.getAttackFamilies(settings);
        };
        updateLargestFamilySet(gameTimeline.getLog().inputs.settings);
        for (const auto& edit : gameTimeline.getLog().inputs.edits)
            updateLargestFamilySet(edit.value.settings);

        std::string text = std::string(format.columns) +
                           (families.empty() ? "" : director::makeTraceHeader(families)) + '\n';
        gameTimeline.visitFrames(range.firstTick, range.lastTick, [&](const Frame<G>& frame) {
            text += std::to_string(frame.getTick());
            format.appendCells(text, frame);
            if (!families.empty())
                director::appendTraceCells(text, format.findDirector(frame), families);
            text += '\n';
            if (text.size() >= blockSize) {
                job.reportProgress(double(frame.getTick() - range.firstTick) /
                                   std::max(1, range.lastTick - range.firstTick));
                writeAllBytes(output, text);
                text.clear();
            }
            return true;
        });
        writeAllBytes(output, text);
    });
}

} // namespace ponglab
