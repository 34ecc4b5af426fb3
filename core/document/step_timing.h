#pragma once

#include "core/document/preset.h"

namespace ponglab {

/// In a lesson step, the event `landingEventName` is the moment at which the ball reaches a paddle's line,
/// whether it is returned or missed. It usually lies between two ticks.
inline constexpr std::string_view landingEventName = markForTranslation("landing");

/// The resolved `startExpression` and stop expression of a step.
struct StepTiming {
    Tick startTick = 0;
    /// `stopTime` is in ticks, and is at least `startTick`. It is unset if the step has no stop expression.
    std::optional<double> stopTime{};
    /// True if an event of the step does not occur by `maxSearchTicks`. Its expression is then ignored.
    bool hasMissingEvent = false;

    bool operator==(const StepTiming&) const = default;

    [[nodiscard]] Tick getLastTick() const { return roundTimeUpToTick(stopTime.value_or(startTick)); }
};

/// Returns `getEventNames()` and `landingEventName`.
[[nodiscard]] std::span<const std::string_view> getStepEventNames();

/// Returns the last time, in ticks, at which the shot in `frame` is still displayed before the paddle's
/// return replaces it. The flight time is capped at `maxSearchTicks`. Returns `std::nullopt` unless `frame`
/// is a Pong frame whose ball is approaching a paddle.
[[nodiscard]] std::optional<double> computeLandingTime(const AnyFrame& frame);

/// Resolves `expression` like `AnyTimeline::resolveTickExpression()`, but also accepts `landingEventName`,
/// for which the result can be fractional.
[[nodiscard]] std::optional<double> resolveStepTime(const AnyTimeline& timeline,
                                                    const TickExpression& expression);

/// Resolves the expressions of `step` in its own game, which starts from `presetSettings`. Overrides and
/// live input therefore do not affect the result. Propagates `InputError` from `buildStepInputs()`.
[[nodiscard]] StepTiming resolveStepTiming(const LessonStep& step, const AnySettings& presetSettings);

} // namespace ponglab
