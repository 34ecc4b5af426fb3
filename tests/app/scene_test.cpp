#include "app/export/clip.h"
#include "app/pong/court_layout.h"
#include "app/render/painter.h"
#include "tests/file_support.h"

#include <QXmlStreamReader>

namespace scene_test {

class SceneTest : public QObject {
    Q_OBJECT

    static QStringList collectSceneTexts(const AnyFrame& frame, const RenderOptions& options = {})
    {
        QStringList texts;
        for (const Shape& shape : composeFrameScene(frame, options).shapes) {
            if (const auto* text = std::get_if<TextShape>(&shape))
                texts << text->text;
        }
        return texts;
    }

    static double computeLuminance(const QColor& color)
    {
        const auto linearizeChannel = [](double value) {
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linearizeChannel(color.redF()) + 0.7152 * linearizeChannel(color.greenF()) +
               0.0722 * linearizeChannel(color.blueF());
    }

    static NameSet getAllOverlayNames()
    {
        NameSet names;
        for (const Overlay& overlay : getAllOverlays())
            names.emplace(overlay.name);
        return names;
    }

private slots:
    void appliesGlyphShapingToArabicText()
    {
        // `measureTextWidth` must apply shaping: three joined glyphs are narrower than three isolated glyphs.
        QCOMPARE_LT(measureTextWidth("سسس", {20}), 0.9 * 3 * measureTextWidth("س", {20}));
    }

    void exportsSvgTextAsPaths()
    {
        const Scene scene{.size = {100, 100}, .shapes = {TextShape{{10, 50}, "Hi", {20}, ColorRole::Text}}};
        const QString svg =
            captureWrittenBytes([&](QIODevice& file) { writeSvg(file, scene, ColorScheme::Light); });
        VERIFY_CONTAINS_ALL(svg, "<path|>Hi<");
        QVERIFY(svg.contains(QRegularExpression("<text[^>]*fill-opacity=\"0\"")));
    }

    void meetsMinTextContrastRatio()
    {
        for (const ColorScheme scheme : {ColorScheme::Light, ColorScheme::Dark, ColorScheme::Print}) {
            for (int roleIndex = static_cast<int>(ColorRole::Muted);
                 roleIndex <= static_cast<int>(ColorRole::Heat); ++roleIndex) {
                for (const ColorRole backgroundRole : {ColorRole::Page, ColorRole::Court}) {
                    const double contrastRatio =
                        (computeLuminance(getColor(ColorRole(roleIndex), scheme)) + 0.05) /
                        (computeLuminance(getColor(backgroundRole, scheme)) + 0.05);
                    QVERIFY2(std::max(contrastRatio, 1 / contrastRatio) >= 4.5,
                             qPrintable(QString::number(roleIndex)));
                }
            }
        }
    }

    void displaysTitleAndKeyHintsPerMatchPhase()
    {
        PongInputs inputs{makeSettings("rules.winning_score=2; left.paddle_height=1; right.paddle_height=1")};
        inputs.controls.putValue(5, {.isActionPressed = true});
        inputs.controls.putValue(6, {});
        inputs.controls.putValue(200, {.isActionPressed = true});
        const Timeline timeline = simulateTimeline(inputs, 2000);
        const auto collectTextsAtTick = [&](Tick tick) {
            return collectSceneTexts(timeline.computeFrame(tick), {.showsPrompts = true});
        };
        VERIFY_CONTAINS_ALL(collectTextsAtTick(4).join(' '), "PONG|Space to serve");
        QCOMPARE(collectTextsAtTick(5), QStringList({"0", "0"}));
        QCOMPARE(collectTextsAtTick(199), QStringList({"1", "0", "Space to serve"}));
        QCOMPARE(collectSceneTexts(timeline.computeFrame(199)), QStringList({"1", "0"}));
        VERIFY_CONTAINS_ALL(collectTextsAtTick(2000).join(' '), " wins|R for");
    }

    void rotatesSpinMarkerAccordingToBallDirection()
    {
        const auto getSpinMarkerOffsets = [](const char* velocity) {
            const Timeline timeline = simulateTimeline(makeSettings(velocity), 30);
            QList<QPoint> offsets;
            for (const Tick tick : {0, 5, 6, 12, 18, 24}) {
                const std::vector<Shape> shapes = composeFrameScene(timeline.computeFrame(tick), {}).shapes;
                const QPointF offset = std::get<BoxShape>(shapes.back()).rect.center() -
                                       std::get<BoxShape>(shapes[shapes.size() - 2]).rect.center();
                offsets << QPoint(offset.x() > 0 ? 1 : -1, offset.y() > 0 ? 1 : -1);
            }
            return offsets;
        };
        QCOMPARE(getSpinMarkerOffsets("start.velocity=1,0"),
                 QList<QPoint>({{1, 1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}, {1, 1}}));
        QCOMPARE(getSpinMarkerOffsets("start.velocity=-1,0"),
                 QList<QPoint>({{1, 1}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}, {1, 1}}));
    }

