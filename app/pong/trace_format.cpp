#include "app/pong/trace_format.h"

#include "app/engine/csv_cells.h"

#include <utility>

namespace ponglab::pong {
namespace {

void appendTraceCells(std::string& row, const Frame& frame)
{
    constexpr std::array phaseCells = {",serve", ",play", ",over"};
    const Match& match = frame.match;
    const World& world = match.world;
    const auto [ball, paddleYs] = computePlacement(world, frame.settings, world.tick);
    row += phaseCells[std::to_underlying(world.phase)];
    appendNumberCells(row, {ball.position.x, ball.position.y, ball.velocity.x, ball.velocity.y,
                            paddleYs[Side::Left], paddleYs[Side::Right], double(world.score[Side::Left]),
                            double(world.score[Side::Right])});
    for (const Side side : bothSides) {
        const OpponentDecision& decision = match.decisions[side];
        if (frame.settings.isComputer(side) && decision.opponentState == OpponentState::Aiming)
            appendNumberCells(row, {decision.prediction, decision.getAim()});
        else
            row += ",,";
    }
    row += ',';
    if (match.lastMiss && world.events.hasFlag(Event::Miss))
        row += missCauseNames[static_cast<std::size_t>(match.lastMiss->cause)];
}

} // namespace

const TraceFormat<Game>& getTraceFormat(Game /*game*/)
{
    static const TraceFormat<Game> format{
        .columns = "tick,state,ball_x,ball_y,ball_vx,ball_vy,left_y,right_y,left_score,right_score,"
                   "left_prediction,left_aim,right_prediction,right_aim,miss",
        .appendCells = appendTraceCells,
        .getAttackFamilies = [](const Settings&) -> std::span<const std::string_view> {
            return directorFamilyNames;
        },
        .findDirector =
            [](const Frame& frame) {
                return frame.match.directorState ? &frame.match.directorState->director : nullptr;
            },
    };
    return format;
}

} // namespace ponglab::pong
