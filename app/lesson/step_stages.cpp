#include "app/lesson/step_stages.h"

#include "app/games/game_renderers.h"
#include "app/games/input_mappings.h"
#include "app/lesson/question_stages.h"

// Each alternative of `StepKind` has an overload of `applyKind()`, which defines what that kind displays in
// the window, in GIFs and on slides.

namespace ponglab {
namespace {

void applyKind(Stages& /*stages*/, const step_kind::Still& /*kind*/, const StageContext& /*context*/) {}

void applyKind(Stages& stages, const step_kind::Play& /*kind*/, const StageContext& context)
{
    Presentation& stage = stages.back();
    stage.endTime = context.document.getStepTiming().stopTime.value_or(stage.endTime);
    if (stage.endTime > stage.firstTick)
        stage.motion = StageMotion::Playback;
}

void applyKind(Stages& stages, const step_kind::Guess& /*kind*/, const StageContext& context)
{
    addGuessStages(stages, context);
}

void applyKind(Stages& stages, const step_kind::GuidedSolution& kind, const StageContext& context)
{
    addGuidedSolutionStages(stages, kind.methodName, context);
}

void applyKind(Stages& stages, const step_kind::Experiment& kind, const StageContext& context)
{
    const AnySettings settings =
        buildStepInputs(*context.document.getCurrentStep(), resolveSettings(context.document.preset))
            .getLastSettings();
    for (Presentation& stage : stages) {
        stage.experiment = {kind.sweep, settings};
        stage.chartName = experimentChartInfo.name;
        stage.showsChart = true;
    }
}

void applyKind(Stages& stages, const step_kind::Volunteer& kind, const StageContext& context)
{
    stages.back().volunteerLevel = kind.level;
    stages.back().liveStopTick =
        roundTimeUpToTick(context.document.getStepTiming().stopTime.value_or(maxTick));
    // A game without a serve would start before the volunteer is ready, so it first has a paused stage.
    if (!visitInputMapping(context.document.getPersistentSettings(),
                           [](const auto& mapping, const auto&) { return mapping.waitsForServe; })) {
        stages.back().trigger = {.time = 0, .stageIndex = static_cast<int>(stages.size())};
        appendStage(stages, translateToQString("Start"));
    }
    stages.back().motion = StageMotion::Live;
}

void applyKind(Stages& stages, const step_kind::ScriptChallenge& kind, const StageContext& /*context*/)
{
    for (Presentation& stage : stages)
        stage.challenge = kind.challenge;
}

/// The step's recording has the comparison, so that the user can modify it.
void applyKind(Stages& stages, const step_kind::Compare& /*kind*/, const StageContext& context)
{
    applyKind(stages, step_kind::Play{}, context);
}

void applyKind(Stages& stages, const step_kind::Ask& kind, const StageContext& context)
{
    addTeacherQuestionStages(stages, kind.question, context);
    applyKind(stages, step_kind::Play{}, context);
}

} // namespace

void applyStepKind(Stages& stages, const StepKind& kind, const StageContext& context)
{
    std::visit([&](const auto& alternative) { applyKind(stages, alternative, context); }, kind);
}

Presentation& appendStage(Stages& stages, const QString& label)
{
    Presentation stage = stages.back();
    stage.firstTick = static_cast<Tick>(stage.endTime);
    stage.motion = StageMotion::None;
    stage.trigger.reset();
    stages.back().nextLabel = label;
    return stages.emplace_back(std::move(stage));
}

} // namespace ponglab
