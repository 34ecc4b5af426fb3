#include "core/experiment/shot_comparison.h"

#include "core/pong/match/parameters.h"

namespace ponglab {
namespace {

/// Returns the outcome under `transform` of the shot that starts one tick after `previousFrame` of
/// `baseline`, or at tick 0 if `previousFrame` is unset.
std::optional<pong::ShotOutcome> replayShot(const pong::Timeline& baseline,
                                            const std::optional<pong::Frame>& previousFrame,
                                            const pong::Timeline::SettingsTransform& transform)
{
    if (!previousFrame)
        return findShotOutcome(baseline.makeBranch(0, transform), 0);

    pong::ShotTracker tracker;
    baseline.visitBranchFrames(*previousFrame, transform,
                               [&](const pong::Frame& frame) { return tracker.addFrame(frame); });
    return tracker.getOutcome();
}

/// Returns false if no shot can start on the tick after `frame` of `timeline`.
bool canLaunchOnNextTick(const pong::Timeline& timeline, const pong::Frame& frame)
{
    const pong::World& world = frame.match.world;
    return world.phase != pong::MatchPhase::Play || world.nextCheckTick <= world.tick + 1 ||
           timeline.getLog().inputs.edits.findValue(world.tick + 1);
}

/// Returns the values of `parameter` other than `currentValue`, nearest first: its choices, or the positions
/// of its slider.
std::vector<double> listAlternativeValues(const Parameter& parameter, double currentValue)
{
    const double step = parameter.isChoice() ? 1 : parameter.step;
    const Interval range =
        parameter.isChoice() ? Interval{0, double(parameter.choices.size() - 1)} : parameter.sliderRange;
    std::vector<double> values;
    for (int index = 0; index <= std::lround(range.getLength() / step); ++index) {
        const double value = roundToStep(range.min + index * step, step);
        if (value != currentValue && range.containsValue(value) && parameter.formatValue(value) != "script")
            values.push_back(value);
    }
    std::ranges::stable_sort(values, {}, [=](double value) { return std::abs(value - currentValue); });
    return values;
}

} // namespace

std::vector<ShotComparison> compareShots(const pong::Timeline& baseline, const Assignments& overrides,
                                         Tick lastTick, const CancellationCallback& checkCancellation)
{
    // `applyAssignments()` takes longer than a shot, so its last result is cached.
    std::optional<std::pair<pong::Settings, pong::Settings>> lastTransform;
    const pong::Timeline::SettingsTransform applyOverrides = [&](const pong::Settings& settings) {
        if (!lastTransform || lastTransform->first != settings)
            lastTransform.emplace(settings, applyAssignments(settings, overrides));
        return lastTransform->second;
    };

    std::vector<ShotComparison> shots;
    std::optional<pong::ShotTracker> tracker;
    std::optional<pong::Frame> previousFrame;
    std::optional<pong::Frame> frameBeforeLaunch;
    baseline.visitFrames(0, lastTick, [&](const pong::Frame& frame) {
        if (frame.match.world.tick % 256 == 0)
            checkCancellation();
        if (tracker && !tracker->addFrame(frame)) {
            if (const std::optional<pong::ShotOutcome> outcome =
                    std::exchange(tracker, std::nullopt)->getOutcome()) {
                if (const auto variantOutcome = replayShot(baseline, frameBeforeLaunch, applyOverrides))
                    shots.push_back({*outcome, *variantOutcome});
            }
        }
        if (isLaunchFrame(frame)) {
            frameBeforeLaunch = previousFrame;
            if (!tracker.emplace().addFrame(frame))
                tracker.reset();
        }
        if (canLaunchOnNextTick(baseline, frame))
            previousFrame = frame;
        return true;
    });
    return shots;
}

Assignments findResultReversals(const pong::Timeline& baseline, Tick launchTick,
                                const std::vector<std::string>& parameterKeys,
                                const CancellationCallback& checkCancellation)
{
    const std::optional<pong::ShotOutcome> baselineOutcome = findShotOutcome(baseline, launchTick);
    if (!baselineOutcome)
        return {};
    const AnySettings settings = baseline.computeFrame(launchTick).settings;
    const std::optional<pong::Frame> previousFrame =
        launchTick > 0 ? std::optional(baseline.computeFrame(launchTick - 1)) : std::nullopt;

    const auto reversesResult = [&](const Assignment& assignment) {
        checkCancellation();
        const auto outcome = catchInputError([&] {
            return replayShot(baseline, previousFrame, [&](const pong::Settings& original) {
                return applyAssignments(original, std::span(&assignment, 1));
            });
        });
        return outcome && *outcome && ShotComparison{*baselineOutcome, **outcome}.hasDifferentResults();
    };

    Assignments reversals;
    for (const std::string& key : parameterKeys) {
        const Parameter& parameter = settings.getParameter(key);
        for (const double value : listAlternativeValues(parameter, settings.getParameterValue(parameter))) {
            if (Assignment assignment{key, parameter.formatValue(value)}; reversesResult(assignment)) {
                reversals.push_back(std::move(assignment));
                if (!parameter.isChoice())
                    break;
            }
        }
    }
    return reversals;
}

} // namespace ponglab
