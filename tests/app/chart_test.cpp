#include "app/export/gif.h"
#include "app/render/chart_renderer.h"
#include "app/render/painter.h"
#include "tests/app/process_runner.h"
#include "tests/gif_decoder.h"

#include <QRandomGenerator>
#include <QXmlStreamReader>

namespace chart_test {

class ChartTest : public QObject {
    Q_OBJECT

    struct RenderedChart {
        Scene scene;
        Camera camera;

        template <class T>
        [[nodiscard]] std::vector<T> getShapes() const
        {
            std::vector<T> shapes;
            for (const Shape& shape : scene.shapes) {
                if (const auto* match = std::get_if<T>(&shape))
                    shapes.push_back(*match);
            }
            return shapes;
        }

        template <class T>
        [[nodiscard]] std::vector<T> getShapes(ColorRole colorRole) const
        {
            std::vector<T> shapes = getShapes<T>();
            std::erase_if(shapes, [colorRole](const T& shape) { return shape.paint.colorRole != colorRole; });
            return shapes;
        }

        [[nodiscard]] QStringList getTexts(std::optional<ColorRole> colorRole = {}) const
        {
            QStringList texts;
            for (const TextShape& text : getShapes<TextShape>()) {
                if (!colorRole || text.colorRole == colorRole)
                    texts << QString(text.text).replace(QChar::Nbsp, ' ').trimmed();
            }
            return texts;
        }
    };

    static RenderedChart renderTestChart(const ChartData& data, QSizeF size = {640, 360}, double scale = 1)
    {
        RenderedChart chart{{size + QSizeF(30, 20)}, {}};
        SceneBuilder builder(chart.scene, {{30, 20}, size}, scale);
        chart.camera = drawChart(builder, data);
        return chart;
    }

    static ChartData makeLineChart(Interval x = {0, 10}, Interval y = {0, 10})
    {
        return {
            .xTitle = "x title",
            .yTitle = "y title",
            .xRange = x,
            .yRange = y,
            .curves = {
                {"line", predictionMarkerStyle, ChartCurve::Style::Line, {{x.min, y.min}, {x.max, y.max}}}}};
    }

    static ChartData makeBarChart(const QStringList& categories)
    {
        ChartCurve bars{"bars", predictionMarkerStyle, ChartCurve::Style::Bars};
        for (int index = 0; index < categories.size(); ++index) {
            bars.points << QPointF(index, 20 + 10 * index);
            bars.intervals << Interval{15.0 + 10 * index, 25.0 + 10 * index};
        }
        return {.xRange = {-0.5, double(categories.size()) - 0.5},
                .yRange = {0, 100},
                .categories = categories,
                .curves = {bars}};
    }

    static bool isWithinHalfPixel(QPointF a, QPointF b) { return QLineF(a, b).length() < 0.5; }

    /// Returns the number of pixels whose `qGray` values in `a` and `b` differ by more than 48. The threshold
    /// allows for GIF palette quantization. `a` and `b` must have the same size.
    static int countDifferentPixels(const QImage& a, const QImage& b)
    {
        int count = 0;
        for (int y = 0; y < a.height(); ++y) {
            for (int x = 0; x < a.width(); ++x)
                count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 48 ? 1 : 0;
        }
        return count;
    }

private slots:
    void initTestCase() { loadBundledFonts(); }

    void alignsCameraWithDrawnSeries()
    {
        QRandomGenerator random(19);
        for (int trialIndex = 0; trialIndex < 30; ++trialIndex) {
            const double length = std::pow(10, random.bounded(10.0) - 4);
            const double minValue = length * (random.bounded(4.0) - 2);
            ChartData data = makeLineChart({minValue, minValue + length}, {-minValue - length, -minValue});
            data.isYInverted = trialIndex % 2 == 0;
            const Vec2 from{minValue + 0.2 * length, -minValue - 0.9 * length};
            const Vec2 to{minValue + 0.7 * length, -minValue - 0.4 * length};
            data.curves = {{"", aimMarkerStyle, ChartCurve::Style::Line, {{from.x, from.y}, {to.x, to.y}}}};

            const RenderedChart chart =
                renderTestChart(data, {300 + random.bounded(900.0), 130 + random.bounded(500.0)});
            const std::vector<LineShape> lines = chart.getShapes<LineShape>(ColorRole::Aim);
            QCOMPARE(lines.size(), 1);
            QVERIFY(isWithinHalfPixel(lines[0].from, chart.camera(from)));
            QVERIFY(isWithinHalfPixel(lines[0].to, chart.camera(to)));
            QCOMPARE(lines[0].to.y() > lines[0].from.y(), data.isYInverted);
            QVERIFY(chart.getTexts(ColorRole::Muted).size() >= 2);
            QVERIFY(chart.getTexts().contains("x title"));
        }
    }

