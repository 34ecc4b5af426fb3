#include "core/document/step_timing.h"

#include "core/pong/rules/rules.h"

namespace ponglab {
namespace {

/// The frame at the exact time of contact already has the return shot, so a landing is displayed
/// `landingLeadTicks` earlier. The ball's displacement in that time is below the display precision.
constexpr double landingLeadTicks = 1e-8;

std::optional<double> findLandingTime(const pong::Timeline& timeline, int occurrence)
{
    std::optional<double> landingTime;
    std::optional<double> pendingTime;
    timeline.visitFrames(0, maxSearchTicks, [&](const pong::Frame& frame) {
        const pong::Events events = frame.getTickEvents();
        if ((events.hasFlag(pong::Event::Return) || events.hasFlag(pong::Event::Miss)) && --occurrence == 0)
            landingTime = pendingTime.value_or(frame.getTick() - 1);
        // Only an event changes the flight, so other ticks retain `pendingTime`.
        if (!events.isEmpty())
            pendingTime = computeLandingTime(frame);
        return !landingTime;
    });
    return landingTime;
}

} // namespace

std::span<const std::string_view> getStepEventNames()
{
    static const auto names = [] {
        std::vector<std::string_view> result(std::from_range, getEventNames());
        result.push_back(landingEventName);
        return result;
    }();
    return names;
}

std::optional<double> computeLandingTime(const AnyFrame& frame)
{
    const pong::Frame* pongFrame = frame.getGameFrame<pong::Game>();
    if (!pongFrame || pongFrame->match.world.phase != pong::MatchPhase::Play)
        return std::nullopt;
    const auto landing = pong::computeLanding(
        computeBallState(pongFrame->match.world, pongFrame->settings, pongFrame->time), pongFrame->settings);
    if (!landing)
        return std::nullopt;
    return std::min<double>(
        maxTick, pongFrame->time + Interval{0, maxSearchTicks}.clampValue(landing->ticks - landingLeadTicks));
}

std::optional<double> resolveStepTime(const AnyTimeline& timeline, const TickExpression& expression)
{
    if (expression.eventName != landingEventName)
        return timeline.resolveTickExpression(expression);
    const std::optional<double> time = timeline.visitTimeline([&]<class G>(const Timeline<G>& gameTimeline) {
        if constexpr (std::is_same_v<G, pong::Game>)
            return findLandingTime(gameTimeline, expression.occurrence);
        else
            return std::optional<double>();
    });
    if (!time || expression.offset == 0)
        return time;
    return std::max(0, roundTimeUpToTick(*time) + expression.offset);
}

StepTiming resolveStepTiming(const LessonStep& step, const AnySettings& presetSettings)
{
    const AnyTimeline timeline(buildStepInputs(step, presetSettings));
    StepTiming timing;
    const auto resolveTime = [&](const TickExpression& expression) {
        const std::optional<double> time = resolveStepTime(timeline, expression);
        timing.hasMissingEvent = timing.hasMissingEvent || !time;
        return time;
    };
    if (!step.findKind<step_kind::Volunteer>())
        timing.startTick = static_cast<Tick>(resolveTime(step.startExpression).value_or(0));
    if (const std::optional<TickExpression> stopExpression = step.findStopExpression())
        timing.stopTime = resolveTime(*stopExpression).transform([&](double time) {
            return std::max<double>(timing.startTick, time);
        });
    return timing;
}

} // namespace ponglab
