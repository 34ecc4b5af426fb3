#include "app/pong/derivation.h"

#include "app/director/presentation.h"
#include "app/pong/court_layout.h"
#include "app/pong/miss_derivation.h"
#include "app/pong/rounded_shot_terms.h"
#include "app/render/decimals.h"

#include <utility>

namespace ponglab::pong {
namespace {

Derivation buildGuessQuestion(const ShotAnalysis& analysis)
{
    const ShotAnalysis currentShot = analysis.analyzeShotFromCurrentBall();
    const QString question =
        translateToQString("Its centre bounces between {low} and {high}. What is its y when its x is {x}?",
                           {{"low", formatCourtLength(analysis.ballYRange.min, analysis.ballYRange)},
                            {"high", formatCourtLength(analysis.ballYRange.max, analysis.ballYRange)},
                            {"x", formatCourtLength(analysis.targetX, analysis.ballYRange)}});
    return {translateToQString("Guess first"),
            {buildDerivation(currentShot).lines.front(), {translateToQString("Your turn"), question}}};
}

Derivation buildDirectorDerivation(const DirectorState& directorState, const Settings& settings)
{
    DerivationBuilder builder(3);
    director::exemptSettingsFromRounding(builder, settings.director);
    builder.getPrecision().setFullPrecision(settings.court.height);
    director::addDecisionLines(
        builder, directorState.director, directorFamilyNames,
        '[' + translateToQString("distance run") + '|' + translateToQString("court") + ']',
        [&](const director::PlayerFeedback& feedback, const QString& /*name*/) {
            builder.addSentence({translateToQString("Last point"), director::part::performance},
                                feedback.successScore > 0
                                    ? translateToQString("The player won it, so new = 1.")
                                    : translateToQString("The player lost it, so new = 0."));
        });
    const AdjustedBias bias = computeAdjustedBias(directorState, settings);
    builder.getPrecision().setFullPrecision(bias.baseBias);
    builder.getPrecision().addOrderConstraint(bias.unclampedBias, bias.clampedBias);
    DerivationBuilder::Formula formula{"",
                                       [bias](const DerivationBuilder::TermFactory& makeTerm) {
                                           return makeTerm(bias.baseBias) /
                                                  makeSquaredTerm(makeTerm(bias.difficulty));
                                       },
                                       bias.unclampedBias};
    if (bias.clampedBias != bias.unclampedBias)
        formula.formatRemark = [bias](const DerivationBuilder::TermFactory& makeTerm) {
            return translateToQString("held at {limit}", {{"limit", makeTerm(bias.clampedBias).text}});
        };
    builder.addFormula({translateToQString("Bias"), part::aim, aimMarkerStyle}, formula);
    return builder.buildDerivation(director::formatWaveTitle(directorState.director, directorFamilyNames));
}

Derivation buildDerivationWithoutMissLine(const Frame& frame, const RenderOptions& options,
                                          std::optional<ShotAnalysis> analysis)
{
    const CourtRenderOptions& courtOptions = getCourtOptions(options);
    if (courtOptions.guidedSolution)
        return buildDerivation(*courtOptions.guidedSolution);
    if (courtOptions.guessedBall) {
        const ShotAnalysis guessedShot = analyzeSimulatedShot(*courtOptions.guessedBall, frame.settings);
        return options.hidesAnswer ? buildGuessQuestion(guessedShot)
                                   : Derivation{translateToQString("The shot that was guessed"),
                                                buildDerivation(guessedShot).lines};
    }
    if (frame.match.directorState && !options.isOverlayVisible(overlay::prediction) && !options.hidesAnswer)
        return buildDirectorDerivation(*frame.match.directorState, frame.settings);
    if (!analysis)
        return {translateToQString("Working"),
                {{translateToQString("Ball"), translateToQString("It waits for the serve.")}}};
    if (options.hidesAnswer)
        return buildGuessQuestion(*analysis);
    if (isLandingHiddenFromHuman(*analysis, options))
        return {analysis->side == Side::Left ? translateToQString("Left paddle: a person")
                                             : translateToQString("Right paddle: a person"),
                {buildDerivation(*analysis).lines.front(),
                 {translateToQString("Your turn"),
                  translateToQString("Where will it land? The Landing switch shows the answer.")}}};
    if (courtOptions.recomputesEachTick && !analysis->scriptInput &&
        analysis->ball.computeTicksToX(analysis->targetX)) {
        analysis->observedBall = analysis->ball;
        analysis->observationTick = frame.getTick();
    }
    // `overlay::unfolded` shows no bounces, so the derivation must use unfolded coordinates to match it.
    if (options.isOverlayVisible(overlay::unfolded) && analysis->predictor == Predictor::Fold)
        analysis->unfoldObservedBall();
    Derivation derivation = buildDerivation(*analysis);
    if (isYAxisCompressed(*analysis, options))
        std::erase_if(derivation.lines,
                      [](const DerivationLine& line) { return line.part == part::equation; });
    return derivation;
}

} // namespace

bool isLandingHiddenFromHuman(const ShotAnalysis& analysis, const RenderOptions& options)
{
    const auto revealingOverlays = {overlay::landing, overlay::path, overlay::unfolded, overlay::predictors};
    return !analysis.decision && std::ranges::none_of(revealingOverlays, [&](const Overlay& candidate) {
        return options.isOverlayVisible(candidate);
    });
}

Derivation buildDerivation(const Frame& frame, const RenderOptions& options)
{
    const std::optional<ShotAnalysis> analysis = analyzeShot(frame);
    Derivation derivation = buildDerivationWithoutMissLine(frame, options, analysis);
    const std::optional<MissAnalysis>& miss = frame.match.lastMiss;
    if (miss && !options.hidesAnswer && !derivation.isInteractive &&
        (!analysis || miss->tick >= frame.match.world.approach.launchTick)) {
        // The lines of the miss replace those of a human player's shot, who made no prediction. Unless a step
        // selects it, they also replace the equation of the path.
        if (analysis && !analysis->decision && !getCourtOptions(options).guessedBall &&
            !frame.match.directorState)
            derivation.lines.clear();
        if (!options.derivationParts)
            std::erase_if(derivation.lines,
                          [](const DerivationLine& line) { return line.part == part::equation; });
        derivation.lines.append_range(buildMissLines(*miss, frame.settings.ball.size));
    }
    return derivation;
}

QString buildAccessibleDescription(const Frame& frame, const RenderOptions& options)
{
    const World& world = frame.match.world;
    const Placement placement = computePlacement(world, frame.settings, frame.time);
    QStringList sentences{
        translateToQString("Pong. Left {left}, right {right}.",
                           {{"left", world.score[Side::Left]}, {"right", world.score[Side::Right]}}),
        translateToQString("The ball is at x {x}, y {y}.", {{"x", formatNumber(placement.ball.position.x)},
                                                            {"y", formatNumber(placement.ball.position.y)}}),
        translateToQString("The paddles are at {left} and {right}.",
                           {{"left", formatNumber(placement.paddleYs[Side::Left])},
                            {"right", formatNumber(placement.paddleYs[Side::Right])}})};
    const std::optional<ShotAnalysis> analysis = analyzeShot(frame);
    if (analysis && analysis->landing && !options.hidesAnswer &&
        !isLandingHiddenFromHuman(*analysis, options)) {
        sentences << translatePluralToQString(
            "It lands at {y} on the {side} after {count} bounce.",
            "It lands at {y} on the {side} after {count} bounces.", analysis->landing->bounceCount,
            {{"y", formatNumber(analysis->landing->y)},
             {"side", analysis->side == Side::Left ? translateText("left") : translateText("right")}});
        if (analysis->isAiming())
            sentences << translateToQString("The computer predicts {prediction} and aims at {aim}.",
                                            {{"prediction", formatNumber(analysis->decision->prediction)},
                                             {"aim", formatNumber(analysis->decision->getAim())}});
    }
    return sentences.join(' ');
}

} // namespace ponglab::pong
