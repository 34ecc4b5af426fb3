#include "core/director/parameters.h"
#include "core/shooter/attack_families.h"
#include "core/shooter/game.h"

namespace ponglab::shooter {
namespace {

using ParameterDefinitions = ParameterTable<Settings>::Definitions;

// clang-format off
ParameterDefinitions makeShipDefinitions()
{
    const auto ship = &Settings::ship;
    return {
        {makeMemberAccessor(ship, &ShipSettings::pilot),
         {.key = "ship.pilot", .label = markForTranslation("Pilot"),
          .help = markForTranslation("Who flies. The camper sits still, the roamer wanders without looking, and the dodger watches the bullets."),
          .choices = {markForTranslation("keys"), markForTranslation("camper"), markForTranslation("roamer"), markForTranslation("dodger")}, .selectsPlayerType = true}},
        {makeMemberAccessor(ship, &ShipSettings::speed),
         {.key = "ship.speed", .label = markForTranslation("Ship speed"),
          .help = markForTranslation("How far the ship moves in one tick."),
          .unit = markForTranslation("per tick"), .allowedRange = {0, 10}, .sliderRange = {1, 6}, .step = 0.1}},
        {makeMemberAccessor(ship, &ShipSettings::lifeCount),
         {.key = "ship.lives", .label = markForTranslation("Lives"),
          .help = markForTranslation("How many hits end a game."),
          .unit = markForTranslation("lives"), .allowedRange = {1, 99}, .sliderRange = {1, 9}}},
        {makeMemberAccessor(ship, &ShipSettings::nearMissRadius),
         {.key = "ship.near_miss", .label = markForTranslation("Near-miss radius"),
          .help = markForTranslation("A bullet that comes this close and flies on is a near-miss. One within 10 is a hit."),
          .unit = markForTranslation("units"), .allowedRange = {10, 200}, .sliderRange = {10, 80}}},
    };
}

ParameterDefinitions makeDirectorDefinitions()
{
    const auto familyCount = double(getAttackFamilies().size());
    std::vector<std::string_view> riggedChoices{markForTranslation("nothing")};
    riggedChoices.insert(riggedChoices.end(), getFamilyNames().begin(), getFamilyNames().end());
    return {
        {makeMemberAccessor(&Settings::director, &DirectorSettings::familyCount),
         {.key = "director.families", .label = markForTranslation("Families"),
          .help = markForTranslation("How many kinds of attack it has: arc, aimed, spiral, pincer, and as a fifth, wall."),
          .unit = markForTranslation("of attack"), .allowedRange = {1, familyCount}, .sliderRange = {1, familyCount}}},
        {makeMemberAccessor(&Settings::director, &DirectorSettings::riggedFamilyNumber),
         {.key = "director.rigged", .label = markForTranslation("Rigged for"),
          .help = markForTranslation("A test of the bandit. This family's reward is 0.7 to 0.9, and the others' 0.1 to 0.3, whatever the pilot does."),
          .choices = riggedChoices}},
        {makeMemberAccessor(&Settings::director, &DirectorSettings::accuracyWeight),
         {.key = "director.accuracy_weight", .label = markForTranslation("Accuracy weight"),
          .help = markForTranslation("How much of the performance is the share of the ship's bolts that land."),
          .allowedRange = {0, 1}, .sliderRange = {0, 1}, .step = 0.05}},
        {makeMemberAccessor(&Settings::director, &DirectorSettings::rowCount),
         {.key = "director.rows", .label = markForTranslation("Grid rows"),
          .help = markForTranslation("How finely the heat map is cut from top to bottom."),
          .unit = markForTranslation("cells"), .allowedRange = {1, 20}, .sliderRange = {1, 16}}},
    };
}
// clang-format on

} // namespace

const ParameterTable<Settings>& Game::getParameterTable()
{
    static const ParameterTable<Settings> table(
        name, [](const Settings& settings) { return director::findConflict(settings.director); },
        {{markForTranslation("Rules"), {makeSeedParameterDefinition<Settings>()}},
         {markForTranslation("Ship"), makeShipDefinitions()},
         {markForTranslation("Director"), director::makeParameterDefinitions<Settings>()},
         {markForTranslation("Director"), makeDirectorDefinitions()}});
    return table;
}

} // namespace ponglab::shooter
