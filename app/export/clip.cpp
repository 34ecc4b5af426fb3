#include "app/export/clip.h"

#include "app/files/file_io.h"
#include "app/pong/court_render_options.h"
#include "app/render/painter.h"

#include <QBuffer>
#include <QEasingCurve>
#include <QPainter>
#include <QSvgGenerator>

namespace ponglab {

namespace {

std::int64_t sumDurations(const std::vector<FreezeFrame>& freezeFrames, bool isAnimatedOnly = false)
{
    std::int64_t totalCentiseconds = 0;
    for (const FreezeFrame& freezeFrame : freezeFrames)
        totalCentiseconds +=
            !isAnimatedOnly || freezeFrame.isAnimated() ? freezeFrame.durationCentiseconds : 0;
    return totalCentiseconds;
}

std::int64_t computePlaybackCentiseconds(const Clip& clip)
{
    // The duration is in centiseconds. GIF viewers lengthen delays below 2 centiseconds, so the minimum is 2
    // if `clip.range` has one tick (one frame), and 4 otherwise (two frames).
    return std::max(
        clip.range.lastTick > clip.range.firstTick ? 4LL : 2LL,
        std::llround((clip.getEndTime() - clip.range.firstTick) * 100.0 / ticksPerSecond / clip.speed));
}

RenderOptions interpolateRenderOptions(const FreezeFrame& freezeFrame, double fraction)
{
    RenderOptions options = freezeFrame.options;
    if (freezeFrame.initialUnfoldProgress) {
        const double easedFraction = QEasingCurve(QEasingCurve::InOutSine).valueForProgress(fraction);
        pong::setCourtOption(options, &pong::CourtRenderOptions::unfoldProgress,
                             std::lerp(*freezeFrame.initialUnfoldProgress,
                                       pong::getCourtOptions(options).unfoldProgress, easedFraction));
    }
    if (freezeFrame.revealsChart && options.chart)
        options.chart->revealedFraction = fraction;
    return options;
}

} // namespace

std::int64_t Clip::computeDurationCentiseconds() const
{
    return sumDurations(introFrames) + computePlaybackCentiseconds(*this) + sumDurations(outroFrames);
}

double Clip::computeEffectiveFrameRate() const
{
    constexpr double maxFrameCount = 500;
    constexpr Interval smoothRateRange{20, frameRateRange.max};
    const double seconds = double(sumDurations(introFrames, true) + computePlaybackCentiseconds(*this) +
                                  sumDurations(outroFrames, true)) /
                           100;
    return frameRate.value_or(smoothRateRange.clampValue(
        std::floor((maxFrameCount - double(introFrames.size() + outroFrames.size())) / seconds)));
}

std::vector<int> Clip::computeFrameTimes() const
{
    const double frameInterval = 100 / computeEffectiveFrameRate();
    std::vector<int> frameTimes;
    int segmentStart = 0;
    const auto addSegment = [&](std::int64_t duration, bool isAnimated) {
        // `interval` is at most half of `duration`, so that an animated segment has at least two frames.
        const double interval = std::min(frameInterval, double(duration) / 2);
        const int frameCount = isAnimated ? static_cast<int>(double(duration) / interval + 1e-9) : 1;
        for (int frameIndex = 0; frameIndex < frameCount; ++frameIndex)
            frameTimes.push_back(segmentStart + static_cast<int>(frameIndex * interval + 1e-9));
        segmentStart += static_cast<int>(duration);
    };
    for (const FreezeFrame& freezeFrame : introFrames)
        addSegment(freezeFrame.durationCentiseconds, freezeFrame.isAnimated());
    addSegment(computePlaybackCentiseconds(*this), range.lastTick > range.firstTick);
    for (const FreezeFrame& freezeFrame : outroFrames)
        addSegment(freezeFrame.durationCentiseconds, freezeFrame.isAnimated());
    return frameTimes;
}

Scene Clip::buildFrameScene(const AnyTimeline& timeline, const std::vector<int>& frameTimes,
                            std::size_t index) const
{
    return buildSceneAtTime(timeline, index + 1 == frameTimes.size() ? double(computeDurationCentiseconds())
                                                                     : frameTimes[index]);
}

Scene Clip::buildSceneAtTime(const AnyTimeline& timeline, double timeCentiseconds) const
{
    for (const FreezeFrame& freezeFrame : introFrames) {
        if (const double fraction = timeCentiseconds / freezeFrame.durationCentiseconds; fraction < 1) {
            const double time = freezeFrame.time.value_or(range.firstTick);
            return buildSceneAtTick(timeline, std::lerp(freezeFrame.startTime.value_or(time), time, fraction),
                                    interpolateRenderOptions(freezeFrame, fraction));
        }
        timeCentiseconds -= freezeFrame.durationCentiseconds;
    }
    const auto playbackDuration = double(computePlaybackCentiseconds(*this));
    if (timeCentiseconds < playbackDuration)
        return buildSceneAtTick(
            timeline,
            std::min(getEndTime(), range.firstTick + timeCentiseconds * speed * ticksPerSecond / 100),
            options);
    timeCentiseconds -= playbackDuration;
    for (const FreezeFrame& freezeFrame : outroFrames) {
        if (timeCentiseconds < freezeFrame.durationCentiseconds)
            return buildSceneAtTick(
                timeline, getEndTime(),
                interpolateRenderOptions(freezeFrame, timeCentiseconds / freezeFrame.durationCentiseconds));
        timeCentiseconds -= freezeFrame.durationCentiseconds;
    }
    return buildFinalScene(timeline);
}

Scene Clip::buildSceneAtTick(const AnyTimeline& timeline, double tick, RenderOptions frameOptions) const
{
    const AnyFrame frame = timeline.computeFrame(tick);
    if (variant)
        frameOptions.comparisonFrame =
            std::make_shared<const ComparisonFrame>(variant->computeFrame(timeline, tick));
    if (!chartName.empty())
        frameOptions.chart = buildChartData(makeGameChart(chartName, timeline, frame, frameOptions));
    return composeFrameScene(frame, frameOptions);
}

void Clip::updateRenderOptions(const std::function<void(RenderOptions&)>& updateOptions)
{
    updateOptions(options);
    for (std::vector<FreezeFrame>* freezeFrames : {&introFrames, &outroFrames}) {
        for (FreezeFrame& freezeFrame : *freezeFrames)
            updateOptions(freezeFrame.options);
    }
}

double computeRenderScale(QSizeF size)
{
    return std::min(size.width() / 800, size.height() / 450);
}

void validateCaptionLength(const QString& caption)
{
    if (const int count = countGraphemes(caption); count > maxCaptionLength)
        throw InputError(makeMessage("the caption has {count} characters, but the limit is {limit}",
                                     {{"count", count}, {"limit", maxCaptionLength}}));
}

void validateTickRangeOrder(TickRange range)
{
    if (range.lastTick < range.firstTick)
        throw InputError(makeMessage("the last tick, {to}, is before the first tick, {from}",
                                     {{"to", range.lastTick}, {"from", range.firstTick}}));
}

void validateGifDuration(const Clip& clip)
{
    validateTickRangeOrder(clip.range);
    if (clip.computeDurationCentiseconds() > std::int64_t{100} * maxGifSeconds)
        throw InputError(makeMessage(
            "this GIF would last {seconds} seconds, and the limit is {limit}; choose fewer "
            "ticks or a higher speed",
            {{"seconds", (clip.computeDurationCentiseconds() + 99) / 100}, {"limit", maxGifSeconds}}));
}

void writeRawVideo(QIODevice& output, const AnyTimeline& timeline, const Clip& clip, JobContext& job)
{
    const double frameRate = clip.frameRate.value_or(frameRateRange.max);
    const int minFrameCount = clip.range.lastTick > clip.range.firstTick || !clip.introFrames.empty() ? 2 : 1;
    const int frameCount = std::max(
        minFrameCount, static_cast<int>(double(clip.computeDurationCentiseconds()) * frameRate / 100));
    const int totalFrameCount = frameCount + qRound(clip.pauseSeconds * frameRate);
    QByteArray pixels;
    for (int index = 0; index < totalFrameCount; ++index) {
        job.reportProgress(double(index) / totalFrameCount);
        if (index < frameCount) {
            const QImage image =
                renderScene(clip.buildSceneAtTime(timeline, index + 1 == frameCount
                                                                ? double(clip.computeDurationCentiseconds())
                                                                : index * 100 / frameRate),
                            clip.scheme)
                    .convertToFormat(QImage::Format_RGB888);
            pixels.resize(0);
            for (int y = 0; y < image.height(); ++y)
                pixels.append(QByteArrayView(image.constScanLine(y), qsizetype{3} * image.width()));
        }
        writeAllBytes(output, pixels);
    }
}

void writePng(QIODevice& output, const QImage& image)
{
    QBuffer buffer;
    if (!image.save(&buffer, "PNG"))
        throw OperationError(makeMessage("PNG encoding failed for a {width}×{height} image",
                                         {{"width", image.width()}, {"height", image.height()}}));
    writeAllBytes(output, buffer.data());
}

void writeSvg(QIODevice& output, const Scene& scene, ColorScheme scheme)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setTitle("Pong Lab");
    generator.setResolution(96);
    generator.setSize(scene.size.toSize());
    generator.setViewBox(QRectF({}, scene.size));
    QPainter painter(&generator);
    paintScene(painter, scene, scheme);
    painter.end();
    writeAllBytes(output, buffer.data());
}

} // namespace ponglab
