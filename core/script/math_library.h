#pragma once

#include "core/script/library_host.h"

#include <span>

namespace ponglab::script {

/// Returns the entries of the `math` table.
[[nodiscard]] std::span<const LibraryEntry> getMathEntries();

} // namespace ponglab::script
