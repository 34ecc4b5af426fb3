#include "app/shooter/derivation.h"

#include "app/director/presentation.h"

namespace ponglab::shooter {
namespace {

using TermFactory = DerivationBuilder::TermFactory;

void addHitLine(DerivationBuilder& builder, const Match& match)
{
    const std::optional<HitRecord>& hit = match.lastHit;
    if (!hit || match.world.tick >= match.world.shieldEndTick)
        return;
    const bool isLatest = hit->sourceWave.waveNumber == match.director.lastDecision.waveNumber;
    builder.addSentence(
        {translateToQString("Hit"), part::hit, missMarkerStyle},
        translateToQString(
            "By wave {wave}, {family}. {choice}",
            {{"wave", hit->sourceWave.waveNumber},
             {"family", translateMarkedText(getFamilyNames()[hit->sourceWave.choice.familyIndex])},
             {"choice", isLatest ? translateToQString("Its choice is below.")
                                 : director::describeFamilyChoice(hit->sourceWave.choice)}}));
}

void addSuccessScoreLine(DerivationBuilder& builder, const PerformanceCounters& counters,
                         const director::PlayerFeedback& recordedFeedback, const QString& name)
{
    // In a replay from another program version, `recordedFeedback` may not match `counters`, so the formula
    // would be incorrect.
    if (computePlayerFeedback(counters) != recordedFeedback)
        return;

    DerivationBuilder::Formula formula{
        name + " = " +
            translateToQString("1 − hits − {cost} × near-misses", {{"cost", formatNumber(nearMissPenalty)}}),
        [counters](const TermFactory& makeTerm) {
            return makeTerm(1) - makeTerm(counters.hitCount) -
                   makeTerm(nearMissPenalty) * makeTerm(counters.nearMissCount);
        },
        computeSuccessScore(counters)};
    if (formula.result < 0)
        formula.formatRemark = [](const TermFactory&) {
            return translateToQString("held at {limit}", {{"limit", 0}});
        };
    builder.addFormula({translateToQString("Coping"), director::part::performance}, formula);
}

void addWaveParameterLines(DerivationBuilder& builder, const LaunchSummary& launch,
                           const director::DirectorDecision& decision)
{
    const WaveParameters& waveParameters = launch.waveParameters;
    const double difficulty = decision.governorAfter.difficulty;
    const auto addLinearFormula = [&](const QString& label, LinearCoefficients coefficients,
                                      double appliedValue, int decimalCount) {
        const double unroundedValue = coefficients.computeValue(difficulty);
        const auto buildExpression = [=](const TermFactory& makeTerm) {
            const FormulaTerm change = makeTerm(std::abs(coefficients.slope)) * makeTerm(difficulty);
            return coefficients.slope < 0 ? makeTerm(coefficients.intercept) - change
                                          : makeTerm(coefficients.intercept) + change;
        };
        DerivationBuilder::Formula formula{.symbolicText = {},
                                           .buildExpression = buildExpression,
                                           .result = unroundedValue,
                                           .minDecimalCount = decimalCount};
        if (appliedValue != unroundedValue) {
            // `appliedValue` is `unroundedValue` converted to an integer and possibly clamped.
            // `adjacentInteger` is the next integer toward `unroundedValue`, and display rounding must
            // preserve the order of the two.
            const double adjacentInteger = appliedValue + std::copysign(1.0, unroundedValue - appliedValue);
            builder.getPrecision().addOrderConstraint(unroundedValue, adjacentInteger);
            formula.formatRemark = [=](const TermFactory& makeTerm) {
                const FormatArguments arguments = {{"used", makeTerm(appliedValue).text}};
                return makeTerm(unroundedValue).value == adjacentInteger &&
                               std::abs(unroundedValue - appliedValue) < 1
                           ? translateToQString("so {used}, after the computer's rounding error", arguments)
                           : translateToQString("so {used}", arguments);
            };
        }
        builder.addFormula({label, part::generator}, formula);
    };

    // In a replay from another program version, `launch` may not match the current formulas. The
    // `addLinearFormula()` calls are then skipped.
    const AttackFamily& family = getAttackFamilies()[decision.choice.familyIndex];
    if (launch.bulletCount == std::ssize(family.buildBullets(waveParameters)) &&
        launch.intervalTicks == computeWaveInterval(difficulty)) {
        // `waveIntervalCoefficients` has the steepest `slope`, so its formula has a smaller `decimalCount`.
        // This limits the number of decimal places that `difficulty` needs.
        addLinearFormula(translateToQString("Density"), densityCoefficients, waveParameters.density, 2);
        addLinearFormula(translateToQString("Bullet speed"), speedCoefficients, waveParameters.speed, 2);
        addLinearFormula(translateToQString("Next wave in"), waveIntervalCoefficients, launch.intervalTicks,
                         1);
    }
    const FormatArguments arguments = {
        {"x",
         formatNumber(family.targetsColdColumn ? waveParameters.coldColumnX : waveParameters.hotSpot.x, 0)},
        {"y", formatNumber(waveParameters.hotSpot.y, 0)}};
    builder.addSentence(
        {translateToQString("Built"), part::generator, getIndexedMarkerStyle(decision.choice.familyIndex)},
        family.targetsColdColumn ? translatePluralToQString("{count} bullet, by the cold column at {x}.",
                                                            "{count} bullets, by the cold column at {x}.",
                                                            launch.bulletCount, arguments)
                                 : translatePluralToQString("{count} bullet, by the hot spot ({x}, {y}).",
                                                            "{count} bullets, by the hot spot ({x}, {y}).",
                                                            launch.bulletCount, arguments));
}

void addPlayerProfileLines(DerivationBuilder& builder, const director::Director& director, int familyCount)
{
    const director::HeatMap& heatMap = director.heatMap;
    if (heatMap.getMaxHeat() == 0)
        return builder.addSentence({translateToQString("Habits"), part::playerProfile},
                                   translateToQString("It knows nothing about you yet."));

    const Vec2 hotSpot = findHotSpot(heatMap);
    builder.addSentence(
        {translateToQString("Habits"), part::playerProfile},
        translateToQString("You like ({x},\u00a0{y}), and avoid x\u00a0=\u00a0{cold}.",
                           {{"x", formatNumber(hotSpot.x, 0)},
                            {"y", formatNumber(hotSpot.y, 0)},
                            {"cold", formatNumber(heatMap.findMinHeatColumnCenter() * fieldSize.x, 0)}}));

    const auto& values = director.chooser.values[director.lastDecision.choice.rowIndex];
    const auto bestFamilyIndex =
        static_cast<int>(std::max_element(values.begin(), values.begin() + familyCount) - values.begin());
    if (values[bestFamilyIndex] > 0)
        builder.addSentence(
            {translateToQString("Best so far"), part::playerProfile, getIndexedMarkerStyle(bestFamilyIndex)},
            translateToQString("{family}, with a value of {value}.",
                               {{"family", translateMarkedText(getFamilyNames()[bestFamilyIndex])},
                                {"value", formatNumber(values[bestFamilyIndex], 2)}}));
}

} // namespace

Derivation buildDerivation(const Frame& frame, const RenderOptions& /*options*/)
{
    const Match& match = frame.match;
    const director::Director& director = match.director;
    const QString rewardFormula =
        match.lastLaunch.wasRigged
            ? '[' + translateToQString("rigged score") + "|10]"
            : '[' + translateToQString("near-misses") + '|' + translateToQString("bullets") + ']';
    DerivationBuilder builder(3);
    director::exemptSettingsFromRounding(builder, frame.settings.director);
    addHitLine(builder, match);
    director::addDecisionLines(builder, director, getFamilyNames(), rewardFormula,
                               [&](const director::PlayerFeedback& feedback, const QString& name) {
                                   addSuccessScoreLine(builder, match.lastLaunch.counters, feedback, name);
                               });
    if (director.lastDecision.waveNumber > 0)
        addWaveParameterLines(builder, match.lastLaunch, director.lastDecision);
    if (!frame.settings.isAutoplay())
        addPlayerProfileLines(builder, director, frame.settings.director.familyCount);
    return builder.buildDerivation(director::formatWaveTitle(director, getFamilyNames()));
}

} // namespace ponglab::shooter
