#include "app/render/chart_renderer.h"

#include "app/base/main_thread.h"
#include "app/render/qt_chart.h"
#include "app/render/scene_recorder.h"

#include <deque>
#include <mutex>

namespace ponglab {
namespace {

struct ChartCacheKey {
    QRectF area;
    double scale = 1;
    ChartData data;

    bool operator==(const ChartCacheKey&) const = default;
};

/// Returns the `renderChart()` result for `key`, and caches the last `maxEntryCount` results, since rendering
/// takes milliseconds and most frames of a GIF export or a sketch repeat a recent `key`. This function is
/// thread-safe.
RenderedChart getOrRenderChart(const ChartCacheKey& key)
{
    using CacheEntry = std::pair<ChartCacheKey, RenderedChart>;
    constexpr std::size_t maxEntryCount = 24;
    static std::mutex mutex;
    static std::deque<CacheEntry> cache;
    {
        const std::scoped_lock lock(mutex);
        if (const auto entry = std::ranges::find(cache, key, &CacheEntry::first); entry != cache.end())
            return entry->second;
    }

    RenderedChart rendered;
    runOnMainThread([&] { rendered = renderChart(key.data, key.area, key.scale); });
    const std::scoped_lock lock(mutex);
    cache.emplace_front(key, rendered);
    if (cache.size() > maxEntryCount)
        cache.pop_back();
    return rendered;
}

/// Returns `chart` with `sketch`, `revealedFraction`, `cursorX` and `cursorY` reset, since they can change on
/// every frame and are drawn outside the `QChart`. A non-empty `sketch` is replaced by an empty curve that
/// provides its legend entry.
ChartData removeDynamicLayers(ChartData chart)
{
    if (!chart.sketch.empty()) {
        const ColorRole colorRole = chart.sketch.front().markerStyle.colorRole == ColorRole::Guess
                                        ? ColorRole::Guess
                                        : ColorRole::Muted;
        chart.curves.push_back({translateToQString("our sketch"), {colorRole}});
    }
    chart.sketch.clear();
    chart.revealedFraction = 1;
    chart.cursorX = chart.cursorY = std::nullopt;
    return chart;
}

ChartData removeCurvePoints(ChartData chart)
{
    for (ChartCurve& curve : chart.curves)
        curve.points = curve.lowerPoints = {};
    return chart;
}

Camera makePlotCamera(const ChartData& chart, const QRectF& plotArea)
{
    const QPointF zoom(std::max(1.0, plotArea.width()) / chart.xRange.getLength(),
                       (chart.isYInverted ? 1 : -1) * std::max(1.0, plotArea.height()) /
                           chart.yRange.getLength());
    return {plotArea.center() -
                QPointF(zoom.x() * chart.xRange.getMidpoint(), zoom.y() * chart.yRange.getMidpoint()),
            zoom};
}

void drawPlaceholderText(SceneBuilder& builder, const QString& text)
{
    const FontSpec font = builder.makeFont(13);
    const QStringList lines = wrapText(text, font, 0.9 * builder.getArea().width());
    for (double rowOffset = 0.5 - double(lines.size()) / 2; const QString& line : lines)
        builder.drawText(builder.getArea().center() + QPointF(0, builder.convertToPixels(17) * rowOffset++),
                         line, font, ColorRole::Muted, TextAlignment::Center);
}

void drawSketchStrokes(SceneBuilder& plotBuilder, const ChartData& chart, const Camera& camera)
{
    for (const ChartCurve& stroke : chart.sketch) {
        for (qsizetype index = 1; index < stroke.points.size(); ++index) {
            const QPointF from = stroke.points[index - 1];
            const QPointF to = stroke.points[index];
            plotBuilder.drawLine(camera({from.x(), from.y()}), camera({to.x(), to.y()}),
                                 {stroke.markerStyle.colorRole}, 4.5);
        }
    }
}

/// Adds the shapes that are in `fullChart` but not in `emptyChart` to `builder`, clipped to the leftmost
/// `revealedFraction` of the plot width.
void drawRevealedSeries(SceneBuilder& builder, const RenderedChart& fullChart,
                        const RenderedChart& emptyChart, double revealedFraction)
{
    QRectF clipRect = builder.getArea();
    if (revealedFraction < 1)
        clipRect.setRight(
            std::lerp(emptyChart.plotArea.left(), emptyChart.plotArea.right(), revealedFraction));
    Scene series;
    for (const Shape& shape : fullChart.shapes) {
        if (!std::ranges::contains(emptyChart.shapes, shape))
            appendClippedShape(series, shape, clipRect);
    }
    for (Shape& shape : series.shapes)
        builder.addShape(std::move(shape));
}

void drawCursor(SceneBuilder& plotBuilder, const ChartData& chart, const Camera& camera)
{
    if (chart.cursorX && chart.cursorY)
        plotBuilder.drawMarker(camera({*chart.cursorX, *chart.cursorY}), {}, 4.5);
    else if (chart.cursorX)
        plotBuilder.drawLine(camera({*chart.cursorX, chart.yRange.min}),
                             camera({*chart.cursorX, chart.yRange.max}), {}, 1);
}

} // namespace

Camera drawChart(SceneBuilder& builder, const ChartData& chart)
{
    if (chart.curves.empty()) {
        drawPlaceholderText(builder, chart.placeholderText);
        return {};
    }

    // `chart.sketch` is drawn between the axes and the series, and `revealedFraction` clips only the series,
    // so both require the axes as a separate layer.
    const bool isLayered = !chart.sketch.empty() || chart.revealedFraction < 1;
    const ChartCacheKey key{builder.getArea(), builder.convertToPixels(1), removeDynamicLayers(chart)};
    const RenderedChart baseLayer =
        getOrRenderChart(isLayered ? ChartCacheKey{key.area, key.scale, removeCurvePoints(key.data)} : key);
    for (const Shape& shape : baseLayer.shapes)
        builder.addShape(shape);

    const Camera camera = makePlotCamera(chart, baseLayer.plotArea);
    SceneBuilder plotBuilder = builder.makeChildBuilder(baseLayer.plotArea.adjusted(-1, -1, 1, 1));
    drawSketchStrokes(plotBuilder, chart, camera);
    if (isLayered && chart.revealedFraction > 0)
        drawRevealedSeries(builder, getOrRenderChart(key), baseLayer, chart.revealedFraction);
    drawCursor(plotBuilder, chart, camera);
    return camera;
}

} // namespace ponglab
