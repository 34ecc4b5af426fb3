#include "app/platform/memory_limit.h"

#include "core/base/error.h"
#include "core/base/memory_check.h"

#include <QDeadlineTimer>

#ifdef Q_OS_WASM
#include <emscripten/heap.h>
#include <malloc.h>
#include <unistd.h>
#endif

namespace ponglab::platform {

void installMemoryLimit()
{
#ifdef Q_OS_WASM
    setMemoryCheck([] {
        // `mallinfo()` walks the heap, so it runs only if the heap has grown past `limit`, and at intervals.
        const std::size_t limit = emscripten_get_heap_max() / 3 * 2;
        thread_local QDeadlineTimer nextCheck(0);
        if (reinterpret_cast<std::size_t>(sbrk(0)) < limit || !nextCheck.hasExpired())
            return;
        if (static_cast<std::size_t>(mallinfo().uordblks) >= limit)
            throw OperationError(
                makeMessage("this needs more than the {limit} MB of memory that Pong Lab has in a "
                            "browser; open another preset to free it, or use the installed program",
                            {{"limit", emscripten_get_heap_max() >> 20}}));
        nextCheck.setRemainingTime(50);
    });
#endif
}

} // namespace ponglab::platform
