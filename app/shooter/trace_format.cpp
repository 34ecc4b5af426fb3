#include "app/shooter/trace_format.h"

#include "app/engine/csv_cells.h"

namespace ponglab::shooter {
namespace {

void appendTraceCells(std::string& row, const Frame& frame)
{
    const World& world = frame.match.world;
    row += world.isGameOver() ? ",over" : ",play";
    appendNumberCells(row, {world.shipPosition.x, world.shipPosition.y, double(world.lifeCount),
                            double(world.score), double(world.bullets.size())});
}

} // namespace

const TraceFormat<Game>& getTraceFormat(Game /*game*/)
{
    static const TraceFormat<Game> format{
        .columns = "tick,state,ship_x,ship_y,lives,score,shots",
        .appendCells = appendTraceCells,
        .getAttackFamilies =
            [](const Settings& settings) { return getFamilyNames().first(settings.director.familyCount); },
        .findDirector = [](const Frame& frame) { return &frame.match.director; },
    };
    return format;
}

} // namespace ponglab::shooter
