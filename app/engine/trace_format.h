#pragma once

#include "core/director/director.h"
#include "core/engine/timeline.h"

namespace ponglab {

/// The columns of a CSV trace of game `G`. Each game provides one instance through an overload of
/// `getTraceFormat()`.
template <class G>
struct TraceFormat {
    /// `columns` contains the comma-separated column names, without the director's. The first is "tick".
    std::string_view columns;
    /// `appendCells` appends a comma and a cell to `row` for each name in `columns` after the first.
    void (*appendCells)(std::string& row, const Frame<G>&);
    std::span<const std::string_view> (*getAttackFamilies)(const typename G::Settings&);
    /// `findDirector` returns null if its `Frame` argument has no director.
    const director::Director* (*findDirector)(const Frame<G>&);
};

} // namespace ponglab
