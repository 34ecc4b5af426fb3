#include "app/export/gif.h"

#include "app/base/main_thread.h"
#include "app/export/gif_encoder.h"
#include "app/files/file_io.h"
#include "app/render/painter.h"

#include <QPainter>

#include <bitset>

namespace ponglab {
namespace {

// Each parallel task encodes up to `framesPerBatch` frames. `maxBufferedFrameBatches` bounds the memory use.
constexpr int framesPerBatch = 50;
constexpr int maxBufferedFrameBatches = 20;
constexpr int maxThreadCount = 4;

struct EncodedFrame {
    int startCentiseconds = 0;
    QByteArray bytes;
};

/// An image as `GifPalette` indices, in row-major order.
using IndexedPixels = std::vector<std::uint8_t>;

/// Replaces a run of transparent pixels in `delta` with the corresponding pixels of `fullPixels` if these all
/// have one color and the run is shorter than `maxGapLength`. This improves the LZW compression of `delta`.
void fillShortTransparentRuns(IndexedPixels& delta, const IndexedPixels& fullPixels)
{
    constexpr std::size_t maxGapLength = 64;
    const auto isChanged = [](std::uint8_t index) { return index != GifPalette::transparentIndex; };
    for (auto end = delta.begin(); end != delta.end();) {
        const auto gap = std::find_if_not(end, delta.end(), isChanged);
        end = std::find_if(gap, delta.end(), isChanged);
        const std::span gapPixels(fullPixels.begin() + (gap - delta.begin()), end - gap);
        if (gapPixels.size() < maxGapLength &&
            std::ranges::adjacent_find(gapPixels, std::not_equal_to()) == gapPixels.end())
            std::ranges::copy(gapPixels, gap);
    }
}

/// Encodes each scene as its difference from `m_displayedPixels`, the pixels of the previous scene.
class DeltaEncoder {
public:
    DeltaEncoder(const Clip& clip, GifPalette palette)
        : m_scheme(clip.scheme), m_image(clip.options.size.toSize(), QImage::Format_RGB32),
          m_palette(std::move(palette)), m_encoder(m_image.size(), m_palette),
          m_displayedPixels(qsizetype{m_image.width()} * m_image.height()),
          m_deltaPixels(m_displayedPixels.size())
    {
    }

    /// Stores the pixels of `scene` in `m_displayedPixels` without encoding them. Returns the set of palette
    /// indices that the changed pixels use.
    std::bitset<GifPalette::maxColorCount> setBaseScene(Scene scene)
    {
        m_usedColors.reset();
        clearDeltaPixels(repaintAndDiffScene(std::move(scene)));
        return m_usedColors;
    }

    /// Returns the GIF image block that changes the previous scene into `scene`, or an empty array if no
    /// pixel differs.
    QByteArray encodeScene(Scene scene)
    {
        const QRect dirtyRect = repaintAndDiffScene(std::move(scene));
        if (dirtyRect.isEmpty())
            return {};
        QByteArray bytes = encodeRect(dirtyRect);
        clearDeltaPixels(dirtyRect);
        return bytes;
    }

private:
    void clearDeltaPixels(const QRect& rect)
    {
        for (qsizetype y = rect.top(); y <= rect.bottom(); ++y)
            std::fill_n(&m_deltaPixels[y * m_image.width() + rect.x()], rect.width(),
                        GifPalette::transparentIndex);
    }

    [[nodiscard]] IndexedPixels cropPixels(const IndexedPixels& pixels, const QRect& rect) const
    {
        IndexedPixels cropped;
        cropped.reserve(qsizetype{rect.width()} * rect.height());
        for (qsizetype y = rect.top(); y <= rect.bottom(); ++y) {
            const auto row = pixels.begin() + y * m_image.width() + rect.x();
            cropped.insert(cropped.end(), row, row + rect.width());
        }
        return cropped;
    }

    /// Returns the GIF image block for `rect`. A small `rect` may compress better without transparency, so if
    /// the transparent encoding is at most `maxRetryBytes` long, the shorter of the transparent and opaque
    /// encodings is returned.
    QByteArray encodeRect(const QRect& rect)
    {
        constexpr qsizetype maxRetryBytes = 2048;
        IndexedPixels delta = cropPixels(m_deltaPixels, rect);
        IndexedPixels fullPixels = cropPixels(m_displayedPixels, rect);
        fillShortTransparentRuns(delta, fullPixels);
        QByteArray transparentBytes = m_encoder.encodeImage(rect, delta);
        if (transparentBytes.size() > maxRetryBytes)
            return transparentBytes;
        const QByteArray opaqueBytes = m_encoder.encodeImage(rect, fullPixels);
        return opaqueBytes.size() < transparentBytes.size() ? opaqueBytes : transparentBytes;
    }

    QRect repaintAndDiffScene(Scene scene)
    {
        const std::vector<QRect> areas = computeDirtyRects(m_scene, scene);
        m_scene = std::move(scene);
        QRect dirtyRect;
        QPainter painter(&m_image);
        for (const QRect& area : areas) {
            painter.setClipRect(area);
            paintScene(painter, m_scene, m_scheme, area);
            for (int y = area.top(); y <= area.bottom(); ++y)
                dirtyRect |= updateRowDelta(y, area.left(), area.right());
        }
        return dirtyRect;
    }

