#pragma once

#include "app/export/paged_document.h"
#include "core/document/preset.h"

namespace ponglab {

/// Returns the slides for `preset` in the colors of `scheme`: a title slide, the `buildStillScenes()` of each
/// lesson step, and the steps' notes if `includeNotes` is true. Reports progress to `job`. Throws
/// `InputError` if `preset.lesson` is empty or a step is invalid.
[[nodiscard]] PagedDocument buildSlides(const Preset& preset, ColorScheme scheme, JobContext& job,
                                        bool includeNotes = false);

} // namespace ponglab
