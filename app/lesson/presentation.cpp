#include "app/lesson/presentation.h"

#include "app/files/preset_file.h"
#include "app/games/game_renderers.h"
#include "app/lesson/presentation_rendering.h"
#include "app/lesson/step_stages.h"
#include "core/document/actions.h"
#include "core/document/variant.h"

namespace ponglab {
namespace {

/// The title screen shows a lesson's own game with its answer hidden. By default, only a lesson that asks a
/// question has one.
bool isTitleScreen(const Document& document, const ViewOverrides& overrides)
{
    const auto isQuestion = [](const LessonStep& step) { return step.hasTrait(&StepTraits::isQuestion); };
    if (document.session || document.mainRecording.comparison || overrides.questionKind ||
        document.preset.lesson.empty() ||
        !overrides.showsTitleScreen.value_or(std::ranges::any_of(document.preset.lesson, isQuestion)))
        return false;
    const AnySettings settings = resolveSettings(document.preset);
    return settings.getGameSettings<pong::Game>() && !document.mainRecording.hasUserData() &&
           (settings.hasPlacementAssignment(document.preset.settings) || settings.isAutoplay());
}

std::vector<StepKind> listPresentedKinds(const Document& document, const ViewOverrides& overrides)
{
    const LessonStep* step = document.getCurrentStep();
    std::vector<StepKind> kinds = step ? step->listKinds() : std::vector<StepKind>();
    if (overrides.questionKind) {
        std::erase_if(kinds, [](const StepKind& kind) {
            return getStepTraits(kind).isQuestion || std::holds_alternative<step_kind::Ask>(kind);
        });
        kinds.push_back(*overrides.questionKind);
    }
    return kinds;
}

/// Applies the members of `overrides` that take precedence over the values that a kind sets in `stage`.
void applyViewOverrides(Presentation& stage, const ViewOverrides& overrides)
{
    for (const auto& [name, isOn] : overrides.overlayStates) {
        if (isOn)
            stage.overlays.insert(name);
        else
            stage.overlays.erase(name);
    }
    stage.speed = overrides.speed.value_or(stage.speed);
    stage.chartName = overrides.chartName.value_or(stage.chartName);
    stage.showsChart = overrides.showsChart.value_or(stage.showsChart);
    if (overrides.showsDerivation)
        stage.derivationParts = *overrides.showsDerivation ? std::nullopt : std::optional(NameSet{});
}

/// If the experiment's chart is selected and has a sketch, hides its result in `stages`, and appends a stage
/// that reveals it.
void addSketchStage(Stages& stages, const Document& document, const ViewOverrides& overrides)
{
    const std::optional<PresentedExperiment>& experiment = stages.back().experiment;
    if (stages.back().chartName != experimentChartInfo.name ||
        !overrides.hasSketch.value_or(experiment && experiment->sweep.startsWithSketch))
        return;
    for (Presentation& stage : stages) {
        stage.sketch = document.answers.getSketch(document.getStepId());
        stage.hidesExperimentResult = true;
    }
    appendStage(stages, translateToQString("Show the real one")).hidesExperimentResult = false;
}

/// Returns the last of `stages`, which hides nothing, with the timing of `baseStage` and no question.
Presentation makeEditorStage(const Stages& stages, const Presentation& baseStage)
{
    Presentation stage = stages.back();
    stage.firstTick = baseStage.firstTick;
    stage.endTime = baseStage.endTime;
    stage.speed = baseStage.speed;
    stage.motion = StageMotion::None;
    stage.question.reset();
    stage.classAnswers.reset();
    stage.answerKey.reset();
    stage.feedback.clear();
    return stage;
}

Derivation removeUnrevealedAnswers(Derivation derivation)
{
    using State = DerivationLine::State;
    std::erase_if(derivation.lines, [](const DerivationLine& line) { return line.state == State::Hidden; });
    for (DerivationLine& line : derivation.lines) {
        if (line.state == State::Asked)
            line = {.label = line.label, .text = {}, .question = line.question, .state = State::Asked};
    }
    return derivation;
}

/// Returns null if memory is low.
std::shared_ptr<const ComparisonFrame> computeComparisonFrame(const Comparison& comparison,
                                                              AnyTimeline baseline, double time)
{
    try {
        baseline.extendToTick(static_cast<Tick>(time));
        return std::make_shared<const ComparisonFrame>(Variant(comparison).computeFrame(baseline, time));
    } catch (const OperationError&) {
        return nullptr;
    }
}

void addDerivationAndDescription(Presentation& presentation, const AnyTimeline& timeline)
{
    QStringList paragraphs{presentation.text, presentation.hasTeacherQuestion()
                                                  ? formatQuestionPrompt(presentation)
                                                  : presentation.feedback};
    if (const std::optional<AnyFrame> frame = computeReachableFrame(timeline, presentation.endTime)) {
        RenderOptions options = makeRenderOptions(presentation, timeline);
        if (presentation.comparison)
            options.comparisonFrame =
                computeComparisonFrame(*presentation.comparison, timeline, presentation.endTime);
        if (presentation.hasDerivation()) {
            presentation.derivation = removeUnrevealedAnswers(buildFrameDerivation(*frame, options));
            paragraphs << formatDerivationAsText(presentation.derivation).trimmed();
        }
        paragraphs << buildAccessibleDescription(*frame, options);
    }
    paragraphs.removeAll("");
    presentation.description = paragraphs.join('\n');
}

} // namespace

Presentation buildBaseStage(const Document& document, const ViewOverrides& overrides)
{
    Presentation stage{.position = {document.getStepNumber()},
                       .text = formatStepText(document.preset.summary),
                       .speed = document.preset.speed,
                       .overlays = document.preset.overlays};
    if (const LessonStep* step = document.getCurrentStep()) {
        stage.text = formatStepText(step->text);
        stage.endTime = stage.firstTick = document.getStepTiming().startTick;
        stage.speed = step->speed.value_or(stage.speed);
        stage.overlays = step->overlays.value_or(stage.overlays);
        stage.derivationParts = step->derivationParts;
        stage.chartName = step->chart.value_or("");
        stage.showsChart = step->chart.has_value();
        stage.sliderKeys = step->sliderKeys;
    } else if (isTitleScreen(document, overrides)) {
        stage.isTitleScreen = stage.hidesAnswer = true;
        stage.derivationParts.emplace();
    }
    applyViewOverrides(stage, overrides);
    return stage;
}

Presentation buildPresentation(const Document& document, LessonPosition position,
                               const ViewOverrides& overrides)
{
    if (position.stepIndex != document.getStepNumber())
        return buildPresentation(reduceDocument(document, action::GoToStep{position.stepIndex},
                                                document.getActiveRecording().resumeTick),
                                 position, overrides);

    const Presentation baseStage = buildBaseStage(document, overrides);
    const StageContext context{document, overrides.questionTick.value_or(baseStage.firstTick),
                               overrides.showsNames};
    Stages stages{baseStage};
    for (const StepKind& kind : listPresentedKinds(document, overrides))
        applyStepKind(stages, kind, context);
    for (Presentation& stage : stages)
        applyViewOverrides(stage, overrides);
    addSketchStage(stages, document, overrides);
    if (overrides.isEditorView && document.getCurrentStep())
        stages = {makeEditorStage(stages, baseStage)};

    const auto stageCount = static_cast<int>(stages.size());
    position.stageIndex = std::clamp(position.stageIndex, 0, stageCount - 1);
    Presentation presentation = std::move(stages[position.stageIndex]);
    presentation.position = position;
    presentation.stageCount = stageCount;
    presentation.followsHiddenAnswer = position.stageIndex > 0 && stages[position.stageIndex - 1].hidesAnswer;
    if (!presentation.question)
        presentation.comparison = document.getActiveRecording().comparison;
    addDerivationAndDescription(presentation, document.getActiveRecording().timeline);
    return presentation;
}

QString formatQuestionPrompt(const Presentation& presentation)
{
    if (!presentation.hasTeacherQuestion())
        return {};
    QStringList choices;
    for (const std::string& choice : presentation.classAnswers->choices)
        choices << convertToQString(getChoiceLetter(choices.size())) + ":\u00a0" + formatStepText(choice);
    QStringList lines{choices.join("  ·  "), presentation.hint, presentation.feedback};
    lines.removeAll("");
    return lines.join('\n');
}

QString formatStepText(const std::string& text)
{
    return isTextTooLong(convertToQString(text))
               ? translateToQString("This text is too long to show. Shorten it in the lesson editor.")
               : isolateNumbers(insertNonBreakingSpaces(convertToQString(text)));
}

void validateStepEvents(const Document& document)
{
    if (document.getStepTiming().hasMissingEvent)
        throw InputError(
            makeMessage("The start or stop event of step {step} does not occur within ten minutes of play.",
                        {{"step", document.getStepNumber()}}));
}

} // namespace ponglab