    void labelsAxisTicksWithRoundValues_data()
    {
        QTest::addColumn<double>("minValue");
        QTest::addColumn<double>("maxValue");
        QTest::addColumn<QString>("expectedLabels");

        QTest::newRow("integers") << 0.0 << 100.0 << "0 20 40 60 80 100";
        QTest::newRow("padded range") << -7.0 << 107.0 << "0 20 40 60 80 100";
        QTest::newRow("no negative zero") << -0.6 << 0.6 << "−0.6 −0.4 −0.2 0.0 0.2 0.4 0.6";
        QTest::newRow("no group separator") << 0.0 << 20'000.0 << "0 5000 10000 15000 20000";
        QTest::newRow("range below 0.001") << 0.0001 << 0.0006 << "0.0001 0.0002 0.0003 0.0004 0.0005 0.0006";
    }

    void labelsAxisTicksWithRoundValues()
    {
        QFETCH(double, minValue);
        QFETCH(double, maxValue);
        QFETCH(QString, expectedLabels);
        ChartData data = makeBarChart({"a"});
        data.yRange = {minValue, maxValue};
        QCOMPARE(renderTestChart(data, {640, 280}).getTexts(ColorRole::Muted).join(' '), expectedLabels);
    }

    void centersMarkersOnDataPoints()
    {
        for (const MarkerSymbol symbol : {MarkerSymbol::Diamond, MarkerSymbol::Ring, MarkerSymbol::Triangle,
                                          MarkerSymbol::Square, MarkerSymbol::Dot, MarkerSymbol::Cross}) {
            ChartData data = makeLineChart();
            data.curves = {{"", {ColorRole::Danger, symbol}, ChartCurve::Style::Points, {{3, 4}}}};
            const RenderedChart chart = renderTestChart(data, {1280, 720}, 2);
            std::vector<QRectF> bounds;
            for (const BoxShape& box : chart.getShapes<BoxShape>(ColorRole::Danger))
                bounds.push_back(box.rect);
            for (const PolygonShape& polygon : chart.getShapes<PolygonShape>(ColorRole::Danger)) {
                bounds.push_back(polygon.vertices.boundingRect());
                QCOMPARE(polygon.vertices.size() == 12, symbol == MarkerSymbol::Cross);
            }
            QCOMPARE(bounds.size(), 1);
            QVERIFY2(isWithinHalfPixel(bounds[0].center(), chart.camera({3, 4})),
                     qPrintable(getSymbolGlyph(symbol)));
        }
    }

    void drawsUnclippedMarkersOnPlotEdge()
    {
        ChartData data = makeLineChart();
        data.curves = {{"", predictionMarkerStyle, ChartCurve::Style::Points, {{0, 0}, {10, 10}}},
                       {"", landingMarkerStyle, ChartCurve::Style::Points, {{0, 10}, {10, 0}}}};
        const RenderedChart chart = renderTestChart(data);
        QCOMPARE(chart.getShapes<BoxShape>(ColorRole::Landing).size(), 2);
        const std::vector<PolygonShape> diamonds = chart.getShapes<PolygonShape>(ColorRole::Prediction);
        QCOMPARE(diamonds.size(), 2);
        QVERIFY(isWithinHalfPixel(diamonds[0].vertices.boundingRect().center(), chart.camera({0, 0})));
        QVERIFY(isWithinHalfPixel(diamonds[1].vertices.boundingRect().center(), chart.camera({10, 10})));
    }

    void separatesAdjacentBars()
    {
        ChartData data = makeBarChart({"a"});
        data.curves.push_back(data.curves[0]);
        const RenderedChart chart = renderTestChart(data);
        const std::vector<BoxShape> bars = chart.getShapes<BoxShape>(ColorRole::Prediction);
        QCOMPARE(bars.size(), 2);
        QVERIFY(bars[1].rect.left() - bars[0].rect.right() > 2);
        QVERIFY(chart.getShapes<BoxShape>(ColorRole::Court).empty());
    }

