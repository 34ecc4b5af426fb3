#include "app/ui/lesson/stop_points.h"

#include "app/base/parameter_formatting.h"

namespace ponglab {
namespace {

constexpr int maxPointsPerEventType = 3;

StopPoint makeStopPoint(TickExpression expression, Tick tick, Tick startTick)
{
    const FormatArguments arguments = {{"event", formatChoiceName(expression.eventName)},
                                       {"number", expression.occurrence},
                                       {"tick", tick},
                                       {"seconds", formatNumber(double(tick - startTick) / ticksPerSecond)}};
    const QString label =
        expression.eventName.empty() ? translateToQString("{seconds} s later (tick {tick})", arguments)
        : expression.offset == 0     ? translateToQString("{event} {number} (tick {tick})", arguments)
        : expression.offset < 0      ? translateToQString("just before {event} {number}", arguments)
                                     : translateToQString("after {event} {number} (tick {tick})", arguments);
    return {std::move(expression), tick, label};
}

} // namespace

std::vector<StopPoint> findStopPoints(const LessonStep& step, const AnySettings& presetSettings,
                                      const std::optional<TickExpression>& currentStop)
{
    const AnyTimeline timeline(buildStepInputs(step, presetSettings));
    const auto startTick = static_cast<Tick>(resolveStepTime(timeline, step.startExpression).value_or(0));
    std::vector<StopPoint> stopPoints;
    for (const int seconds : {1, 3, 10}) {
        const Tick tick = std::min(maxTick, startTick + seconds * ticksPerSecond);
        stopPoints.push_back(makeStopPoint({.offset = tick}, tick, startTick));
    }

    std::map<std::string_view, int> occurrenceCounts;
    std::map<std::string_view, int> candidateCounts;
    const auto addOccurrence = [&](std::string_view eventName, Tick tick) {
        const int occurrence = ++occurrenceCounts[eventName];
        if (occurrence <= maxEventOccurrence && tick > startTick + 1 &&
            ++candidateCounts[eventName] <= maxPointsPerEventType)
            stopPoints.push_back(makeStopPoint({std::string(eventName), occurrence}, tick, startTick));
    };
    timeline.visitTimeline([&]<class G>(const Timeline<G>& gameTimeline) {
        gameTimeline.visitFrames(0, startTick < maxSearchTicks ? maxSearchTicks : 0,
                                 [&](const Frame<G>& frame) {
                                     for (const auto& eventInfo : G::events) {
                                         if (!frame.getTickEvents().hasFlag(eventInfo.event))
                                             continue;
                                         if (eventInfo.name == "return" || eventInfo.name == "miss")
                                             addOccurrence(landingEventName, frame.getTick());
                                         if (eventInfo.name != "return")
                                             addOccurrence(eventInfo.name, frame.getTick());
                                     }
                                     return true;
                                 });
    });

    if (currentStop && !std::ranges::contains(stopPoints, *currentStop, &StopPoint::expression))
        stopPoints.push_back(makeStopPoint(
            *currentStop, roundTimeUpToTick(resolveStepTime(timeline, *currentStop).value_or(startTick)),
            startTick));
    std::ranges::stable_sort(stopPoints, {}, &StopPoint::tick);
    return stopPoints;
}

TickExpression findSimilarStopPoint(const TickExpression& previous, const LessonStep& step,
                                    const AnySettings& presetSettings)
{
    const std::vector<StopPoint> stopPoints = findStopPoints(step, presetSettings);
    for (const std::vector<std::string>& preferredEvents :
         {std::vector{previous.eventName}, {std::string(landingEventName), "wave"}}) {
        const auto found = std::ranges::find_if(stopPoints, [&](const StopPoint& stopPoint) {
            return !stopPoint.expression.eventName.empty() &&
                   std::ranges::contains(preferredEvents, stopPoint.expression.eventName);
        });
        if (found != stopPoints.end())
            return found->expression;
    }
    return stopPoints[1].expression;
}

} // namespace ponglab
