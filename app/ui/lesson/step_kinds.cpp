#include "app/ui/lesson/step_kinds.h"

#include "app/base/text_formatting.h"
#include "app/pong/guided_solution.h"
#include "app/ui/lesson/stop_points.h"

// Each alternative of `StepKind` has an overload of `getKindLabel()`. It overloads `makeOptions()` if it has
// options, and `initializeKind()` if its default member values are not valid initial values.

namespace ponglab {
namespace {

using StepOptions = std::vector<StepOption>;

StepOptions makeOptions(const auto& /*kind*/, const StepKindContext& /*context*/)
{
    return {};
}

void initializeKind(auto& /*kind*/, const StepKindContext& /*context*/) {}

QString getKindLabel(const step_kind::Still& /*kind*/)
{
    return translateToQString("Shows a picture");
}

QString getKindLabel(const step_kind::Play& /*kind*/)
{
    return translateToQString("Plays until…");
}

void initializeKind(step_kind::Play& kind, const StepKindContext& context)
{
    kind.stopExpression = findSimilarStopPoint({}, context.step, context.presetSettings);
}

StepOptions makeOptions(const step_kind::Play& kind, const StepKindContext& context)
{
    StepOptions options;
    for (const StopPoint& stopPoint :
         findStopPoints(context.step, context.presetSettings, kind.stopExpression))
        options.push_back({stopPoint.label, step_kind::Play{stopPoint.expression}});
    return options;
}

QString getKindLabel(const step_kind::Guess& /*kind*/)
{
    return translateToQString("Asks for guesses");
}

QString getKindLabel(const step_kind::GuidedSolution& /*kind*/)
{
    return translateToQString("Asks line by line");
}

StepOptions makeOptions(const step_kind::GuidedSolution& /*kind*/, const StepKindContext& /*context*/)
{
    StepOptions options;
    for (const pong::SolutionMethodDescriptor& method : pong::solutionMethods)
        options.push_back(
            {translateMarkedToQString(method.label), step_kind::GuidedSolution{std::string(method.name)}});
    return options;
}

QString getKindLabel(const step_kind::Experiment& /*kind*/)
{
    return translateToQString("Runs an experiment");
}

void initializeKind(step_kind::Experiment& kind, const StepKindContext& context)
{
    kind.sweep = context.makeSweepDefinition();
}

StepOptions makeOptions(const step_kind::Experiment& kind, const StepKindContext& /*context*/)
{
    step_kind::Experiment withoutSketch = kind;
    step_kind::Experiment withSketch = kind;
    withoutSketch.sweep.startsWithSketch = false;
    withSketch.sweep.startsWithSketch = true;
    return {{translateToQString("Shown at once"), withoutSketch},
            {translateToQString("The class sketches first"), withSketch}};
}

QString getKindLabel(const step_kind::Volunteer& /*kind*/)
{
    return translateToQString("Takes a volunteer");
}

StepOptions makeOptions(const step_kind::Volunteer& kind, const StepKindContext& context)
{
    StepOptions options;
    // A director sets the difficulty itself, so the options select the duration instead of the level.
    if (context.presetSettings.copyWithAssignments(context.step.settings).hasDirector()) {
        options.push_back({translateToQString("With no end"), step_kind::Volunteer{kind.level}});
        for (const int seconds : {15, 30, 60, 120})
            options.push_back(
                {translateToQString("For {seconds} s", {{"seconds", seconds}}),
                 step_kind::Volunteer{kind.level, TickExpression{.offset = seconds * ticksPerSecond}}});
        return options;
    }
    for (const DifficultyLevel level :
         {DifficultyLevel::Easy, DifficultyLevel::Medium, DifficultyLevel::Hard})
        options.push_back({translateMarkedToQString(getLevelDescriptor(level).label),
                           step_kind::Volunteer{level, kind.stopExpression}});
    return options;
}

QString getKindLabel(const step_kind::ScriptChallenge& /*kind*/)
{
    return translateToQString("Judges a script");
}

StepOptions makeOptions(const step_kind::ScriptChallenge& /*kind*/, const StepKindContext& /*context*/)
{
    StepOptions options;
    for (const std::string_view id : challengeIds)
        options.push_back({convertToQString(id), step_kind::ScriptChallenge{parseChallenge(id)}});
    return options;
}

QString getKindLabel(const step_kind::Compare& /*kind*/)
{
    return translateToQString("Compares a variant");
}

StepOptions makeOptions(const step_kind::Compare& kind, const StepKindContext& context)
{
    StepOptions options{{translateToQString("Paused"), step_kind::Compare{kind.comparison}}};
    for (const StopPoint& stopPoint : findStopPoints(
             context.step, context.presetSettings,
             kind.stopExpression.value_or(findSimilarStopPoint({}, context.step, context.presetSettings))))
        options.push_back({stopPoint.label, step_kind::Compare{kind.comparison, stopPoint.expression}});
    return options;
}

QString getKindLabel(const step_kind::Ask& /*kind*/)
{
    return translateToQString("Asks your question");
}

StepOptions makeOptions(const step_kind::Ask& kind, const StepKindContext& context)
{
    StepOptions options{{translateToQString("Paused"), step_kind::Ask{kind.question}}};
    for (const StopPoint& stopPoint : findStopPoints(
             context.step, context.presetSettings,
             kind.stopExpression.value_or(findSimilarStopPoint({}, context.step, context.presetSettings))))
        options.push_back({stopPoint.label, step_kind::Ask{kind.question, stopPoint.expression}});
    return options;
}

} // namespace

QString getStepKindLabel(const StepKind& kind)
{
    return std::visit([](const auto& alternative) { return getKindLabel(alternative); }, kind);
}

StepKind makeInitialStepKind(const StepKind& kind, const StepKindContext& context)
{
    StepKind initialKind = kind;
    std::visit([&](auto& alternative) { initializeKind(alternative, context); }, initialKind);
    return initialKind;
}

std::vector<StepOption> makeStepOptions(const StepKindContext& context)
{
    return std::visit([&](const auto& alternative) { return makeOptions(alternative, context); },
                      context.step.kind);
}

} // namespace ponglab
