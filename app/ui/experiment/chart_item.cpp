#include "app/ui/experiment/chart_item.h"

#include "app/render/chart_renderer.h"
#include "app/ui/base/property_assignment.h"

namespace ponglab {
namespace {

QString buildAccessibleDescription(const ChartData& chart)
{
    QStringList names;
    for (const ChartCurve& curve : chart.curves)
        names << curve.name;
    names.removeAll("");
    return chart.curves.empty()
               ? chart.placeholderText
               : translateToQString("{y} against {x}: {curves}",
                                    {{"y", chart.yTitle}, {"x", chart.xTitle}, {"curves", names.join(", ")}});
}

} // namespace

void ChartItem::componentComplete()
{
    SceneItem::componentComplete();
    connect(m_chartModel, &ChartModel::chartDataChanged, this, &ChartItem::scheduleRepaint);
    connect(m_sweepController->getSketchModel(), &SketchModel::sketchChanged, this, &QQuickItem::polish);
}

void ChartItem::scheduleRepaint()
{
    constexpr int frameMilliseconds = 17;
    if (!isVisible() || size().isEmpty())
        return;
    // Call `buildScene()` only to populate the cache of `drawChart()`.
    std::ignore = buildScene();
    QTimer::singleShot(frameMilliseconds, Qt::PreciseTimer, this, &QQuickItem::polish);
}

Scene ChartItem::buildScene()
{
    const ChartData chart =
        m_chartModel->isExperimentSelected()
            ? m_sweepController->getSketchModel()->makeChartWithSketch(m_chartModel->getChartData())
            : m_chartModel->getChartData();
    Scene scene{size(), ColorRole::Court};
    SceneBuilder builder(scene, boundingRect(), getZoom());
    m_camera = drawChart(builder, chart);
    setPlotArea(chart.curves.empty()
                    ? QRectF()
                    : m_camera({chart.xRange.min, chart.yRange.min}, {chart.xRange.max, chart.yRange.max}));
    setDescription(buildAccessibleDescription(chart));
    return scene;
}

QPointF ChartItem::mapPixelToData(QPointF pixel) const
{
    const Vec2 value = m_camera.mapPixelToWorld(pixel);
    return {value.x, value.y};
}

void ChartItem::handlePointerPress(QPointF pixel)
{
    if (m_sweepController->getSketchModel()->isResultHidden())
        return m_sweepController->getSketchModel()->beginStroke(mapPixelToData(pixel));
    const double hitRadius = 28 * getZoom();
    m_sweepController->playMatchAtPoint(
        mapPixelToData(pixel), {hitRadius / m_camera.zoom.x(), hitRadius / std::abs(m_camera.zoom.y())});
}

void ChartItem::handlePointerDrag(QPointF pixel)
{
    if (m_sweepController->getSketchModel()->isResultHidden())
        m_sweepController->getSketchModel()->extendStroke(mapPixelToData(pixel));
}

void ChartItem::setPlotArea(const QRectF& area)
{
    if (assignIfChanged(m_plotArea, area))
        emit plotAreaChanged();
}

void ChartItem::setDescription(const QString& description)
{
    if (assignIfChanged(m_description, description))
        emit descriptionChanged();
}

} // namespace ponglab