    void changesSceneForEachOverlay()
    {
        const Settings slowPaddleSettings =
            makeAutoplaySettings("right.predictor=straight; right.speed=0.1; start.velocity=2,3");
        const AnyFrame inFlightFrame = simulateTimeline(slowPaddleSettings, 20).getLastFrame();
        const AnyFrame missFrame = simulateTimeline(slowPaddleSettings, 74).getLastFrame();
        const AnyFrame directorFrame =
            simulateTimeline(makeAutoplaySettings("director.enabled=on"), 900).getLastFrame();
        const AnyFrame shooterFrame =
            simulateTimeline(makeShooterSettings("ship.pilot=dodger"), 900).getLastFrame();
        const auto doesOverlayChangeScene = [](const AnyFrame& frame, const Overlay& overlay) {
            return composeFrameScene(frame, {.overlays = {std::string(overlay.name)}}) !=
                   composeFrameScene(frame, {});
        };
        for (const Overlay& overlay : getAvailableOverlays(directorFrame.getSettings()))
            QVERIFY2(doesOverlayChangeScene(overlay.name == "miss"  ? missFrame
                                            : overlay.needsDirector ? directorFrame
                                                                    : inFlightFrame,
                                            overlay),
                     std::string(overlay.name).c_str());
        for (const Overlay& overlay : getAvailableOverlays(shooterFrame.getSettings()))
            QVERIFY2(doesOverlayChangeScene(shooterFrame, overlay), std::string(overlay.name).c_str());
    }

    /// Backward stepping and the GIF encoder's worker threads call `composeFrameScene` out of tick order.
    void buildsSceneIndependentlyOfFrameOrder()
    {
        const RenderOptions options{.overlays = getAllOverlayNames(), .showsDerivation = true};
        for (const AnySettings& settings :
             {AnySettings(makeAutoplaySettings()), AnySettings(makeShooterSettings("ship.pilot=roamer"))}) {
            const AnyTimeline timeline = simulateTimeline(settings, 300);
            std::vector<Scene> forwardScenes;
            for (Tick tick = 100; tick <= 300; ++tick)
                forwardScenes.push_back(composeFrameScene(timeline.computeFrame(tick), options));
            QVERIFY(forwardScenes.front() != forwardScenes.back());
            for (Tick tick = 300; tick >= 100; --tick)
                QVERIFY(composeFrameScene(timeline.computeFrame(tick), options) == forwardScenes[tick - 100]);
        }
    }

    void computesIdentityAndFoldAtUnfoldLimits()
    {
        for (int y = -700; y < 700; y += 13) {
            QVERIFY(isNear(pong::UnfoldTransform{{4, 176}, 1}(y), y));
            QVERIFY(isNear(pong::UnfoldTransform{{4, 176}, -1}(y), foldCoordinate(y, {4, 176})));
        }
    }

    void boundsShapeCountForLargeBounceCount()
    {
        const Frame frame =
            simulateTimeline(makeAutoplaySettings("start.velocity=0.01,50"), 3).getLastFrame();
        const RenderOptions options{.overlays = getAllOverlayNames(), .showsDerivation = true};
        QVERIFY(composeFrameScene(frame, options).shapes.size() < 400);
        VERIFY_CONTAINS_ALL(collectSceneTexts(frame, options).join(' '), "4244 bounces|4231 more copies");
    }

    void producesFiniteCoordinatesForRandomSettings()
    {
        for (Seed seed = 0; seed < 100; ++seed) {
            const AnyTimeline timeline =
                simulateTimeline(generateRandomSettings(seed, seed % 5 == 0 ? "shooter" : "pong"), 400);
            const RenderOptions options{
                .size = {480, 270},
                .overlays = getAllOverlayNames(),
                .showsDerivation = true,
                .courtOptions = pong::shareCourtOptions({.unfoldProgress = double(seed % 3) / 2})};
            const QByteArray svg = captureWrittenBytes([&](QIODevice& file) {
                writeSvg(file, composeFrameScene(timeline.computeFrame(333.3), options), ColorScheme::Light);
            });
            QVERIFY2(!svg.contains("nan"), qPrintable(QString::number(seed)));
            QVERIFY2(!svg.contains("inf"), qPrintable(QString::number(seed)));
        }
    }

    void escapesCaptionInSvg()
    {
        const QString caption = "<image href='x.png'/> & ]]> \"q\"";
        const Scene scene = composeFrameScene(simulateTimeline(Settings{}, 0).getLastFrame(),
                                              {.caption = caption + QChar(1)});
        QXmlStreamReader xml(
            captureWrittenBytes([&](QIODevice& file) { writeSvg(file, scene, ColorScheme::Light); }));
        QStringList texts;
        while (!xml.atEnd()) {
            xml.readNext();
            QVERIFY(xml.name() != u"image");
            texts << xml.text().toString();
        }
        QVERIFY(!xml.hasError());
        QVERIFY(texts.contains(caption));
    }
};

QTEST_MAIN(SceneTest)

} // namespace scene_test

#include "scene_test.moc"
