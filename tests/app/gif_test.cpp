#include "app/export/gif.h"
#include "app/export/gif_palette.h"
#include "app/render/painter.h"
#include "tests/file_support.h"
#include "tests/gif_decoder.h"

namespace gif_test {

class GifTest : public QObject {
    Q_OBJECT

    static QByteArray encodeGif(const AnyTimeline& timeline, const Clip& clip)
    {
        JobContext job;
        return captureWrittenBytes([&](QIODevice& file) { writeGif(file, timeline, clip, job); });
    }

    static double computeColorDistance(QRgb a, QRgb b)
    {
        return std::hypot(qRed(a) - qRed(b), qGreen(a) - qGreen(b), qBlue(a) - qBlue(b));
    }

    /// Fails the test if a pixel of `decodedImage` differs from `expectedImage` by more than the nearest
    /// `palette` color does, plus `distanceTolerance`, or if the mean color distance is 1 or more. This
    /// detects dithering and stale pixels. `distanceTolerance` allows for Qt's antialiasing, which differs on
    /// clipped edges.
    static void verifyDecodedImage(const QImage& decodedImage, const QImage& expectedImage,
                                   GifPalette& palette)
    {
        constexpr double distanceTolerance = 4;
        const auto* actualPixels = reinterpret_cast<const QRgb*>(decodedImage.constBits());
        const std::span expectedPixels(reinterpret_cast<const QRgb*>(expectedImage.constBits()),
                                       expectedImage.sizeInBytes() / 4);
        double totalError = 0;
        for (std::size_t pixelIndex = 0; pixelIndex < expectedPixels.size(); ++pixelIndex) {
            if (actualPixels[pixelIndex] == expectedPixels[pixelIndex])
                continue;
            const double error = computeColorDistance(actualPixels[pixelIndex], expectedPixels[pixelIndex]);
            if (error >
                computeColorDistance(palette.getColors()[palette.getColorIndex(expectedPixels[pixelIndex])],
                                     expectedPixels[pixelIndex]) +
                    distanceTolerance)
                QFAIL(qPrintable(QString("pixel (%1, %2): color distance %3 exceeds the tolerance")
                                     .arg(pixelIndex % expectedImage.width())
                                     .arg(pixelIndex / expectedImage.width())
                                     .arg(error)));
            totalError += error;
        }
        QVERIFY(totalError / double(expectedPixels.size()) < 1);
    }

private slots:
    void encodesExpectedDuration_data()
    {
        QTest::addColumn<int>("tickCount");
        QTest::addColumn<double>("speed");
        QTest::addColumn<double>("pauseSeconds");
        QTest::addColumn<int>("expectedCentiseconds");

        QTest::newRow("three seconds") << 180 << 1.0 << 0.0 << 300;
        QTest::newRow("duration rounded to centiseconds") << 61 << 1.0 << 0.0 << 102;
        QTest::newRow("odd centisecond count") << 3 << 1.0 << 0.0 << 5;
        QTest::newRow("single frame") << 0 << 1.0 << 0.0 << 2;
        QTest::newRow("quarter speed with final pause") << 30 << 0.25 << 1.5 << 350;
    }

    void encodesExpectedDuration()
    {
        QFETCH(int, tickCount);
        QFETCH(double, speed);
        QFETCH(double, pauseSeconds);
        QFETCH(int, expectedCentiseconds);
        const Clip clip{.range = {0, tickCount},
                        .options = {.size = {320, 180}},
                        .speed = speed,
                        .pauseSeconds = pauseSeconds};
        QCOMPARE(
            decodeGif(encodeGif(simulateTimeline(makeAutoplaySettings(), tickCount), clip),
                      [](const QImage&, int, int delayCentiseconds) { QVERIFY(delayCentiseconds >= 2); }),
            expectedCentiseconds);
    }

    void encodesExpectedFrameCountAndPreservesDuration_data()
    {
        QTest::addColumn<int>("seconds");
        QTest::addColumn<double>("frameRate");
        QTest::addColumn<int>("minFrameCount");
        QTest::addColumn<int>("maxFrameCount");
        QTest::newRow("10 s at 50 fps") << 10 << 0.0 << 500 << 500;
        QTest::newRow("11 s, above frame limit at 50 fps") << 11 << 0.0 << 490 << 500;
        QTest::newRow("20 s at 25 fps") << 20 << 0.0 << 500 << 500;
        QTest::newRow("25 s, maximum duration for 500 frames") << 25 << 0.0 << 500 << 500;
        QTest::newRow("40 s at minimum frame rate") << 40 << 0.0 << 800 << 800;
        QTest::newRow("30 fps with non-integer delay") << 7 << 30.0 << 210 << 210;
    }

