#pragma once

#include "app/export/clip.h"

namespace ponglab {

/// Renders `clip` from `timeline`, writes it to `output` as a looping GIF, and reports progress to `job`.
/// Returns the frame count after identical consecutive frames are merged. Throws `InputError` if
/// `validateGifDuration()` rejects `clip`, and `WriteError` if a write fails.
int writeGif(QIODevice& output, const AnyTimeline& timeline, const Clip& clip, JobContext& job);

} // namespace ponglab
