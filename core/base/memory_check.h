#pragma once

// A browser tab has a fixed amount of memory, and Qt cannot recover from a failed allocation. Work whose
// memory grows therefore calls `throwIfMemoryIsLow()` at intervals.

namespace ponglab {

/// A thread-safe function that throws `OperationError` if the memory in use has reached a limit.
using MemoryCheck = void (*)();

/// Installs `check`, which may be null. This function is thread-safe.
void setMemoryCheck(MemoryCheck check);

/// Calls the installed `MemoryCheck`, if any.
void throwIfMemoryIsLow();

} // namespace ponglab