    QRect updateRowDelta(int y, int left, int right)
    {
        const auto* colors = reinterpret_cast<const QRgb*>(m_image.constScanLine(y));
        std::uint8_t* displayedRow = &m_displayedPixels[qsizetype{y} * m_image.width()];
        std::uint8_t* deltaRow = &m_deltaPixels[qsizetype{y} * m_image.width()];
        int firstChangedX = right + 1;
        int lastChangedX = left;
        QRgb color = 0;
        std::uint8_t index = 0;
        for (int x = left; x <= right; ++x) {
            if (colors[x] != color)
                index = m_palette.getColorIndex(color = colors[x]);
            if (index != displayedRow[x]) {
                displayedRow[x] = deltaRow[x] = index;
                m_usedColors.set(index);
                firstChangedX = std::min(firstChangedX, x);
                lastChangedX = x;
            }
        }
        return firstChangedX > right ? QRect() : QRect(QPoint(firstChangedX, y), QPoint(lastChangedX, y));
    }

    ColorScheme m_scheme;
    Scene m_scene;
    QImage m_image;
    GifPalette m_palette;
    GifEncoder m_encoder;
    IndexedPixels m_displayedPixels;
    IndexedPixels m_deltaPixels;
    std::bitset<GifPalette::maxColorCount> m_usedColors;
};

/// Returns the palette for `clip`, with the most frequently used colors first, because low indices permit
/// shorter LZW codes. The frequencies come from the changed pixels of `timeline` at a sample of `frameTimes`.
GifPalette buildSortedPalette(const AnyTimeline& timeline, const Clip& clip,
                              const std::vector<int>& frameTimes)
{
    const std::size_t stride = std::max<std::size_t>(13, frameTimes.size() / 48);
    GifPalette palette(clip.scheme);
    DeltaEncoder deltaEncoder(clip, palette);
    std::array<int, GifPalette::maxColorCount> useCounts{};
    for (std::size_t frameIndex = 1; frameIndex < frameTimes.size(); frameIndex += stride) {
        deltaEncoder.setBaseScene(clip.buildFrameScene(timeline, frameTimes, frameIndex - 1));
        const auto usedColors =
            deltaEncoder.setBaseScene(clip.buildFrameScene(timeline, frameTimes, frameIndex));
        for (std::size_t index = 0; index < useCounts.size(); ++index)
            useCounts[index] += usedColors[index] ? 1 : 0;
    }
    palette.sortColorsByUseCount(useCounts);
    return palette;
}

std::vector<EncodedFrame> encodeFrameBatch(const AnyTimeline& timeline, const Clip& clip,
                                           const std::vector<int>& frameTimes, const GifPalette& palette,
                                           std::size_t firstFrameIndex, JobContext& job)
{
    DeltaEncoder deltaEncoder(clip, palette);
    if (firstFrameIndex > 0)
        deltaEncoder.setBaseScene(clip.buildFrameScene(timeline, frameTimes, firstFrameIndex - 1));
    std::vector<EncodedFrame> frames;
    for (std::size_t frameIndex = firstFrameIndex;
         frameIndex < std::min(firstFrameIndex + framesPerBatch, frameTimes.size()); ++frameIndex) {
        job.throwIfCancellationRequested();
        if (QByteArray bytes =
                deltaEncoder.encodeScene(clip.buildFrameScene(timeline, frameTimes, frameIndex));
            !bytes.isEmpty())
            frames.push_back({frameTimes[frameIndex], std::move(bytes)});
    }
    return frames;
}

} // namespace

int writeGif(QIODevice& output, const AnyTimeline& timeline, const Clip& clip, JobContext& job)
{
    validateGifDuration(clip);
    const std::vector<int> frameTimes = clip.computeFrameTimes();
    const GifPalette palette = buildSortedPalette(timeline, clip, frameTimes);
    GifEncoder encoder(clip.options.size.toSize(), palette);
    writeAllBytes(output, encoder.getHeader());

    // The delay of `pendingFrame` precedes its pixels in the file but depends on the start time of the next
    // distinct frame, so `pendingFrame` is buffered until that time is known.
    int frameCount = 0;
    EncodedFrame pendingFrame;
    const auto flushPendingFrame = [&](std::int64_t endCentiseconds) {
        if (!pendingFrame.bytes.isEmpty())
            writeAllBytes(output, encoder.encodeFrameDelay(static_cast<int>(endCentiseconds) -
                                                           pendingFrame.startCentiseconds) +
                                      pendingFrame.bytes);
    };

    // `threadCount` is 1 for a chart on the main thread: workers render charts through `runOnMainThread()`,
    // so blocking that thread on them would deadlock.
    const int threadCount =
        isMainThread() && clip.hasChart() ? 1 : std::min(getLogicalCoreCount(), maxThreadCount);
    const int batchCount = (static_cast<int>(frameTimes.size()) + framesPerBatch - 1) / framesPerBatch;
    for (int completedCount = 0; completedCount < batchCount; completedCount += maxBufferedFrameBatches) {
        std::vector<std::vector<EncodedFrame>> batches(
            std::min(maxBufferedFrameBatches, batchCount - completedCount));
        runTasksInParallel(batches.size(), threadCount, [&](std::size_t index) {
            const int batchIndex = completedCount + static_cast<int>(index);
            job.reportProgress(double(batchIndex) / batchCount);
            batches[index] = encodeFrameBatch(timeline, clip, frameTimes, palette,
                                              std::size_t{framesPerBatch} * batchIndex, job);
        });
        for (std::vector<EncodedFrame>& batch : batches) {
            for (EncodedFrame& frame : batch) {
                ++frameCount;
                flushPendingFrame(frame.startCentiseconds);
                pendingFrame = std::move(frame);
            }
        }
    }
    flushPendingFrame(clip.computeDurationCentiseconds() + qRound(100 * clip.pauseSeconds));
    writeAllBytes(output, GifEncoder::getTrailer());
    return frameCount;
}

} // namespace ponglab
