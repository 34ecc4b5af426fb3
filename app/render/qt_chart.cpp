#include "app/render/qt_chart.h"

#include "app/base/main_thread.h"
#include "app/base/text_formatting.h"
#include "app/render/painter.h"
#include "app/render/scene_recorder.h"
#include "core/base/axis_step.h"

#include <QAreaSeries>
#include <QBarCategoryAxis>
#include <QBarSeries>
#include <QBarSet>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLegendMarker>
#include <QLineSeries>
#include <QLocale>
#include <QRegularExpression>
#include <QScatterSeries>
#include <QValueAxis>

#include <ranges>
#include <utility>

namespace ponglab {
namespace {

// `fontSize` is in unscaled pixels. `renderChart()` applies `scale` as a transform, since the paddings of
// `QChart` are fixed.
constexpr int fontSize = 12;
constexpr FontSpec regularFont{fontSize};
constexpr FontSpec boldFont{fontSize, true};

QPen makePen(ColorRole colorRole, double width, Qt::PenStyle style = Qt::SolidLine)
{
    return {encodePaintAsColor({colorRole}), width, style};
}

/// Returns `text` with HTML markup escaped and collapsible spaces replaced by "&nbsp;", since Qt Charts
/// parses titles, labels and series names as HTML.
QString escapeLabel(const QString& text)
{
    static const QRegularExpression collapsibleSpace("^ | (?= )");
    return text.toHtmlEscaped().replace(collapsibleSpace, "&nbsp;");
}

constexpr double barOpacity = 0.625;

QLineSeries* makeLineSeries(const QList<QPointF>& points, const QPen& pen)
{
    auto* series = new QLineSeries;
    series->replace(points);
    series->setPen(pen);
    return series;
}

QScatterSeries* makeScatterSeries(const ChartCurve& curve)
{
    // `markers` holds the shape and the size in pixels for each `MarkerSymbol`. `adjustSeriesItems()`
    // replaces `MarkerShapeStar` with a cross.
    constexpr std::array<std::pair<QScatterSeries::MarkerShape, double>, 6> markers = {{
        {QScatterSeries::MarkerShapeRotatedRectangle, 10.5},
        {QScatterSeries::MarkerShapeCircle, 13},
        {QScatterSeries::MarkerShapeTriangle, 10},
        {QScatterSeries::MarkerShapeRectangle, 8},
        {QScatterSeries::MarkerShapeCircle, 8.5},
        {QScatterSeries::MarkerShapeStar, 10},
    }};
    const auto [shape, size] = markers[std::to_underlying(curve.markerStyle.symbol)];
    const bool isRing = curve.markerStyle.symbol == MarkerSymbol::Ring;

    auto* series = new QScatterSeries;
    series->replace(curve.points);
    series->setMarkerShape(shape);
    series->setMarkerSize(size);
    series->setPen(isRing ? makePen(curve.markerStyle.colorRole, 2.5) : QPen(Qt::NoPen));
    series->setBrush(isRing ? QBrush(Qt::NoBrush)
                            : QBrush(encodePaintAsColor({curve.markerStyle.colorRole})));
    return series;
}

QAreaSeries* makeBandSeries(const ChartCurve& curve)
{
    auto* series = new QAreaSeries(makeLineSeries(curve.points, Qt::NoPen),
                                   makeLineSeries(curve.lowerPoints, Qt::NoPen));
    series->upperSeries()->setParent(series);
    series->lowerSeries()->setParent(series);
    series->setPen(Qt::NoPen);
    series->setBrush(encodePaintAsColor({curve.markerStyle.colorRole, 0.125}));
    return series;
}

/// Returns a new series for `curve`, which the caller owns. If `curve.style` is `Bars`, the series is empty
/// and only provides the legend entry, since `addBarSeries()` adds the bars.
QAbstractSeries* makeSeries(const ChartCurve& curve)
{
    switch (curve.style) {
    case ChartCurve::Style::Line:
        return makeLineSeries(curve.points, makePen(curve.markerStyle.colorRole, 2.5));
    case ChartCurve::Style::Thin:
        return makeLineSeries(curve.points, makePen(curve.markerStyle.colorRole, 1));
    case ChartCurve::Style::Dashed:
        return makeLineSeries(curve.points, makePen(curve.markerStyle.colorRole, 2, Qt::DashLine));
    case ChartCurve::Style::Points:
        return makeScatterSeries(curve);
    case ChartCurve::Style::Band:
        return makeBandSeries(curve);
    case ChartCurve::Style::Bars:
        return makeScatterSeries({curve.name, curve.markerStyle});
    }
    std::unreachable();
}

/// Adds `series` to `chart`, which takes ownership. The legend entry displays `name` in the color of
/// `colorRole`, and is hidden if `name` is empty.
void addSeries(QChart& chart, QAbstractSeries* series, const QString& name = {},
               ColorRole colorRole = ColorRole::Text)
{
    // Trailing spaces separate the legend entries, since `QLegend` has fixed spacing.
    series->setName(name.isEmpty() ? name : escapeLabel(name) + "&nbsp;&nbsp;");
    chart.addSeries(series);
    for (QLegendMarker* marker : chart.legend()->markers(series)) {
        marker->setVisible(!name.isEmpty());
        marker->setLabelBrush(encodePaintAsColor({colorRole}));
        // With `MarkerShapeFromSeries`, the marker of an area ignores its own pen and has a black outline.
        if (marker->type() == QLegendMarker::LegendMarkerTypeArea) {
            marker->setShape(QLegend::MarkerShapeRectangle);
            marker->setPen(makePen(colorRole, 1));
        }
    }
}

/// Adds a vertical line to `chart` for each element of `curve.intervals`. Each line is labeled with
/// `labelPrefix` and the bar's value, if that text is narrower than `barWidth` pixels. Values have two
/// decimal places if `yRange.max` is below 5, and at most one otherwise.
void addErrorBars(QChart& chart, const ChartCurve& curve, const QString& labelPrefix, Interval yRange,
                  double barWidth)
{
    for (qsizetype index = 0; index < curve.points.size(); ++index) {
        const auto [x, y] = curve.points[index];
        const Interval interval = curve.intervals[index];
        QLineSeries* series =
            makeLineSeries({{x, interval.min}, {x, interval.max}}, makePen(ColorRole::Text, 1.5));

        const QString label = labelPrefix + formatNumber(y, yRange.max < 5 ? 2 : y < 10 ? 1 : 0);
        series->setPointLabelsFormat(label);
        series->setPointLabelsFont(convertToQFont(boldFont));
        series->setPointLabelsColor(encodePaintAsColor({curve.markerStyle.colorRole}));
        series->setPointLabelsClipping(false);
        series->setPointConfiguration(1, QXYSeries::PointConfiguration::LabelVisibility,
                                      measureTextWidth(label, boldFont) < barWidth);
        addSeries(chart, series);
    }
}

void addBarSeries(QChart& chart, const ChartData& data, double plotWidth)
{
    const auto isBarCurve = [](const ChartCurve& curve) { return curve.style == ChartCurve::Style::Bars; };
    const auto curves = data.curves | std::views::filter(isBarCurve) | std::ranges::to<std::vector>();
    auto* series = new QBarSeries;
    series->setBarWidth(barGroupWidth);
    for (const ChartCurve& curve : curves) {
        QList<double> values(data.categories.size());
        for (const QPointF& point : curve.points)
            values[qRound(point.x())] = point.y();
        auto* barSet = new QBarSet({});
        barSet->append(values);
        barSet->setPen(Qt::NoPen);
        barSet->setBrush(encodePaintAsColor({curve.markerStyle.colorRole, barOpacity}));
        series->append(barSet);
    }
    addSeries(chart, series);

    const double barWidth = barGroupWidth * plotWidth / double(data.categories.size() * curves.size());
    for (const ChartCurve& curve : curves) {
        // `prefix` identifies the curve of each value label without relying on color.
        const QString prefix = curves.size() > 1 ? getSymbolGlyph(curve.markerStyle.symbol) + ' ' : QString();
        addErrorBars(chart, curve, prefix, data.yRange, barWidth);
    }
}

QPolygonF makeCrossPolygon(QSizeF size)
{
    const double armLength = 0.6 * size.width();
    const double halfWidth = armLength / 6;
    const QPolygonF arm({{halfWidth, -halfWidth}, {armLength, -halfWidth}, {armLength, halfWidth}});
    QPolygonF cross;
    for (const int angleDegrees : {45, 135, 225, 315})
        cross << QTransform().rotate(angleDegrees).map(arm);
    return cross.translated(size.width() / 2, size.height() / 2);
}

/// Applies the corrections that Qt Charts has no API for to the marker and bar items of `chart`. Must be
/// called after `chart` is laid out.
void adjustSeriesItems(const QChart& chart)
{
    constexpr qsizetype starVertexCount = 10;
    for (QGraphicsItem* item : chart.scene()->items()) {
        // `ItemClipsChildrenToShape` would clip the markers on the edge of the plot area.
        item->setFlag(QGraphicsItem::ItemClipsChildrenToShape, false);

        auto* polygon = qgraphicsitem_cast<QGraphicsPolygonItem*>(item);
        auto* rectangle = qgraphicsitem_cast<QGraphicsRectItem*>(item);
        if (polygon && polygon->polygon().size() == starVertexCount) {
            // `QScatterSeries` has no cross shape, so `MarkerSymbol::Cross` uses `MarkerShapeStar`, whose
            // polygon is replaced here.
            polygon->setPolygon(makeCrossPolygon(item->boundingRect().size()));
        } else if (item->type() == QGraphicsEllipseItem::Type && !chart.legend()->isAncestorOf(item)) {
            // `QScatterSeries` positions an outlined marker half a pen width off center, so `item` is moved
            // back.
            item->setPos(item->pos() - item->boundingRect().topLeft());
        } else if (rectangle && std::abs(rectangle->brush().color().alphaF() - barOpacity) < 0.01) {
            // `inset` separates the bars of one category, since `QBarSeries` leaves no gap between them.
            const double inset = 0.04 * rectangle->rect().width();
            rectangle->setRect(rectangle->rect().adjusted(inset, 0, -inset, 0));
        }
    }
}

void applyAxisStyle(QAbstractAxis& axis, const FontSpec& labelFont, ColorRole labelColorRole)
{
    axis.setLinePen(QPen(encodePaintAsColor({ColorRole::Muted}), 0));
    axis.setGridLinePen(QPen(encodePaintAsColor({ColorRole::Rule, 0.5}), 0));
    axis.setLabelsFont(convertToQFont(labelFont));
    axis.setLabelsColor(encodePaintAsColor({labelColorRole}));
    axis.setTruncateLabels(false);
}

/// Returns a new axis for `range`, which the caller owns. Its tick interval is the smallest {1, 2, 5} × 10ⁿ
/// that divides `range` into at most max(3, `maxIntervalCount`) intervals.
QValueAxis* makeValueAxis(Interval range, double maxIntervalCount)
{
    // `magnification` allows an `interval` below 0.001, which is the minimum result of `computeAxisStep()`.
    constexpr double magnification = 1e7;
    const double interval =
        computeAxisStep(magnification * range.getLength() / std::max(3.0, maxIntervalCount)) / magnification;
    const int decimalCount = std::max(0, qCeil(-std::log10(interval) - 1e-9));

    // Qt Charts accumulates tick values by addition. Without `offset`, rounding errors could print "-0.0" and
    // drop the tick at `range.max`.
    const double offset = 1e-9 * interval;
    auto* axis = new QValueAxis;
    axis->setRange(range.min, range.max + 2 * offset);
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTickAnchor(offset);
    axis->setTickInterval(interval);
    axis->setLabelFormat(QString("%.%1f").arg(decimalCount));
    applyAxisStyle(*axis, regularFont, ColorRole::Muted);
    return axis;
}

QBarCategoryAxis* makeCategoryAxis(const QStringList& categories, double plotWidth)
{
    QStringList labels;
    double sizeFactor = 1;
    for (const QString& category : categories) {
        sizeFactor = std::min(sizeFactor, 0.9 * plotWidth / double(categories.size()) /
                                              measureTextWidth(category, boldFont));
        // `QBarCategoryAxis` drops duplicates, so a repeated category is made unique with invisible markup.
        QString label = escapeLabel(category);
        while (labels.contains(label))
            label += "<b></b>";
        labels << label;
    }
    auto* axis = new QBarCategoryAxis;
    axis->append(labels);
    axis->setGridLineVisible(false);
    applyAxisStyle(*axis, FontSpec{std::max(1, qFloor(fontSize * sizeFactor)), true}, ColorRole::Text);
    return axis;
}

void addAxes(QChart& chart, const ChartData& data, QSizeF plotSize)
{
    const double xLabelSpacing = measureTextWidth(formatNumber(data.xRange.max, 0), regularFont) + 40;
    QAbstractAxis* xAxis = nullptr;
    if (data.categories.isEmpty())
        xAxis = makeValueAxis(data.xRange, plotSize.width() / xLabelSpacing);
    else
        xAxis = makeCategoryAxis(data.categories, plotSize.width());
    xAxis->setTitleText(escapeLabel(data.xTitle));
    xAxis->setTitleFont(convertToQFont(boldFont));
    xAxis->setTitleBrush(encodePaintAsColor({ColorRole::Text}));

    QValueAxis* yAxis = makeValueAxis(data.yRange, plotSize.height() / 30);
    yAxis->setReverse(data.isYInverted);
    // The trailing "&nbsp;" separates each `yAxis` label from its tick mark, which would otherwise resemble a
    // minus sign.
    yAxis->setLabelFormat(yAxis->labelFormat() + "&nbsp;");

    chart.addAxis(xAxis, Qt::AlignBottom);
    chart.addAxis(yAxis, Qt::AlignLeft);
    for (QAbstractSeries* series : chart.series()) {
        series->attachAxis(xAxis);
        series->attachAxis(yAxis);
    }

    // `QLocale::SwissGerman` uses a decimal point and the minus sign U+2212, as `formatNumber()` does.
    QLocale locale(QLocale::SwissGerman, QLocale::Switzerland);
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    chart.setLocale(locale);
    chart.setLocalizeNumbers(true);
}

/// Positions `yTitle` and the legend of `chart` above the plot, in the fewest rows that fit in
/// `size.width()`, and returns the header height in pixels. `yTitle` is horizontal because Qt Charts elides a
/// rotated title to the height of the plot.
double layOutHeader(QChart& chart, const QString& yTitle, QSizeF size)
{
    auto* title = new QGraphicsSimpleTextItem(yTitle, &chart);
    title->setFont(convertToQFont(boldFont));
    title->setBrush(encodePaintAsColor({ColorRole::Text}));

    // A detached, left-aligned `QLegend` fills columns as tall as its geometry, whereas an attached one
    // elides its labels.
    constexpr double entryPadding = 3.5;
    QLegend& legend = *chart.legend();
    const double rowHeight = title->boundingRect().height() + 2 * entryPadding;
    const auto tryLegendLayout = [&](QPointF topLeft, qsizetype rowCount) {
        // The geometry of `legend` is twice as wide as `size`, so that a long label is not elided before it
        // is measured.
        legend.setGeometry({topLeft, QSizeF(2 * size.width(), (double(rowCount) + 0.5) * rowHeight)});
        legend.layout()->activate();
        return topLeft.x() + legend.childrenBoundingRect().width() <= size.width();
    };
    title->setPos(2, entryPadding);
    const QPointF inlineLegendPosition(title->boundingRect().width() + 18, 0);
    // `maxRowCount` limits the header to half of `size.height()`. Legend entries that do not fit are clipped.
    const qsizetype maxRowCount =
        std::min<qsizetype>(legend.markers().size() + 1, qFloor(size.height() / 2 / rowHeight));

    qsizetype rowCount = 1;
    while (!tryLegendLayout(inlineLegendPosition, rowCount) &&
           (rowCount == 1 || !tryLegendLayout({0, rowHeight}, rowCount - 1)) && rowCount < maxRowCount)
        ++rowCount;
    return double(rowCount) * rowHeight;
}

void populateChart(QChart& chart, const ChartData& data, QSizeF size)
{
    chart.setBackgroundVisible(false);
    chart.layout()->setContentsMargins(0, 0, 0, 0);
    QLegend& legend = *chart.legend();
    legend.detachFromChart();
    legend.setAlignment(Qt::AlignLeft);
    legend.setMarkerShape(QLegend::MarkerShapeFromSeries);
    legend.setFont(convertToQFont(boldFont));
    legend.layout()->setContentsMargins(0, 0, 0, 0);

    // `plotWidth` is an estimate, since the exact width depends on the tick labels, which depend on
    // `plotWidth`.
    const double plotWidth = size.width() - 50;
    if (!data.categories.isEmpty())
        addBarSeries(chart, data, plotWidth);
    for (const ChartCurve& curve : data.curves)
        addSeries(chart, makeSeries(curve), curve.name, curve.markerStyle.colorRole);

    const double headerHeight = layOutHeader(chart, data.yTitle, size);
    addAxes(chart, data, {plotWidth, size.height() - headerHeight - 40});
    chart.setMargins({0, qRound(headerHeight - 4), 6, -2});
    chart.setMinimumSize(1, 1);
    chart.resize(size);
    chart.layout()->activate();
}

} // namespace

RenderedChart renderChart(const ChartData& data, const QRectF& area, double scale)
{
    Q_ASSERT(isMainThread());
    QGraphicsScene scene;
    scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    QChart chart;
    scene.addItem(&chart);
    // `FontSpec::size` is an integer, so `zoom` is rounded to make `fontSize` × `zoom` an integer. This
    // preserves the text widths of the layout.
    const double zoom = std::max(1.0, std::round(fontSize * scale)) / fontSize;
    const QRectF chartRect({}, area.size() / zoom);
    populateChart(chart, data, chartRect.size());
    adjustSeriesItems(chart);

    const auto paintChart = [&](QPainter& painter) { scene.render(&painter, area, chartRect); };
    return {recordShapes(area, paintChart),
            QTransform::fromScale(zoom, zoom).mapRect(chart.plotArea()).translated(area.topLeft())};
}

} // namespace ponglab