    void limitsLegendToHalfChartHeight()
    {
        ChartData data = makeLineChart();
        for (int index = 0; index < 100; ++index)
            data.curves.push_back({"curve " + QString::number(index), aimMarkerStyle});
        const RenderedChart chart = renderTestChart(data, {400, 300});
        QVERIFY(chart.camera({0, 10}).y() <= 20 + 300.0 / 2 + 10);
        for (const TextShape& text : chart.getShapes<TextShape>())
            QVERIFY(text.baseline.x() <= chart.scene.size.width());
    }

    void clipsSeriesToPlotArea()
    {
        ChartData data = makeLineChart();
        data.curves = {{"", aimMarkerStyle, ChartCurve::Style::Dashed, {{5, 5}, {5, 500}}},
                       {"", aimMarkerStyle, ChartCurve::Style::Band, {{2, 30}, {8, 30}}, {{2, 4}, {8, 4}}}};
        const RenderedChart chart = renderTestChart(data);
        const QRectF expectedBand = chart.camera({2, 4}, {8, 10});
        QVERIFY(std::abs(chart.getShapes<LineShape>(ColorRole::Aim).at(0).to.y() - expectedBand.top()) < 1.5);
        const QRectF band = chart.getShapes<PolygonShape>(ColorRole::Aim).at(0).vertices.boundingRect();
        QVERIFY(std::abs(band.top() - expectedBand.top()) < 1.5);
        QVERIFY(isWithinHalfPixel(band.bottomRight(), expectedBand.bottomRight()));
    }

    void drawsBarCategoriesIntervalsAndValues()
    {
        const RenderedChart chart = renderTestChart(makeBarChart({"fold", "follow", "fold"}));
        QCOMPARE(chart.getTexts(ColorRole::Text), QStringList({"fold", "follow", "fold"}));
        const std::vector<BoxShape> bars = chart.getShapes<BoxShape>(ColorRole::Prediction);
        const std::vector<LineShape> intervals = chart.getShapes<LineShape>(ColorRole::Text);
        QCOMPARE(bars.size(), 3);
        QCOMPARE(intervals.size(), 3);
        for (int index = 0; index < 3; ++index) {
            const double x = index;
            const double value = 20 + 10 * index;
            QVERIFY(isWithinHalfPixel({bars[index].rect.center().x(), bars[index].rect.top()},
                                      chart.camera({x, value})));
            QVERIFY(isWithinHalfPixel(intervals[index].from, chart.camera({x, value - 5})));
            QVERIFY(isWithinHalfPixel(intervals[index].to, chart.camera({x, value + 5})));
            QVERIFY(chart.getTexts(ColorRole::Prediction).contains(QString::number(value)));
        }
    }

    void displaysMarkupVerbatim_data()
    {
        QTest::addColumn<QString>("name");

        QTest::newRow("unclosed tag") << "<b>Ana";
        QTest::newRow("img tag") << "<img src=x.png>";
        QTest::newRow("HTML entity") << "Q&amp;A & \"R\"";
        QTest::newRow("repeated spaces") << "Ana   Ruiz";
    }

    void displaysMarkupVerbatim()
    {
        QFETCH(QString, name);
        ChartData data = makeBarChart({name});
        data.xTitle = data.yTitle = data.curves[0].name = name;
        QCOMPARE(renderTestChart(data).getTexts().count(name), 4);
    }

    void multipliesFontSizeByScale()
    {
        const std::vector<TextShape> texts =
            renderTestChart(makeLineChart(), {1600, 800}, 2.5).getShapes<TextShape>();
        QVERIFY(texts.size() > 5);
        for (const TextShape& text : texts)
            QCOMPARE(text.font.size, 30);
    }

    void drawsAllLabelsAtEachScale()
    {
        ChartData data = makeBarChart({"first", "second"});
        data.xTitle = "x title";
        data.yTitle = "y title";
        const QStringList expectedTexts = renderTestChart(data).getTexts();
        QVERIFY(expectedTexts.size() > 8);
        for (int fontSize = 2; fontSize <= 40; ++fontSize) {
            const double scale = fontSize / 12.0;
            QCOMPARE(renderTestChart(data, QSizeF(640, 360) * scale, scale).getTexts(), expectedTexts);
        }
    }