    void encodesExpectedFrameCountAndPreservesDuration()
    {
        QFETCH(int, seconds);
        QFETCH(double, frameRate);
        QFETCH(int, minFrameCount);
        QFETCH(int, maxFrameCount);
        const AnyTimeline timeline = simulateTimeline(loadPresetSettings("speed-cap"), 60 * seconds);
        Clip clip{.range = {0, 60 * seconds}, .options = {.size = {320, 180}}};
        clip.frameRate = frameRate > 0 ? std::optional(frameRate) : std::nullopt;
        GifPalette palette(clip.scheme);
        int frameCount = 0;
        const int durationCentiseconds =
            decodeGif(encodeGif(timeline, clip), [&](const QImage& decodedImage, int startCentiseconds,
                                                     int delayCentiseconds) {
                // At 60 ticks per second, `startCentiseconds` × 0.6 is the time in ticks.
                if (++frameCount % 50 == 7 && startCentiseconds + delayCentiseconds < 100 * seconds)
                    verifyDecodedImage(
                        decodedImage,
                        renderScene(
                            composeFrameScene(timeline.computeFrame(startCentiseconds * 0.6), clip.options),
                            clip.scheme),
                        palette);
            });
        QCOMPARE(durationCentiseconds, 100 * seconds);
        // `frameCount` may be up to 3 below `minFrameCount`, because the frames before and after a paddle
        // return can be identical, and `writeGif` merges identical frames.
        QVERIFY2(minFrameCount - 3 <= frameCount, qPrintable(QString::number(frameCount)));
        QVERIFY2(frameCount <= maxFrameCount, qPrintable(QString::number(frameCount)));
    }

    void mergesIdenticalFramesAndInterpolatesSlowMotion()
    {
        int frameCount = 0;
        const auto countFrame = [&](const QImage&, int, int) { ++frameCount; };
        decodeGif(encodeGif(simulateTimeline(Settings{}, 600), {.range = {0, 600}}), countFrame);
        QCOMPARE(std::exchange(frameCount, 0), 1);
        decodeGif(encodeGif(simulateTimeline(makeSettings("start.velocity=4,1"), 12),
                            {.range = {0, 12}, .speed = 0.1}),
                  countFrame);
        QCOMPARE(frameCount, 100);
    }

    void encodesFramesThatMatchRenderedScenes_data()
    {
        QTest::addColumn<QString>("presetId");
        QTest::addColumn<QString>("changes");
        QTest::addColumn<QString>("overlays");
        QTest::addColumn<bool>("isDark");

        QTest::newRow("Pong, light scheme with derivation") << "zero-player-standard"
                                                            << ""
                                                            << "prediction,path,landing,aim,miss" << false;
        QTest::newRow("Pong, dark scheme with unfolded court")
            << "jittery-opponent"
            << "left.player=computer"
            << "prediction,path,aim,grid,trail,angles,unfolded" << true;
        QTest::newRow("shooter, dark scheme") << "smarter-than-1981"
                                              << "ship.pilot=roamer"
                                              << "heat,near-misses,values" << true;
    }

    void encodesFramesThatMatchRenderedScenes()
    {
        QFETCH(QString, presetId);
        QFETCH(QString, changes);
        QFETCH(QString, overlays);
        QFETCH(bool, isDark);
        const AnyTimeline timeline =
            simulateTimeline(loadPresetSettings(presetId, changes.toStdString()), 420);
        const RenderOptions options{.size = {641, 360},
                                    .scale = 0.8,
                                    .overlays = parseOverlays(overlays.toStdString()),
                                    .caption = "A caption",
                                    .showsDerivation = !isDark};
        const Clip clip{.range = {240, 420},
                        .options = options,
                        .scheme = isDark ? ColorScheme::Dark : ColorScheme::Light};
        GifPalette palette(clip.scheme);

        const int durationCentiseconds =
            decodeGif(encodeGif(timeline, clip), [&](const QImage& decodedImage, int startCentiseconds,
                                                     int delayCentiseconds) {
                for (int frameIndex = startCentiseconds / 2;
                     frameIndex < (startCentiseconds + delayCentiseconds) / 2 && !QTest::currentTestFailed();
                     ++frameIndex)
                    verifyDecodedImage(
                        decodedImage,
                        renderScene(clip.buildFrameScene(timeline, clip.computeFrameTimes(), frameIndex),
                                    clip.scheme),
                        palette);
            });
        QCOMPARE(durationCentiseconds, 300);
    }
};

QTEST_MAIN(GifTest)

} // namespace gif_test

#include "gif_test.moc"
