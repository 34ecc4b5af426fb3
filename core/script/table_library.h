#pragma once

#include "core/script/library_host.h"

#include <span>

namespace ponglab::script {

[[nodiscard]] std::span<const LibraryEntry> getTableLibraryEntries();

} // namespace ponglab::script