    void wrapsNarrowLegendWithoutElision()
    {
        ChartData data = makeLineChart();
        const QStringList names = {"a", "b", "a much longer name than the others", "c", "the last name"};
        for (const QString& name : names)
            data.curves.push_back({name, aimMarkerStyle});
        for (const double width : {280, 340, 420, 520, 800}) {
            const RenderedChart chart = renderTestChart(data, {width, 400});
            QCOMPARE(chart.getTexts(ColorRole::Aim), names);
            for (const TextShape& text : chart.getShapes<TextShape>()) {
                QVERIFY(text.baseline.x() + measureTextWidth(text.text, text.font) <=
                        chart.scene.size.width());
                if (text.colorRole == ColorRole::Aim)
                    QVERIFY(text.baseline.y() < chart.camera({0, 10}).y());
            }
        }
    }

    void clipsOnlySeriesToRevealedFraction()
    {
        ChartData data = makeLineChart();
        data.curves[0].name.clear();
        const RenderedChart fullChart = renderTestChart(data);

        data.revealedFraction = 0;
        const RenderedChart hiddenChart = renderTestChart(data);
        QVERIFY(hiddenChart.getShapes<LineShape>(ColorRole::Prediction).empty());
        QVERIFY(hiddenChart.getShapes<TextShape>() == fullChart.getShapes<TextShape>());

        data.revealedFraction = 0.4;
        const std::vector<LineShape> lines =
            renderTestChart(data).getShapes<LineShape>(ColorRole::Prediction);
        QCOMPARE(lines.size(), 1);
        QVERIFY(isWithinHalfPixel(lines[0].to, fullChart.camera({4, 4})));
    }

    void exportsSvgWithGlyphOutlinesAndInvisibleText()
    {
        ChartData data = makeLineChart();
        data.curves[0].name = "<b>Ana";
        QXmlStreamReader xml(captureWrittenBytes(
            [&](QIODevice& file) { writeSvg(file, renderTestChart(data).scene, ColorScheme::Dark); }));
        QStringList texts;
        int pathCount = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            QVERIFY(xml.name() != u"image");
            pathCount += xml.name() == u"path" ? 1 : 0;
            if (xml.name() == u"text") {
                QCOMPARE(xml.attributes().value("fill-opacity").toString(), "0");
                texts << xml.readElementText().trimmed();
            }
        }
        QVERIFY(!xml.hasError());
        QVERIFY(pathCount >= texts.size());
        for (const char* expectedText : {"<b>Ana", "x title", "y title", "10"})
            QVERIFY2(texts.contains(expectedText), expectedText);
    }

    void exportsSlideChartWithoutRasterImages()
    {
        const TemporaryDirectory directory;
        QCOMPARE(runProgram(directory, "export speed-cap -o slides.pdf").exitCode, 0);
        VERIFY_CONTAINS_ALL(runProgram(directory, "slides.pdf -", "pdftotext").standardOutput,
                            "Speed (per tick)|cap|600");
        QVERIFY(!readFileBytes(directory.filePath("slides.pdf")).contains("/Subtype /Image"));
    }

    void encodesChartGifOnWorkerAndMainThreads()
    {
        const AnyTimeline timeline = simulateTimeline(makeAutoplaySettings(), 240);
        const Clip clip{.range = {0, 240}, .options = {.size = {480, 270}}, .chartName = "speed"};
        const auto encodeGif = [&](JobContext& job) {
            return captureWrittenBytes([&](QIODevice& file) { writeGif(file, timeline, clip, job); });
        };

        QByteArray workerGif;
        const QFuture<Continuation> future = startJob([&](JobContext& job) -> Continuation {
            workerGif = encodeGif(job);
            return [] {};
        });
        QTRY_VERIFY_WITH_TIMEOUT(future.isFinished(), 60'000);
        future.result()();

        JobContext job;
        const QImage expectedImage =
            renderScene(clip.buildSceneAtTick(timeline, 240, clip.options), clip.scheme);
        for (const QByteArray& gif : {workerGif, encodeGif(job)}) {
            QImage lastImage;
            QCOMPARE(decodeGif(gif, [&](const QImage& image, int, int) { lastImage = image; }), 400);
            QCOMPARE(countDifferentPixels(lastImage, expectedImage), 0);
        }
    }
};

QTEST_MAIN(ChartTest)

} // namespace chart_test

#include "chart_test.moc"
