#pragma once

#include "app/jobs/job_context.h"
#include "core/document/any_timeline.h"

class QIODevice;

namespace ponglab {

/// Writes a CSV header and one row for each tick in `range` to `output`, and reports progress to `job`. Ticks
/// after the end of `timeline` are simulated without modifying `timeline`. Throws `WriteError` if a write
/// fails.
void writeTrace(QIODevice& output, const AnyTimeline& timeline, TickRange range, JobContext& job);

} // namespace ponglab
