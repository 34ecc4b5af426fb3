#include "app/export/clip.h"
#include "app/games/comparison_text.h"
#include "app/games/frame_composer.h"
#include "app/games/game_renderers.h"
#include "app/pong/court_layout.h"
#include "app/render/painter.h"
#include "tests/app/process_runner.h"
#include "tests/gif_decoder.h"

namespace comparison_export_test {

class ComparisonExportTest : public QObject {
    Q_OBJECT

    static constexpr auto straightMatch = "zero-player-standard --set right.predictor=straight ";

    /// Returns a description of the first text in `scene` that is smaller than `minFontSize`, leaves the
    /// scene or overlaps another, or an empty string. Ignores a text of up to 2 characters, such as a
    /// subscript.
    static QString findUnreadableText(const Scene& scene)
    {
        constexpr int minFontSize = 10;
        std::vector<std::pair<QRectF, QString>> texts;
        for (const Shape& shape : scene.shapes) {
            const auto* text = std::get_if<TextShape>(&shape);
            if (!text || text->text.trimmed().size() <= 2)
                continue;
            const double size = text->font.size;
            const QRectF rect(text->baseline + QPointF(1, -0.7 * size),
                              QSizeF(measureTextWidth(text->text, text->font) - 2, 0.75 * size));
            if (size < minFontSize || !QRectF({}, scene.size).contains(rect))
                return QString("\"%1\" has size %2, or is outside the image").arg(text->text).arg(size);
            for (const auto& [otherRect, otherText] : texts) {
                if (rect.intersects(otherRect))
                    return QString("\"%1\" overlaps \"%2\"").arg(text->text, otherText);
            }
            texts.emplace_back(rect, text->text);
        }
        return {};
    }

    static QString exportSvg(const QString& arguments)
    {
        const ProcessResult result =
            runProgram(TemporaryDirectory(), "export " + arguments + " --format svg -o -");
        return result.standardOutput + result.standardError;
    }

private slots:
    void initTestCase() { loadBundledFonts(); }

    void printsRowForEachShot()
    {
        const QString arguments = QString("compare ") + straightMatch +
                                  "--variant right.predictor=fold --set right.bias=0 --ticks 6000";
        const QList<QByteArrayList> rows = runProgram(TemporaryDirectory(), arguments).parseCsvRows();
        QCOMPARE(rows.front().join(','),
                 "tick,side,landing,baseline_aim,variant_aim,baseline_result,variant_result");

        int shotCount = 0;
        std::array<int, 2> missCounts{};
        for (const QByteArrayList& row : rows.mid(1)) {
            if (row[1] == "left") {
                QCOMPARE(row[5], row[6]);
                continue;
            }
            QVERIFY(isNear(row[4].toDouble(), row[2].toDouble(), 1e-6));
            ++shotCount;
            missCounts[0] += row[5] == "miss" ? 1 : 0;
            missCounts[1] += row[6] == "miss" ? 1 : 0;
        }
        QVERIFY(missCounts[0] > missCounts[1]);
        VERIFY_CONTAINS_ALL(
            runProgram(TemporaryDirectory(), arguments + " --summary --matches 20").standardOutput,
            QString("straight missed %1 of these %2 shots, fold %3.|Right's win rate goes from|on 20 paired "
                    "seeds")
                .arg(missCounts[0])
                .arg(shotCount)
                .arg(missCounts[1]));
    }

    void endsRallyOnMissWithoutPrompt()
    {
        TemporaryDirectory directory;
        directory.writeFile("keys.csv", "tick,serve\n1,1\n2,0\n");
        const QString arguments = "predicts-the-bounce --keys " + directory.filePath("keys.csv");
        VERIFY_CONTAINS_ALL(exportSvg(arguments + " --rally 1 --working"), "missed by|Distance|Reach");
        for (const char* range : {" --rally 1", " --to 0", " --to 2000"})
            QVERIFY(!exportSvg(arguments + range).contains("to serve"));

        int lastDelayCentiseconds = 0;
        decodeGif(
            runProgram(directory, "export " + arguments + " --rally 1 --size 320x180 --format gif -o -")
                .standardOutput,
            [&](const QImage&, int, int delayCentiseconds) { lastDelayCentiseconds = delayCentiseconds; });
        QVERIFY(lastDelayCentiseconds >= 200);
    }

