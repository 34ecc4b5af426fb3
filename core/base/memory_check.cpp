#include "core/base/memory_check.h"

#include <atomic>

namespace ponglab {
namespace {

std::atomic<MemoryCheck> installedMemoryCheck;

} // namespace

void setMemoryCheck(MemoryCheck check)
{
    installedMemoryCheck = check;
}

void throwIfMemoryIsLow()
{
    if (const MemoryCheck check = installedMemoryCheck)
        check();
}

} // namespace ponglab
