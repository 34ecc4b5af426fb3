#include "app/games/comparison_text.h"

#include "app/base/parameter_formatting.h"
#include "app/base/text_formatting.h"
#include "app/pong/miss_derivation.h"
#include "app/render/decimals.h"

namespace ponglab {
namespace {

/// Returns `value` with the label of `parameter`, unless `value` is the name of an algorithm or a player.
/// `includesGroup` adds the group to the label.
QString formatSetting(const Parameter& parameter, const std::string& value, bool includesGroup)
{
    const QString valueText =
        parameter.isChoice() ? formatChoiceName(value) : formatNumber(parameter.parseValue(value), 4);
    if (!includesGroup && (parameter.selectsPlayerType || parameter.getName() == "predictor" ||
                           parameter.getName() == "chooser"))
        return valueText;
    const QString label =
        includesGroup ? formatParameterTitle(parameter) : translateMarkedToQString(parameter.label);
    return translateToQString("{label} {value}", {{"label", label.toLower()}, {"value", valueText}});
}

} // namespace

RunLabels formatRunLabels(const AnySettings& baselineSettings, const Assignments& overrides)
{
    if (overrides.empty())
        return {translateToQString("original"), translateToQString("variant")};

    const auto getGroup = [&](const Assignment& assignment) {
        return baselineSettings.getParameter(assignment.key).group;
    };
    const bool hasBothSides = std::ranges::contains(overrides, "Left", getGroup) &&
                              std::ranges::contains(overrides, "Right", getGroup);
    QStringList baselineTexts;
    QStringList variantTexts;
    for (const Assignment& assignment : overrides) {
        const Parameter& parameter = baselineSettings.getParameter(assignment.key);
        baselineTexts << formatSetting(
            parameter, parameter.formatValue(baselineSettings.getParameterValue(parameter)), hasBothSides);
        variantTexts << formatSetting(parameter, assignment.value, hasBothSides);
    }
    return {baselineTexts.join(", "), variantTexts.join(", ")};
}

RunLabels formatRunLabels(const ComparisonFrame& frame)
{
    return formatRunLabels(frame.baseline.frame.getSettings(), frame.comparison.overrides);
}

QString formatRunStatus(const ComparedRun& run)
{
    if (run.outcome)
        return run.outcome->miss ? formatMissSummary(*run.outcome->miss) : translateToQString("returned");
    const pong::Frame* frame = run.frame.getGameFrame<pong::Game>();
    if (!frame)
        return {};
    const pong::PerSide<int>& score = frame->match.world.score;
    return translateToQString("score {left}–{right}",
                              {{"left", score[pong::Side::Left]}, {"right", score[pong::Side::Right]}});
}

QString formatShotSummary(const std::vector<ShotComparison>& shots, pong::Side side, const RunLabels& labels)
{
    int shotCount = 0;
    int baselineMissCount = 0;
    int variantMissCount = 0;
    for (const auto& [baseline, variant] : shots) {
        if (baseline.side == side) {
            ++shotCount;
            baselineMissCount += baseline.miss ? 1 : 0;
            variantMissCount += variant.miss ? 1 : 0;
        }
    }
    if (shotCount == 0)
        return translateToQString("No shot has reached this paddle yet.");

    const FormatArguments arguments = {{"baseline", labels.baseline},
                                       {"variant", labels.variant},
                                       {"baselineMisses", baselineMissCount},
                                       {"variantMisses", variantMissCount}};
    // A count must not directly follow a label that ends in a number.
    if (labels.variant.back().isDigit())
        return translatePluralToQString(
            "{baseline} missed {baselineMisses} of {count} shot; {variant} missed {variantMisses}.",
            "{baseline} missed {baselineMisses} of these {count} shots; {variant} missed {variantMisses}.",
            shotCount, arguments);
    return translatePluralToQString(
        "{baseline} missed {baselineMisses} of {count} shot, {variant} {variantMisses}.",
        "{baseline} missed {baselineMisses} of these {count} shots, {variant} {variantMisses}.", shotCount,
        arguments);
}

QString formatPairedSummary(const PairedExperiment& experiment)
{
    const PairedEstimator& estimator = experiment.getEstimator();
    if (estimator.getSampleCount() == 0)
        return {};

    // The difference is computed from the rounded means, so that the displayed subtraction is exact.
    const Metric& metric = experiment.getMetric();
    const int decimalCount = metric.isFraction ? 1 : 3;
    const auto roundValue = [&](double value) {
        return roundToDecimals((metric.isFraction ? 100 : 1) * value, decimalCount);
    };
    const auto formatSigned = [&](double value) {
        return (value > 0 ? "+" : "") + formatNumber(value, decimalCount);
    };
    const double baseline = roundValue(estimator.getFirstMean());
    const double variant = roundValue(estimator.getSecondMean());
    const Interval interval = estimator.estimateDifference(metric.isFraction).interval;
    const FormatArguments arguments = {{"metric", metric.label},
                                       {"baseline", formatNumber(baseline, decimalCount)},
                                       {"variant", formatNumber(variant, decimalCount)},
                                       {"difference", formatSigned(variant - baseline)},
                                       {"low", formatSigned(roundValue(interval.min))},
                                       {"high", formatSigned(roundValue(interval.max))},
                                       {"count", estimator.getSampleCount()}};
    return metric.isFraction
               ? translateToQString("{metric} goes from {baseline}% to {variant}%: {difference} points "
                                    "({low} to {high}), on {count} paired seeds.",
                                    arguments)
               : translateToQString("{metric} goes from {baseline} to {variant}: {difference} ({low} to "
                                    "{high}), on {count} paired seeds.",
                                    arguments);
}

} // namespace ponglab
