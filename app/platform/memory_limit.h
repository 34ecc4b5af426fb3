#pragma once

namespace ponglab::platform {

/// In a browser, installs a `MemoryCheck` that fails while a third of the memory is still free. A desktop has
/// no such limit.
void installMemoryLimit();

} // namespace ponglab::platform