    void labelsEachRunInEachLayout()
    {
        const QString shot = "one-player-computer-no-bounce --set start.ball=100,50 --set "
                             "start.velocity=14,16 --shot 0 --variant right.predictor=fold";
        VERIFY_CONTAINS_ALL(exportSvg(shot), "◆ straight|▲ fold|missed by 14.11: wrong formula|returned");
        VERIFY_CONTAINS_ALL(exportSvg(shot + " --layout overlay"),
                            "straight: aim 397|fold: aim 397|straight: missed");
        VERIFY_CONTAINS_ALL(exportSvg(shot + " --chart over-time"), ">straight\u00a0|>fold\u00a0");
        VERIFY_CONTAINS_ALL(exportSvg("scripted-like-1981 --variant director.chooser=ucb1 --to 600"),
                            "◆ scripted|▲ UCB1");
    }

    void keepsEveryLabelReadable_data()
    {
        QTest::addColumn<QString>("presetId");
        QTest::addColumn<QString>("changes");
        QTest::addColumn<QString>("overrides");
        QTest::newRow("BrowPong") << "zero-player-standard" << "right.predictor=straight"
                                  << "right.predictor=one-bounce";
        QTest::newRow("bias") << "predicts-the-bounce" << "left.player=computer"
                              << "right.bias=0.05; right.delay=20";
        QTest::newRow("follower") << "classic-solo" << "left.player=computer; left.shot=ends"
                                  << "right.predictor=fold";
    }

    void keepsEveryLabelReadable()
    {
        QFETCH(QString, presetId);
        QFETCH(QString, changes);
        QFETCH(QString, overrides);
        const QSizeF size(960, 540);
        const AnyTimeline timeline =
            simulateTimeline(loadPresetSettings(presetId, changes.toStdString()), 4000);
        const std::vector<TickRange> rallies = findRalliesEndingOnFailure(timeline);
        QVERIFY(rallies.size() >= 2);

        // Each bit of `mode` selects one option.
        for (int mode = 0; mode < 16; ++mode) {
            Clip clip{.range = {0, timeline.getEndTick()},
                      .options = {.size = size,
                                  .scale = computeRenderScale(size),
                                  .overlays = getDefaultOverlays(),
                                  .showsDerivation = (mode & 1) != 0},
                      .chartName = (mode & 2) != 0 ? "prediction" : ""};
            if ((mode & 4) != 0)
                clip.setComparison(timeline, {parseTestAssignments(overrides.toStdString()), 0, Side::Right,
                                              ComparisonLayout((mode & 8) != 0)});
            else if ((mode & 8) != 0)
                continue;
            for (const TickRange& rally : std::span(rallies).first(2)) {
                for (const Tick tick : {rally.lastTick - 30, rally.lastTick}) {
                    const QString problem =
                        findUnreadableText(clip.buildSceneAtTick(timeline, tick, clip.options));
                    QVERIFY2(problem.isEmpty(),
                             qPrintable(QString("mode %1, tick %2: %3").arg(mode).arg(tick).arg(problem)));
                }
            }
        }
    }

    void drawsLineOfEachPredictor()
    {
        const AnyFrame frame =
            simulateTimeline(makeAutoplaySettings("start.ball=20,100; start.velocity=2,1"), 0)
                .computeFrame(0);
        std::set<ColorRole> colorRoles;
        for (const Shape& shape : composeFrameScene(frame, {.overlays = {"predictors"}}).shapes) {
            if (const auto* line = std::get_if<LineShape>(&shape);
                line && std::abs(line->to.x() - line->from.x()) > 300)
                colorRoles.insert(line->paint.colorRole);
        }
        QCOMPARE(colorRoles.size(), pong::builtInPredictors.size());
    }

    void drawsVelocityArrowOneTickLong()
    {
        const pong::Frame frame = castToPong(
            simulateTimeline(loadPresetSettings("unfold-the-court", "start.ball=40,3; start.velocity=2,3"), 0)
                .computeFrame(0));
        const RenderOptions options{.overlays = {"grid"}, .hidesAnswer = true};
        const QPointF expectedTip =
            pong::computeCourtLayout(frame, options, {{}, options.size}).camera({42, 6});
        QVERIFY(std::ranges::any_of(composeFrameScene(frame, options).shapes, [&](const Shape& shape) {
            const auto* arrowHead = std::get_if<PolygonShape>(&shape);
            return arrowHead && QLineF(arrowHead->vertices.front(), expectedTip).length() < 0.01;
        }));
    }
};

QTEST_MAIN(ComparisonExportTest)

} // namespace comparison_export_test

#include "comparison_export_test.moc"
