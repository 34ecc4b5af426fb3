#pragma once

#include <functional>

namespace ponglab {

[[nodiscard]] bool isMainThread();

/// Runs `function` on the main thread, blocks until it returns, and rethrows any exception that it throws. A
/// call from a worker thread requires the main event loop, and throws `std::future_error` if the
/// `QCoreApplication` is destroyed before `function` runs.
void runOnMainThread(std::function<void()> function);

} // namespace ponglab
