#include "app/base/parameter_formatting.h"
#include "app/director/presentation.h"
#include "app/render/decimals.h"

namespace ponglab::director {
namespace {

using TermFactory = DerivationBuilder::TermFactory;

void addRewardUpdateLines(DerivationBuilder& builder, const RewardUpdate& rewardUpdate,
                          FamilyNames familyNames, const QString& rewardFormula)
{
    const WaveOutcome outcome = rewardUpdate.outcome;
    const ValueUpdate update = rewardUpdate.update;
    builder.addFormula(
        {translateToQString("Wave {wave}'s reward", {{"wave", outcome.waveNumber}}), part::reward},
        {rewardFormula,
         [=](const TermFactory& makeTerm) { return makeTerm(outcome.score) / makeTerm(outcome.maxScore); },
         update.reward});
    if (update.learningRate == 0)
        return;
    if (update.futureValue != 0)
        builder.addFormula({translateToQString("With what follows"), part::value},
                           {"",
                            [=](const TermFactory& makeTerm) {
                                return makeTerm(update.reward) + makeTerm(update.futureValue);
                            },
                            update.getTargetValue()});
    const auto buildExpression = [=](const TermFactory& makeTerm) {
        return makeTerm(update.oldValue) +
               makeTerm(update.learningRate) *
                   (makeTerm(update.getTargetValue()) - makeTerm(update.oldValue));
    };
    const FormatArguments arguments = {
        {"family", formatChoiceName(familyNames[update.familyIndex])},
        {"before", translateMarkedText(familyNames[std::max(0, update.rowIndex - 1)])}};
    builder.addFormula({update.rowIndex > 0
                            ? translateToQString("Value of {family} after {before}", arguments)
                            : translateToQString("Value of {family}", arguments),
                        part::value, getIndexedMarkerStyle(update.familyIndex)},
                       {"", buildExpression, update.newValue});
}

void addDifficultyAdjustmentLines(DerivationBuilder& builder, const DifficultyAdjustment& adjustment,
                                  const SuccessScoreCallback& addSuccessScoreLine)
{
    DisplayPrecision& precision = builder.getPrecision();
    for (const double setting :
         {adjustment.accuracyWeight, adjustment.governorStep, adjustment.targetPerformance})
        precision.setFullPrecision(setting);
    precision.setFullPrecision(1 - adjustment.accuracyWeight, machineEpsilon);

    const bool isBlended = adjustment.feedback.accuracy && adjustment.accuracyWeight > 0;
    addSuccessScoreLine(adjustment.feedback,
                        isBlended ? translateToQString("coping") : translateToQString("new"));
    if (isBlended) {
        const auto buildBlendExpression =
            [adjustment, accuracy = adjustment.feedback.accuracy.value_or(0)](const TermFactory& makeTerm) {
                return makeTerm(1 - adjustment.accuracyWeight) * makeTerm(adjustment.feedback.successScore) +
                       makeTerm(adjustment.accuracyWeight) * makeTerm(accuracy);
            };
        builder.addFormula({translateToQString("With accuracy"), part::performance},
                           {translateToQString("new"), buildBlendExpression, adjustment.latestPerformance});
    }

    const auto buildPerformanceExpression = [adjustment](const TermFactory& makeTerm) {
        return makeTerm(1 - feedbackWeight) * makeTerm(adjustment.governorBefore.performance) +
               makeTerm(feedbackWeight) * makeTerm(adjustment.latestPerformance);
    };
    const QString symbols = translateToQString(
        "{oldWeight} × old + {weight} × new",
        {{"oldWeight", formatNumber(1 - feedbackWeight)}, {"weight", formatNumber(feedbackWeight)}});
    builder.addFormula({translateToQString("Performance"), part::performance},
                       {symbols, buildPerformanceExpression, adjustment.governorAfter.performance});

    DerivationBuilder::Formula difficultyFormula{
        "",
        [adjustment](const TermFactory& makeTerm) {
            return makeTerm(adjustment.governorBefore.difficulty) +
                   makeTerm(adjustment.governorStep) * (makeTerm(adjustment.governorAfter.performance) -
                                                        makeTerm(adjustment.targetPerformance));
        },
        adjustment.unclampedDifficulty};
    if (adjustment.unclampedDifficulty != adjustment.governorAfter.difficulty) {
        precision.setFullPrecision(adjustment.governorAfter.difficulty);
        precision.addOrderConstraint(adjustment.unclampedDifficulty, adjustment.governorAfter.difficulty);
        difficultyFormula.formatRemark = [adjustment](const TermFactory& makeTerm) {
            return translateToQString("held at {limit}",
                                      {{"limit", makeTerm(adjustment.governorAfter.difficulty).text}});
        };
    }
    builder.addFormula({translateToQString("Difficulty"), part::difficulty}, difficultyFormula);
}

} // namespace

QString formatWaveTitle(const Director& director, FamilyNames familyNames)
{
    const DirectorDecision& decision = director.lastDecision;
    if (decision.waveNumber == 0)
        return translateToQString("The director");
    return translateToQString("Wave {wave}: {family}",
                              {{"wave", decision.waveNumber},
                               {"family", formatChoiceName(familyNames[decision.choice.familyIndex])}});
}

QString describeFamilyChoice(const FamilyChoice& choice)
{
    DisplayPrecision precision(3);
    precision.setFullPrecisionIfFewDigits(choice.epsilon);
    precision.addOrderConstraint(choice.explorationSample, choice.epsilon);
    precision.resolveDecimalCounts();
    const FormulaTerm epsilon = precision.getDisplayedTerm(choice.epsilon);
    const FormatArguments arguments = {
        {"sample", precision.getDisplayedTerm(choice.explorationSample).text},
        {"epsilon", insertNonBreakingSpaces("ε" + getRelationSymbol(epsilon.isRounded) + epsilon.text)},
        {"value", precision.getDisplayedTerm(choice.value).text},
        {"bonus", precision.getDisplayedTerm(choice.explorationBonus).text}};
    switch (choice.reason) {
    case ChoiceReason::Explored:
        return translateToQString("Explored: it drew {sample}, under {epsilon}, and so picked at random.",
                                  arguments);
    case ChoiceReason::Exploited:
        return translateToQString(
            "Exploited: it drew {sample}, not under {epsilon}, and so took the best value, {value}.",
            arguments);
    case ChoiceReason::Untried:
        return translateToQString("Explored: this family had not been tried yet.");
    case ChoiceReason::HighestUpperBound:
        return translateToQString("Its value {value}, plus a bonus of {bonus} for doubt, was the highest.",
                                  arguments);
    case ChoiceReason::RoundRobin:
        return translateToQString("It is next in the script.");
    }
    return {};
}

void exemptSettingsFromRounding(DerivationBuilder& builder, const DirectorSettings& settings)
{
    for (const double value :
         {settings.startDifficulty, settings.minDifficulty, settings.maxDifficulty, settings.learningRate})
        builder.getPrecision().setFullPrecision(value);
}

void addDecisionLines(DerivationBuilder& builder, const Director& director, FamilyNames familyNames,
                      const QString& rewardFormula, const SuccessScoreCallback& addSuccessScoreLine)
{
    const DirectorDecision& decision = director.lastDecision;
    if (decision.waveNumber == 0)
        return builder.addSentence({translateToQString("Waiting")},
                                   translateToQString("It has sent nothing yet."));

    for (const RewardUpdate& rewardUpdate : decision.rewardUpdates)
        addRewardUpdateLines(builder, rewardUpdate, familyNames, rewardFormula);
    if (decision.rewardUpdates.empty() && decision.waveNumber > 1)
        builder.addSentence({translateToQString("Reward"), part::reward},
                            translateToQString("None yet: the last wave is still in the air."));

    if (director.lastAdjustment && director.lastAdjustment->governorAfter == decision.governorAfter) {
        addDifficultyAdjustmentLines(builder, *director.lastAdjustment, addSuccessScoreLine);
    } else {
        // `director.lastAdjustment` is empty if `decision` has no `feedback`. In a replay from another
        // program version, its `governorAfter` can differ from `decision.governorAfter`.
        builder.addLine(
            {translateToQString("Difficulty"), part::difficulty}, DerivationLine::Kind::Sentence,
            [value = decision.governorAfter.difficulty,
             isRecorded = director.lastAdjustment.has_value()](const TermFactory& makeTerm) {
                const FormatArguments arguments = {{"difficulty", formatInlineTerm(makeTerm(value))}};
                return isRecorded
                           ? translateToQString("It was recorded as {difficulty}.", arguments)
                           : translateToQString("It stays at {difficulty} until a point is won.", arguments);
            });
    }
    builder.addSentence({decision.choice.rowIndex > 0
                             ? formatPreviousFamilyLabel(decision.choice, familyNames)
                             : translateToQString("Choice"),
                         part::choice, getIndexedMarkerStyle(decision.choice.familyIndex)},
                        describeFamilyChoice(decision.choice));
}

} // namespace ponglab::director
