#pragma once

#include "core/base/random.h"
#include "core/director/director_settings.h"
#include "core/pong/rules/ball.h"
#include "core/script/script_io.h"

// The `ParameterTable` in match/parameters.cpp defines the labels, ranges and help texts of the numeric and
// enum members of `Settings`, except `startPlacement`.

namespace ponglab::pong {

struct Game;

enum class PlayerKind { Keys, Pointer, Computer };
enum class Predictor { Follow, Straight, OneBounce, Fold, Simulate, Script };
enum class IdlePosition { Current, Center };
enum class ReturnFamily { Center, Ends, FarCorner };
enum class BallShape { Square, Round };
enum class SpeedMode { AlongPath, Horizontal };
enum class ContactMode { Swept, Overlap };
enum class YAxisDirection { Down, Up };
/// Selects a blog post's own mathematics for the derivation. It does not affect the game.
enum class EquationStyle { Standard, BrowPong, RoundingTrap };

struct SideSettings {
    PlayerKind player = PlayerKind::Keys;
    Predictor predictor = Predictor::Fold;
    double bias = 0;
    double steepness = 0;
    double adjustChance = 0;
    int reactionDelayTicks = 0;
    double speed = 2;
    double paddleHeight = 24;
    IdlePosition idlePosition = IdlePosition::Current;
    ReturnFamily returnFamily = ReturnFamily::Center;

    /// `makeScriptAssignments()` stores a source that fails the smoke test in `draftScript` and leaves
    /// `script` unchanged. For a source that passes, it sets `script` and clears `draftScript`.
    script::Script script{};
    script::Script draftScript{};

    SharedValue<std::string> name{};

    bool operator==(const SideSettings&) const = default;
};

struct CourtSettings {
    double width = 320;
    double height = 180;
    double wallThickness = 2;
    double paddleInset = 10;
    double paddleWidth = 4;

    bool operator==(const CourtSettings&) const = default;
};

struct BallSettings {
    double size = 4;
    BallShape shape = BallShape::Square;
    double serveSpeed = 2;
    double speedGain = 0.25;
    double maxSpeed = 5;
    SpeedMode speedMode = SpeedMode::AlongPath;

    bool operator==(const BallSettings&) const = default;
};

struct RuleSettings {
    ContactMode contactMode = ContactMode::Swept;
    double returnAngle = 60;
    int angleStepCount = 0;
    double serveAngle = 30;
    int winningScore = 7;

    bool operator==(const RuleSettings&) const = default;
};

struct ViewSettings {
    YAxisDirection yAxis = YAxisDirection::Down;
    EquationStyle equationStyle = EquationStyle::Standard;

    bool operator==(const ViewSettings&) const = default;
};

struct Placement {
    Ball ball;
    PerSide<double> paddleYs;

    bool operator==(const Placement&) const = default;
};

struct Settings {
    using Game = pong::Game;

    Seed seed = 1;
    SideSettings left;
    SideSettings right;
    CourtSettings court;
    BallSettings ball;
    RuleSettings rules;
    ViewSettings view;
    DirectorSettings director;
    /// If `startPlacement` is set, `createWorld()` starts play from it instead of from a serve.
    std::optional<Placement> startPlacement;

    bool operator==(const Settings&) const = default;

    [[nodiscard]] const SideSettings& operator[](Side side) const
    {
        return side == Side::Left ? left : right;
    }
    [[nodiscard]] SideSettings& operator[](Side side) { return side == Side::Left ? left : right; }
    [[nodiscard]] bool isComputer(Side side) const { return (*this)[side].player == PlayerKind::Computer; }
    [[nodiscard]] bool usesScript(Side side) const
    {
        return isComputer(side) && (*this)[side].predictor == Predictor::Script;
    }
    [[nodiscard]] bool isAutoplay() const { return isComputer(Side::Left) && isComputer(Side::Right); }
    [[nodiscard]] bool hasDirector() const { return director.isEnabled && isComputer(Side::Right); }
};

} // namespace ponglab::pong
