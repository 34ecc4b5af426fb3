#include "core/parameters/parameter_table.h"

namespace ponglab {

InputError makeConflictError(const ParameterConflict& conflict, std::span<const Assignment> assignments)
{
    for (const std::string_view key : conflict.keys) {
        if (const Assignment* assignment = findAssignment(assignments, key))
            return InputError(conflict.message, assignment->getLocation());
    }
    return InputError(conflict.message);
}

} // namespace ponglab
