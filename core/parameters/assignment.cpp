#include "core/parameters/assignment.h"

#include "core/base/text.h"

namespace ponglab {

Assignment parseAssignment(std::string_view text)
{
    const std::size_t separatorIndex = text.find('=');
    if (separatorIndex == std::string_view::npos)
        throw InputError(makeMessage("found {text}, but it must be KEY=VALUE, such as right.bias=0.1",
                                     {{"text", quoteText(text)}}));
    return {std::string(trimWhitespace(text.substr(0, separatorIndex))),
            std::string(trimWhitespace(text.substr(separatorIndex + 1)))};
}

const Assignment* findAssignment(std::span<const Assignment> assignments, std::string_view key)
{
    const auto found = std::ranges::find(assignments, convertToId(key), [](const Assignment& assignment) {
        return convertToId(assignment.key);
    });
    return found == assignments.end() ? nullptr : &*found;
}

Assignments mergeAssignments(Assignments base, std::span<const Assignment> overrides)
{
    for (const Assignment& assignment : overrides) {
        if (const auto existing = std::ranges::find(base, assignment.key, &Assignment::key);
            existing != base.end())
            *existing = assignment;
        else
            base.push_back(assignment);
    }
    return base;
}

} // namespace ponglab
