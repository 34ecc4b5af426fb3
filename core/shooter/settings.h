#pragma once

#include "core/base/random.h"
#include "core/director/director_settings.h"

// `Game::getParameterTable` in parameters.cpp defines the labels, ranges and help texts for `Settings`.

namespace ponglab::shooter {

struct Game;

enum class PilotKind { Keys, Camper, Roamer, Dodger };

struct ShipSettings {
    PilotKind pilot = PilotKind::Keys;
    double speed = 3;
    int lifeCount = 3;
    double nearMissRadius = 34;

    bool operator==(const ShipSettings&) const = default;
};

struct Settings {
    using Game = shooter::Game;

    Seed seed = 1;
    ShipSettings ship;
    DirectorSettings director;

    bool operator==(const Settings&) const = default;

    [[nodiscard]] bool isAutoplay() const { return ship.pilot != PilotKind::Keys; }
    [[nodiscard]] static bool hasDirector() { return true; }
};

} // namespace ponglab::shooter
