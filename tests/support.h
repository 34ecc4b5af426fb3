#pragma once

#include "core/base/text.h"
#include "core/document/any_timeline.h"

#include <QTest>

#include <clocale>

using namespace ponglab;

// Most tests use the `pong` types, so `Settings`, `Event` and five others are available unqualified.
using pong::Ball, pong::Event, pong::Landing, pong::Placement, pong::Predictor, pong::Settings, pong::Side;
using PongInputs = GameInputs<pong::Settings>;
using ShooterInputs = GameInputs<shooter::Settings>;

/// Parses `changes`, a semicolon-separated list such as "right.bias=0.1; start.ball=20,30". Calls `qFatal` if
/// a non-empty entry does not contain exactly one '='.
inline Assignments parseTestAssignments(std::string_view changes)
{
    Assignments assignments;
    for (const std::string_view change : splitAndTrimText(changes, ';')) {
        const auto parts = splitAndTrimText(change, '=');
        if (parts.size() == 2)
            assignments.push_back({std::string(parts[0]), std::string(parts[1])});
        else if (!change.empty())
            qFatal("malformed assignment: %s, expected key=value", std::string(change).c_str());
    }
    return assignments;
}

template <class GameSettings = Settings>
GameSettings makeSettings(std::string_view changes, const GameSettings& base = {})
{
    return applyAssignments(base, parseTestAssignments(changes));
}

inline AnySettings makeSettings(std::string_view changes, const AnySettings& base)
{
    return base.copyWithAssignments(parseTestAssignments(changes));
}

inline Settings makeAutoplaySettings(std::string_view changes = "")
{
    return makeSettings(
        changes, makeSettings("left.player=computer; right.player=computer; left.bias=0.1; right.bias=0.1"));
}

inline shooter::Settings makeShooterSettings(std::string_view changes)
{
    return makeSettings<shooter::Settings>(changes);
}

template <class GameSettings>
auto simulateTimeline(const GameInputs<GameSettings>& inputs, Tick tickCount)
{
    Timeline<typename GameSettings::Game> timeline(inputs);
    timeline.recordFramesToTick(tickCount);
    return timeline;
}

template <class GameSettings>
auto simulateTimeline(const GameSettings& settings, Tick tickCount)
{
    return simulateTimeline(GameInputs<GameSettings>{settings}, tickCount);
}

inline AnyTimeline simulateTimeline(const AnyInputs& inputs, Tick tickCount)
{
    AnyTimeline timeline(inputs);
    timeline.extendToTick(tickCount);
    return timeline;
}

inline AnyTimeline simulateTimeline(const AnySettings& settings, Tick tickCount)
{
    return simulateTimeline(AnyInputs{settings}, tickCount);
}

inline Settings castToPong(const AnySettings& settings)
{
    return *settings.getGameSettings<pong::Game>();
}

inline pong::Frame castToPong(const AnyFrame& frame)
{
    return *frame.getGameFrame<pong::Game>();
}

template <class G>
Timeline<G> castTimeline(const AnyTimeline& timeline)
{
    return timeline.visitTimeline(
        []<class ActualGame>(const Timeline<ActualGame>& typedTimeline) -> Timeline<G> {
            if constexpr (std::is_same_v<ActualGame, G>)
                return typedTimeline;
            else
                throw std::logic_error("castTimeline: the timeline's game type differs from G");
        });
}

inline Ball computeFrameBall(const pong::Frame& frame)
{
    return computeBallState(frame.match.world, frame.settings, frame.time);
}

inline double computeFramePaddleY(const pong::Frame& frame, Side side)
{
    return computePaddleY(frame.match.world, frame.settings, side, frame.time);
}

template <class G>
std::vector<Tick> findEventTicks(const Timeline<G>& timeline, decltype(G::events.front().event) event)
{
    std::vector<Tick> ticks;
    timeline.visitFrames(0, timeline.getEndTick(), [&](const Frame<G>& frame) {
        if (frame.getTickEvents().hasFlag(event))
            ticks.push_back(frame.getTick());
        return true;
    });
    return ticks;
}

