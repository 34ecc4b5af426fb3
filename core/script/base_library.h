#pragma once

#include "core/script/library_host.h"

#include <span>

namespace ponglab::script {

/// `proxyTargetField` names the metatable field in which a read-only proxy stores its underlying table.
/// `pairs` traverses that table.
inline constexpr const char* proxyTargetField = "target";

[[nodiscard]] std::span<const LibraryEntry> getBaseEntries();

} // namespace ponglab::script
