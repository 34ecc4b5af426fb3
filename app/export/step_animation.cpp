#include "app/export/step_animation.h"

#include "app/files/preset_file.h"
#include "app/games/sweep_chart.h"
#include "app/jobs/experiments.h"
#include "app/lesson/presentation_rendering.h"
#include "app/pong/court_render_options.h"
#include "core/document/actions.h"

namespace ponglab {
namespace {

constexpr int questionCentiseconds = 250;
constexpr int resultCentiseconds = 100;
constexpr int revealCentiseconds = 150;

/// Returns the stages of the current step of `document` that an export shows, and extends its recording to
/// cover them. After the first stage, it omits a live stage, which has no recorded input. An experiment's
/// chart replaces the court, so it also omits a stage that does not change that chart.
std::vector<Presentation> collectExportedStages(Document& document, JobContext& job)
{
    AnyTimeline& timeline = document.getActiveRecording().timeline;
    extendTimeline(timeline, document.getStepTiming().startTick, job);
    std::vector stages{buildPresentation(document, {document.getStepNumber(), 0})};
    for (int stageIndex = 1; stageIndex < stages.front().stageCount; ++stageIndex) {
        Presentation stage = buildPresentation(document, {document.getStepNumber(), stageIndex});
        if (stage.experiment && !stage.hasTeacherQuestion()
                ? stage.hidesExperimentResult != stages.back().hidesExperimentResult
                : stage.motion != StageMotion::Live)
            stages.push_back(std::move(stage));
    }
    for (Presentation& stage : stages) {
        stage.endTime = stage.experiment ? stage.firstTick : stage.endTime;
        extendTimeline(timeline, stage.getTickRange().lastTick, job);
    }
    return stages;
}

ChartData runExperimentAndMakeChart(const PresentedExperiment& experiment, int maxMatchesPerPoint,
                                    JobContext& job)
{
    const SweepDefinition& sweep = experiment.sweep;
    const int matchCount = std::min(sweep.matchCount, maxMatchesPerPoint);
    const SweepGrid grid =
        makeSweepGrid(experiment.settings, parseSweepAxes(sweep, experiment.settings), matchCount);
    const std::vector<Metric> metrics = grid.metricSettings.listActiveMetrics();
    const std::vector<MatchStatistics> statistics = runSweep(grid, matchCount, getLogicalCoreCount(), job);
    const Metric& metric = metrics[selectMetricIndex(metrics, sweep.metricKey, statistics)];
    return replaceUndrawableChart(makeSweepChart(grid, statistics, metric, sweep.startsWithSketch));
}

/// Appends the animation from `previous` to `next` to `freezeFrames`, if the court unfolds or folds, or the
/// chart's result appears.
void appendTransition(std::vector<FreezeFrame>& freezeFrames, const RenderOptions& previous, FreezeFrame next)
{
    const double previousProgress = pong::getCourtOptions(previous).unfoldProgress;
    if (const double progress = pong::getCourtOptions(next.options).unfoldProgress;
        progress != previousProgress) {
        next.durationCentiseconds =
            progress > 0 ? pong::unfoldDurationCentiseconds : pong::foldDurationCentiseconds;
        next.initialUnfoldProgress = previousProgress;
    } else if (previous.chart != next.options.chart) {
        next.durationCentiseconds = revealCentiseconds;
        next.revealsChart = true;
    }
    if (next.isAnimated())
        freezeFrames.push_back(next);
}

/// Returns frames that fold the court and unfold it again, so that the clip ends in the view `options`.
std::vector<FreezeFrame> makeFoldAnimation(const RenderOptions& options)
{
    RenderOptions foldedOptions = options;
    pong::setCourtOption(foldedOptions, &pong::CourtRenderOptions::unfoldProgress, 0);
    return {{options, resultCentiseconds},
            {foldedOptions, pong::foldDurationCentiseconds, 1},
            {foldedOptions, resultCentiseconds},
            {options, pong::foldDurationCentiseconds, 0}};
}

} // namespace

StepAnimation buildStepAnimation(const Preset& preset, int stepNumber, QSizeF size, JobContext& job,
                                 int maxMatchesPerPoint)
{
    validateTextLength(preset.lesson.at(stepNumber - 1), stepNumber);
    Document document = reduceDocument(createDocument(preset), action::GoToStep{stepNumber}, 0);
    const std::vector<Presentation> stages = collectExportedStages(document, job);
    const Presentation& lastStage = stages.back();
    // A volunteer's events depend on live input, which an export does not have.
    if (!lastStage.volunteerLevel)
        validateStepEvents(document);

    const AnyTimeline& timeline = document.getActiveRecording().timeline;
    const std::optional<ChartData> chart = lastStage.experiment.transform([&](const auto& experiment) {
        return runExperimentAndMakeChart(experiment, maxMatchesPerPoint, job);
    });
    const auto makeOptions = [&](const Presentation& stage) {
        RenderOptions options = chart ? RenderOptions() : makeRenderOptions(stage, timeline);
        options.size = size;
        options.scale = computeRenderScale(size);
        options.heading = stage.text;
        options.prompt = formatQuestionPrompt(stage);
        // The prompt has one height in all stages, so that the court does not move.
        options.promptLineCount = !stage.hasTeacherQuestion()           ? 0
                                  : stage.classAnswers->choices.empty() ? 2
                                                                        : 3;
        options.showsGame = !chart;
        options.showsDerivation = !chart && stage.hasDerivation();
        options.chart = chart;
        if (options.chart && stage.hidesExperimentResult)
            options.chart->revealedFraction = 0;
        return options;
    };

    // The last stage is the clip's playback, and the earlier stages are its `introFrames`.
    Clip clip{.range = lastStage.getTickRange(),
              .endTime = lastStage.endTime,
              .options = makeOptions(makePlaybackPresentation(lastStage)),
              .speed = lastStage.speed,
              .pauseSeconds = decisiveFrameSeconds,
              .chartName = lastStage.showsChart && !chart ? lastStage.chartName : ""};
    if (lastStage.comparison && !chart)
        clip.setComparison(timeline, *lastStage.comparison);
    for (std::size_t index = 0; index + 1 < stages.size(); ++index) {
        const Presentation& stage = stages[index];
        const RenderOptions options = makeOptions(stage);
        if (stage.motion == StageMotion::Playback && stage.endTime > stage.firstTick)
            clip.introFrames.push_back(
                {.options = makeOptions(makePlaybackPresentation(stage)),
                 .durationCentiseconds = std::max(
                     4, qRound((stage.endTime - stage.firstTick) * 100 / ticksPerSecond / stage.speed)),
                 .time = stage.endTime,
                 .startTime = stage.firstTick});
        clip.introFrames.push_back(
            {.options = options, .durationCentiseconds = questionCentiseconds, .time = stage.endTime});
        appendTransition(
            clip.introFrames, options,
            {.options = makeOptions(makePlaybackPresentation(stages[index + 1])), .time = stage.endTime});
    }
    if ((lastStage.followsHiddenAnswer && !chart) || lastStage.hasTeacherQuestion())
        clip.outroFrames = {{makeOptions(lastStage), resultCentiseconds}};
    else if (preset.game == pong::Game::name && clip.options.isOverlayVisible(pong::overlay::unfolded))
        clip.outroFrames = makeFoldAnimation(clip.options);
    return {timeline, clip};
}

std::vector<Scene> buildStillScenes(const StepAnimation& animation)
{
    const Clip& clip = animation.clip;
    std::vector<Scene> stills;
    for (const FreezeFrame& freezeFrame : clip.introFrames) {
        if (!freezeFrame.isAnimated())
            stills.push_back(clip.buildSceneAtTick(
                animation.timeline, freezeFrame.time.value_or(clip.range.firstTick), freezeFrame.options));
    }
    stills.push_back(clip.buildFinalScene(animation.timeline));
    return stills;
}

} // namespace ponglab
