#pragma once

#include "app/engine/replay_stream.h"

namespace ponglab {

/// Writes and reads the `Decisions` of game `G` in a replay. Each game provides one instance through an
/// overload of `getReplayCodec()`.
template <class G>
struct ReplayCodec {
    void (*writeDecisions)(ReplayWriter&, const typename G::Decisions&);
    void (*readDecisions)(ReplayReader&, typename G::Decisions&);
};

} // namespace ponglab
