#include "app/cli/clip_options.h"

#include "app/cli/variant_option.h"
#include "app/jobs/experiments.h"
#include "app/pong/court_render_options.h"

#include <QRegularExpression>

namespace ponglab::cli {
namespace {

bool isStillImageFormat(FileFormat format)
{
    return format == FileFormat::Png || format == FileFormat::Svg;
}

/// Parses `text` as a size in pixels, such as "960x540" or "960 × 540". Throws `InputError` unless `text`
/// contains a width in `imageWidthRange` and a height in `imageHeightRange`.
QSizeF parseImageSize(const std::string& text)
{
    static const QRegularExpression separator("[xX×*]");
    const QStringList dimensions = convertToQString(text).split(separator);
    if (dimensions.size() != 2)
        throw InputError(makeMessage("found {text}, but it must be a width and a height, such as 960x540",
                                     {{"text", quoteText(text)}}));
    return QSize(
        runWithErrorContext(makeMessage("width"),
                            [&] { return parseInteger(dimensions[0].toStdString(), imageWidthRange); }),
        runWithErrorContext(makeMessage("height"),
                            [&] { return parseInteger(dimensions[1].toStdString(), imageHeightRange); }));
}

/// Returns the frames at both ends of `animation.clip.range`. Their settings can differ, because a replay can
/// contain settings edits.
std::array<AnyFrame, 2> computeFirstAndLastFrames(const StepAnimation& animation)
{
    return {animation.timeline.computeFrame(animation.clip.range.firstTick),
            animation.timeline.computeFrame(animation.clip.range.lastTick)};
}

bool isOverlayAvailable(std::string_view name, const StepAnimation& animation)
{
    return std::ranges::any_of(computeFirstAndLastFrames(animation), [&](const AnyFrame& frame) {
        return std::ranges::contains(getAvailableOverlays(frame.getSettings()), name, &Overlay::name);
    });
}

bool hasScriptListing(const AnyFrame& frame)
{
    return visitRenderer(frame, [](const auto& renderer, const auto& typedFrame) {
        return renderer.buildListing(typedFrame).has_value();
    });
}

} // namespace

ClipOptions::ClipOptions(OptionSet& options)
    : m_from(options.addOption(
          {"--from", "T", translateText("The first tick, or the tick of a picture (default: 0)")})),
      m_to(options.addOption(
          {"--to", "T",
           translateText("The last tick, or the tick of a picture (default: a replay's end, or 600)")})),
      m_shot(
          options.addOption({"--shot", "T", translateText("The whole shot that is in flight on this tick")})),
      m_rally(
          options.addOption({"--rally", "N", translateText("The Nth rally, from its serve to its miss")})),
      m_step(options.addOption({"--step", "N", translateText("A step of the lesson, as it plays")})),
      m_variant(addVariantOption(options)),
      m_layout(options.addOption(
          {"--layout", "NAME",
           translateText("Of a comparison: side-by-side or overlay (default: side-by-side)")})),
      m_fps(options.addOption(
          {"--fps", "N",
           translateText("Pictures a second, up to 50 (default: 50, and fewer for a long GIF)")})),
      m_speed(options.addOption({"--speed", "S", translateText("From 0.1 to 4 (default: 1)")})),
      m_pause(options.addOption({"--pause", "SECONDS", translateText("Rest on the last frame")})),
      m_size(options.addOption({"--size", "WxH", translateText("In pixels (default: 960x540)")})),
      m_overlays(options.addOption(
          {"--overlays", "LIST",
           translateText("Such as prediction,landing,aim, or none (default: the preset's)")})),
      m_unfold(options.addOption(
          {"--unfold", "U", translateText("Show the unfolded view, from 0 (folded) to 1 (flat)")})),
      m_caption(options.addOption({"--caption", "TEXT", translateText("Words under the picture")})),
      m_derivation(options.addOption(
          {.name = "--working", .help = translateText("Show the whole working beside the court")})),
      m_code(options.addOption(
          {.name = "--code", .help = translateText("Show a script's code in place of the working")})),
      m_chart(options.addOption(
          {"--chart", "NAME", translateText("Show a chart beside the court, such as prediction")}))
{
}

std::vector<const Option*> ClipOptions::getAllOptions() const
{
    return {&m_from,  &m_to,    &m_shot, &m_rally,    &m_step,   &m_variant, &m_layout,     &m_chart, &m_fps,
            &m_speed, &m_pause, &m_size, &m_overlays, &m_unfold, &m_caption, &m_derivation, &m_code};
}

StepAnimation ClipOptions::buildAnimation(const GameOptions& gameOptions, FileFormat format,
                                          JobContext& job) const
{
    const QSizeF size = m_size.parseValue(parseImageSize).value_or(QSizeF(960, 540));
    StepAnimation animation;
    if (m_step.isSet()) {
        animation = buildLessonStepAnimation(gameOptions, size, job);
        applyTimingOptions(animation.clip, format);
    } else {
        animation = buildGameAnimation(gameOptions, format, size, job);
    }
    applyLayoutOption(animation);
    applyChartOption(animation);
    applyOverlayOptions(animation);
    applyPanelAndCaptionOptions(animation);
    return animation;
}

StepAnimation ClipOptions::buildGameAnimation(const GameOptions& gameOptions, FileFormat format, QSizeF size,
                                              JobContext& job) const
{
    const LoadedDocument loadedDocument = gameOptions.loadSource().loadedDocument;
    const Recording& recording = loadedDocument.document.mainRecording;
    const std::optional<ReplayView>& view = loadedDocument.replayView;
    StepAnimation animation{
        recording.timeline,
        {.range = resolveTickRange(loadedDocument, isStillImageFormat(format), job),
         .options = {.size = size,
                     .scale = computeRenderScale(size),
                     .overlays = view ? view->overlays : loadedDocument.document.preset.overlays},
         .pauseSeconds = m_rally.isSet() ? decisiveFrameSeconds : 0}};
    auto& [timeline, clip] = animation;
    applyTimingOptions(clip, format);
    gameOptions.validateScriptsAndKeys(loadedDocument, clip.range.lastTick, job);
    extendTimeline(timeline, clip.range.lastTick, job);

    std::optional<Comparison> comparison = recording.comparison;
    if (m_variant.isSet()) {
        comparison = {parseVariantOption(m_variant, timeline.getInputs()), clip.range.firstTick};
        // One shot has a result for each run, which a replayed shot displays.
        const AnyFrame firstFrame = timeline.computeFrame(clip.range.firstTick);
        if (const pong::Frame* frame = firstFrame.getGameFrame<pong::Game>();
            frame && m_shot.isSet() && isLaunchFrame(*frame)) {
            comparison->replayedSide = frame->match.world.getReceiver();
            clip.range = Variant(*comparison)
                             .computeFrame(timeline, clip.range.firstTick)
                             .findShotRange()
                             .value_or(clip.range);
            extendTimeline(timeline, clip.range.lastTick, job);
        }
    }
    if (comparison)
        clip.setComparison(timeline, *comparison);
    return animation;
}

StepAnimation ClipOptions::buildLessonStepAnimation(const GameOptions& gameOptions, QSizeF size,
                                                    JobContext& job) const
{
    rejectOptions({&m_variant}, makeMessage("--step uses the variant of the lesson step"));
    rejectOptions({&m_from, &m_to, &m_shot, &m_rally, &gameOptions.getKeysOption()},
                  makeMessage("--step uses the tick range and the key presses of the lesson step"));
    const LoadedSource source = gameOptions.loadSource();
    const Preset& preset = source.getPreset();
    if (preset.lesson.empty())
        throw InputError(makeMessage("this preset has no lesson"), {.key = m_step.name});
    const int stepNumber = *m_step.parseIntegerValue({1, double(preset.lesson.size())});
    for (const SettingsOverride& override : source.overrides) {
        if (!override.isAppliedToSettings(
                buildStepInputs(preset.lesson[stepNumber - 1], resolveSettings(preset)).settings))
            throw makeNoEffectError(override.argument, makeMessage("--step {step} overrides the same setting",
                                                                   {{"step", stepNumber}}));
    }
    StepAnimation animation = buildStepAnimation(preset, stepNumber, size, job);
    validateScriptsThroughTick(animation.clip.range.lastTick, animation.timeline, job);
    return animation;
}

TickRange ClipOptions::resolveRallyRange(const LoadedDocument& loadedDocument, JobContext& job) const
{
    rejectOptions({&m_from, &m_to, &m_shot}, makeMessage("--rally sets the tick range"));
    const int rallyNumber = *m_rally.parseIntegerValue({1, maxEventOccurrence});

    // A replay has its rallies already. Another game is played until the rally has ended, or for an hour.
    AnyTimeline timeline = loadedDocument.document.mainRecording.timeline;
    const auto countFinishedRallies = [&] {
        return std::ranges::count_if(timeline.getEventSeries(), [](const auto& entry) {
            return entry.value.hasFlag(EventCategory::RallyEnd);
        });
    };
    const bool isReplay = loadedDocument.savedState.isReplay();
    while (!isReplay && timeline.getEndTick() < maxMatchTicks && countFinishedRallies() < rallyNumber)
        extendTimeline(timeline, std::min(maxMatchTicks, 2 * timeline.getEndTick() + 1000), job);

    const std::vector<TickRange> rallies = findRalliesEndingOnFailure(timeline);
    if (const auto count = isReplay ? std::ssize(rallies) : countFinishedRallies(); count < rallyNumber)
        throw InputError(
            isReplay
                ? makeMessage("found {number}, but the replay's rally count is {count}",
                              {{"number", rallyNumber}, {"count", count}})
                : makeMessage("found {number}, but the count of finished rallies after an hour is {count}",
                              {{"number", rallyNumber}, {"count", count}}),
            {.key = m_rally.name});
    return rallies[rallyNumber - 1];
}

TickRange ClipOptions::resolveTickRange(const LoadedDocument& loadedDocument, bool isStill,
                                        JobContext& job) const
{
    if (m_rally.isSet())
        return resolveRallyRange(loadedDocument, job);
    if (m_shot.isSet()) {
        rejectOptions({&m_from, &m_to}, makeMessage("--shot sets the tick range"));
        const Tick tick = parseTickOption(m_shot, loadedDocument);
        AnyTimeline timeline = loadedDocument.document.mainRecording.timeline;
        extendTimeline(timeline, tick, job);
        return findShotTickRange(timeline, tick);
    }
    TickRange range{m_from.isSet() ? parseTickOption(m_from, loadedDocument) : 0,
                    parseTickOption(m_to, loadedDocument)};
    if (isStill && !m_to.isSet())
        range.lastTick = range.firstTick;
    validateTickRangeOrder(range);
    // The variant starts at `range.firstTick`, so its still image needs both ticks.
    if (m_variant.isSet())
        return range;
    if (isStill && m_from.isSet() && range.firstTick != range.lastTick)
        throw InputError(makeMessage("--from {from} conflicts with --to {to}: a still image shows one tick, "
                                     "so give only one of these options",
                                     {{"from", range.firstTick}, {"to", range.lastTick}}));
    return isStill ? TickRange{range.lastTick, range.lastTick} : range;
}

void ClipOptions::applyTimingOptions(Clip& clip, FileFormat format) const
{
    if (isStillImageFormat(format))
        return rejectOptions(
            {&m_fps, &m_speed, &m_pause},
            makeMessage("the format {format} is a still image", {{"format", getFormatSuffix(format)}}));

    clip.speed = m_speed.parseNumber(playbackSpeedRange).value_or(clip.speed);
    clip.pauseSeconds = m_pause.parseNumber(endPauseRange).value_or(clip.pauseSeconds);
    clip.frameRate = m_fps.parseNumber(frameRateRange);
    if (clip.range.firstTick == clip.range.lastTick) {
        const Message reason =
            makeMessage("the tick range contains only tick {tick}", {{"tick", clip.range.lastTick}});
        rejectOptions({&m_speed}, reason);
        if (format == FileFormat::Gif && std::ranges::none_of(clip.introFrames, &FreezeFrame::isAnimated) &&
            std::ranges::none_of(clip.outroFrames, &FreezeFrame::isAnimated))
            rejectOptions({&m_fps}, reason);
    }

    // `clip.pauseSeconds` must be a multiple of `pauseUnit`, because GIF stores a delay in centiseconds and
    // raw video stores it as repeated frames.
    const double pauseUnit =
        format == FileFormat::Gif ? 0.01 : 1 / clip.frameRate.value_or(frameRateRange.max);
    if (const double unitCount = clip.pauseSeconds / pauseUnit;
        m_pause.isSet() && std::abs(unitCount - std::round(unitCount)) > 1e-6)
        throw InputError(
            makeMessage("found {seconds}, but the format {format} needs a multiple of {unit} seconds",
                        {{"seconds", clip.pauseSeconds},
                         {"format", getFormatSuffix(format)},
                         {"unit", roundToSignificantDigits(pauseUnit, 9)}}),
            {.key = m_pause.name});
    if (format == FileFormat::Gif)
        validateGifDuration(clip);
}

void ClipOptions::applyLayoutOption(StepAnimation& animation) const
{
    const std::optional<std::size_t> layoutIndex = m_layout.parseChoice(comparisonLayoutNames);
    if (!layoutIndex)
        return;
    if (!animation.clip.variant)
        throw makeNoEffectError(m_layout.name, makeMessage("there is no comparison; give --variant"));
    if (!animation.timeline.getGameTimeline<pong::Game>() &&
        ComparisonLayout(*layoutIndex) == ComparisonLayout::Overlay)
        throw makeNoEffectError(m_layout.name, makeMessage("only Pong has an overlay layout"));

    Comparison comparison = animation.clip.variant->getComparison();
    comparison.layout = ComparisonLayout(*layoutIndex);
    animation.clip.setComparison(animation.timeline, comparison);
}

void ClipOptions::applyChartOption(StepAnimation& animation) const
{
    if (!animation.clip.options.showsGame)
        rejectOptions({&m_chart}, makeMessage("this step shows a chart and no court"));

    std::vector<std::string_view> names;
    for (const ChartDescriptor& chart :
         getAvailableCharts(computeFirstAndLastFrames(animation).back().getSettings())) {
        if (chart.name != experimentChartInfo.name)
            names.push_back(chart.name);
    }
    if (const std::optional<std::size_t> index = m_chart.parseChoice(names))
        animation.clip.chartName = names[*index];
}

void ClipOptions::applyOverlayOptions(StepAnimation& animation) const
{
    const std::optional<NameSet> overlays = m_overlays.parseValue(parseOverlays);
    const std::optional<double> unfoldProgress = m_unfold.parseNumber({0, 1});
    if (!animation.clip.options.showsGame)
        rejectOptions({&m_overlays, &m_unfold}, makeMessage("this step shows a chart and no court"));
    for (const std::string& name : overlays.value_or(NameSet{})) {
        if (!isOverlayAvailable(name, animation))
            throw makeNoEffectError(
                m_overlays.name + ' ' + name,
                makeMessage("this game has no overlay {name}", {{"name", quoteText(name)}}));
    }
    if (!isOverlayAvailable(pong::overlay::unfolded.name, animation))
        rejectOptions({&m_unfold}, makeMessage("this game has no overlay {name}",
                                               {{"name", quoteText(pong::overlay::unfolded.name)}}));

    animation.clip.updateRenderOptions([&](RenderOptions& renderOptions) {
        renderOptions.overlays = overlays.value_or(renderOptions.overlays);
        if (unfoldProgress) {
            pong::setCourtOption(renderOptions, &pong::CourtRenderOptions::unfoldProgress, *unfoldProgress);
            renderOptions.overlays.emplace(pong::overlay::unfolded.name);
        }
    });
}

void ClipOptions::applyPanelAndCaptionOptions(StepAnimation& animation) const
{
    if (m_code.isSet()) {
        rejectOptions({&m_derivation}, makeMessage("--code replaces the Working panel"));
        if (std::ranges::none_of(computeFirstAndLastFrames(animation), hasScriptListing))
            throw makeNoEffectError(m_code.name, makeMessage("no side runs a script"));
    }
    if (const RenderOptions& renderOptions = animation.clip.getFinalOptions();
        renderOptions.showsDerivation && !renderOptions.derivationParts)
        rejectOptions({&m_derivation}, makeMessage("this step shows the whole working already"));
    const std::optional<QString> caption = m_caption.parseValue([](const std::string& text) {
        validateCaptionLength(convertToQString(text));
        return convertToQString(text);
    });

    animation.clip.updateRenderOptions([&](RenderOptions& renderOptions) {
        renderOptions.showsCode = m_code.isSet();
        if (m_derivation.isSet()) {
            renderOptions.showsDerivation = true;
            renderOptions.derivationParts.reset();
        }
        if (caption) {
            renderOptions.caption = *caption;
            renderOptions.heading.clear();
        }
    });
}

} // namespace ponglab::cli
