#include "core/pong/match/game.h"

#include "core/engine/timeline_impl.h"

namespace ponglab::pong {

std::vector<Metric> Game::getAllMetrics()
{
    std::vector<Metric> metrics = getActiveMetrics({});
    metrics.append_range(director::makeMetrics(directorFamilyNames));
    return metrics;
}

} // namespace ponglab::pong

static_assert(ponglab::IsGame<ponglab::pong::Game>);
template class ponglab::Timeline<ponglab::pong::Game>;