inline MatchStatistics runMatchBatch(const AnySettings& settings, std::int64_t firstMatchIndex,
                                     std::int64_t matchCount, bool hasFixedDuration)
{
    return settings.simulateMatches(firstMatchIndex, matchCount, hasFixedDuration);
}

inline bool isNear(double a, double b, double tolerance = 1e-9)
{
    return std::abs(a - b) <= tolerance;
}

/// Returns the message of the `InputError` that `callable` throws, or an empty string if it throws none.
template <class Callable>
QString captureInputError(Callable callable)
{
    try {
        callable();
    } catch (const InputError& error) {
        return QString::fromStdString(describeException(error));
    }
    return {};
}

/// Returns a failure description for the first entry of the '|'-separated `substrings` that `message` does
/// not contain, or an empty string if `message` contains every entry.
inline QString describeMissingSubstring(const QString& message, const QString& substrings)
{
    for (const QString& substring : substrings.split('|')) {
        if (!message.contains(substring))
            return QString("\"%1\" does not contain the expected substring \"%2\"").arg(message, substring);
    }
    return {};
}

#define VERIFY_CONTAINS_ALL(text, substrings) QCOMPARE(describeMissingSubstring(text, substrings), QString())

/// Returns false if `LC_ALL` requests de_DE but the decimal separator is not a comma. A locale that failed to
/// load would mask locale-dependent bugs.
inline bool isRequestedLocaleActive()
{
    return !qgetenv("LC_ALL").startsWith("de_DE") || std::localeconv()->decimal_point == std::string(",");
}

/// Returns valid settings for `game` ("pong" or "shooter"), generated from `seed`. Each parameter is
/// unchanged, at a bound of its range, or random. Skips assignments that throw `InputError`.
inline AnySettings generateRandomSettings(Seed seed, std::string_view game)
{
    PcgGenerator random(seed);
    AnySettings settings =
        game == "pong" ? AnySettings(makeAutoplaySettings()) : makeShooterSettings("ship.pilot=dodger");
    for (const Parameter& parameter : settings.getParameters()) {
        const double selector = random.generateUniformSample();
        const double fraction = selector < 0.5 ? 0 : selector < 0.6 ? 1 : random.generateUniformSample();
        const Interval range = parameter.isChoice() ? Interval{0, double(parameter.choices.size() - 1)}
                               : selector < 0.7     ? parameter.allowedRange
                                                    : parameter.sliderRange;
        const double value = std::lerp(range.min, range.max, fraction);
        if (selector > 0.4)
            captureInputError([&] {
                settings = settings.copyWithAssignments(
                    {{parameter.key,
                      parameter.formatValue(parameter.isInteger ? std::round(value) : value)}});
            });
    }
    return settings;
}

/// Returns random `Controls` generated from `seed`, for ticks in [1, `tickCount`), with 1 to 40 ticks between
/// entries.
inline TimeSeries<Controls> generateRandomControls(Seed seed, Tick tickCount)
{
    PcgGenerator random(seed);
    TimeSeries<Controls> controls;
    const auto generateRandomIndex = [&](int choiceCount) {
        return static_cast<int>(random.generateUniformSample() * choiceCount);
    };
    for (Tick tick = 1; tick < tickCount; tick += 1 + generateRandomIndex(40)) {
        controls.putValue(tick, {.direction = {generateRandomIndex(3) - 1, generateRandomIndex(3) - 1},
                                 .pointerY = generateRandomIndex(2) == 0
                                                 ? std::optional(200 * random.generateUniformSample())
                                                 : std::nullopt,
                                 .isActionPressed = generateRandomIndex(3) == 0,
                                 .isRestartPressed = generateRandomIndex(3) == 0});
    }
    return controls;
}
