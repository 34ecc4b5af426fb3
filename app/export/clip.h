#pragma once

#include "app/games/frame_composer.h"
#include "app/jobs/job_context.h"
#include "core/document/preset.h"
#include "core/document/variant.h"

class QImage;
class QIODevice;

namespace ponglab {

/// `frameRateRange` is in frames per second. The maximum is 50 because GIF viewers lengthen any delay below 2
/// centiseconds.
inline constexpr Interval frameRateRange{1, 50};
inline constexpr int maxGifSeconds = 600;
/// The default `Clip::pauseSeconds` of a clip that ends on a result, which gives the viewer time to read it.
inline constexpr double decisiveFrameSeconds = 2;

/// `endPauseRange` is the valid range of `Clip::pauseSeconds`, in seconds.
inline constexpr Interval endPauseRange{0, 30};
inline constexpr Interval imageWidthRange{160, 3840};
inline constexpr Interval imageHeightRange{90, 2160};
inline constexpr int maxCaptionLength = 300;

/// A clip segment of `durationCentiseconds` before or after the playback of `Clip::range`. The game is paused
/// unless `startTime` is set.
struct FreezeFrame {
    RenderOptions options;
    int durationCentiseconds = 0;
    /// If `initialUnfoldProgress` is set, `unfoldProgress` is animated from it to the value in `options`.
    std::optional<double> initialUnfoldProgress{};
    /// If `revealsChart` is true, `options.chart->revealedFraction` is animated from 0 to 1.
    bool revealsChart = false;
    /// For an element of `Clip::introFrames`, `time` replaces `Clip::range.firstTick` as the displayed time.
    std::optional<double> time{};
    /// If `startTime` is set, the displayed time advances from it to `time`.
    std::optional<double> startTime{};

    [[nodiscard]] bool isAnimated() const { return initialUnfoldProgress || revealsChart || startTime; }
};

struct Clip {
    TickRange range;
    /// If set, `endTime` is a time within the last tick of `range`, at which the playback ends.
    std::optional<double> endTime{};
    RenderOptions options{};
    ColorScheme scheme = ColorScheme::Light;
    double speed = 1;
    double pauseSeconds = 0;
    /// If `variant` is set, each frame is a comparison with it. It should be simulated to the end of `range`.
    std::optional<Variant> variant{};
    /// Unless `chartName` is empty, `buildSceneAtTick()` passes it to `makeGameChart()` and replaces the
    /// frame's `RenderOptions::chart` with the result.
    std::string chartName{};
    /// `introFrames` show `range.firstTick`, and `outroFrames` show `getEndTime()`.
    std::vector<FreezeFrame> introFrames{};
    std::vector<FreezeFrame> outroFrames{};
    /// `frameRate` is in frames per second. If it is unset, `computeEffectiveFrameRate()` selects a lower
    /// rate for long clips, because presentation software decodes all frames into memory.
    std::optional<double> frameRate{};

    /// Returns the total duration of `introFrames`, the playback of `range`, and `outroFrames`. Excludes
    /// `pauseSeconds`.
    [[nodiscard]] std::int64_t computeDurationCentiseconds() const;
    [[nodiscard]] double computeEffectiveFrameRate() const;

    /// Returns the start time of each GIF frame in centiseconds. A `FreezeFrame` that is not animated has one
    /// frame.
    [[nodiscard]] std::vector<int> computeFrameTimes() const;
    /// Builds the scene of `timeline` at `frameTimes[index]`. For the last `index`, builds the scene at the
    /// end of the clip instead, because that frame stays visible for `pauseSeconds`.
    [[nodiscard]] Scene buildFrameScene(const AnyTimeline& timeline, const std::vector<int>& frameTimes,
                                        std::size_t index) const;

    [[nodiscard]] Scene buildSceneAtTime(const AnyTimeline& timeline, double timeCentiseconds) const;
    [[nodiscard]] Scene buildSceneAtTick(const AnyTimeline& timeline, double tick,
                                         RenderOptions frameOptions) const;

    [[nodiscard]] Scene buildFinalScene(const AnyTimeline& timeline) const
    {
        return buildSceneAtTick(timeline, getEndTime(), getFinalOptions());
    }

    /// Sets `variant` to that of `comparison` for `timeline`, which must cover `range`.
    void setComparison(const AnyTimeline& timeline, const Comparison& comparison)
    {
        variant.emplace(comparison).simulateToTime(timeline, range.lastTick);
    }

    [[nodiscard]] double getEndTime() const { return endTime.value_or(range.lastTick); }
    [[nodiscard]] bool hasChart() const { return !chartName.empty() || options.chart; }
    [[nodiscard]] const RenderOptions& getFinalOptions() const
    {
        return outroFrames.empty() ? options : outroFrames.back().options;
    }

    /// Applies `updateOptions` to `options` and to the `FreezeFrame::options` of `introFrames` and
    /// `outroFrames`.
    void updateRenderOptions(const std::function<void(RenderOptions&)>& updateOptions);
};

/// Returns the `RenderOptions::scale` for an image of `size` pixels. The scale is 1 for 800×450 pixels.
[[nodiscard]] double computeRenderScale(QSizeF size);

/// Throws `InputError` if `caption` has more than `maxCaptionLength` graphemes.
void validateCaptionLength(const QString& caption);
/// Throws `InputError` if `range.lastTick` is less than `range.firstTick`.
void validateTickRangeOrder(TickRange range);
/// Throws `InputError` if `clip.range` is reversed, or if the duration of `clip`, excluding
/// `clip.pauseSeconds`, exceeds `maxGifSeconds`.
void validateGifDuration(const Clip& clip);

/// Renders `clip` from `timeline`, and writes it to `output` as RGB888 frames without headers or padding. The
/// frame rate is `clip.frameRate`, or `frameRateRange.max` if that is unset. The last frame is repeated for
/// `clip.pauseSeconds`. Reports progress to `job`, and throws `WriteError` if a write fails.
void writeRawVideo(QIODevice& output, const AnyTimeline& timeline, const Clip& clip, JobContext& job);
void writePng(QIODevice& output, const QImage& image);
void writeSvg(QIODevice& output, const Scene& scene, ColorScheme scheme);

} // namespace ponglab
