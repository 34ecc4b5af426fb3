#include "tests/ui/ui_driver.h"

namespace scaled_display_test {

class ScaledDisplayTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { qputenv("QT_SCALE_FACTOR", "1.25"); }

private slots:
    /// `colors` must contain only the court color and the grid line color. An upscaled image would add
    /// interpolated colors.
    void drawsCourtAtDeviceResolution()
    {
        const UiDriver driver("unfold-the-court");
        driver.clickItem("exploreButton");
        const double leftX = 1.25 * driver.mapCourtToWindow({44, 5}).x();
        const QPointF rightPoint = 1.25 * QPointF(driver.mapCourtToWindow({66, 5}));
        const QImage screenshot = driver.getWindow().grabWindow();
        QCOMPARE(screenshot.width(), 1.25 * driver.getWindow().width());

        QSet<QRgb> colors;
        for (int x = qRound(leftX); x < rightPoint.x(); ++x)
            colors << screenshot.pixel(x, qRound(rightPoint.y()));
        QCOMPARE(colors.size(), 2);
    }

    void repaintsMovingBallWithoutArtifacts()
    {
        const UiDriver driver("unfold-the-court");
        driver.clickItem("exploreButton");
        const auto grabCourtImage = [&] {
            const QRectF sceneRect =
                driver.getCourtItem().mapRectToScene(driver.getCourtItem().boundingRect());
            return driver.getWindow().grabWindow().copy(
                QRectF(1.25 * sceneRect.topLeft(), 1.25 * sceneRect.size()).toRect());
        };
        const QImage initialImage = grabCourtImage();
        for (const Tick tick : {3, 11, 12, 25, 39, 45}) {
            driver.seekToTick(tick);
            QVERIFY(grabCourtImage() != initialImage);
        }
        driver.seekToTick(0);
        const QImage finalImage = grabCourtImage();
        int maxDifference = 0;
        for (qsizetype byteIndex = 0; byteIndex < initialImage.sizeInBytes(); ++byteIndex)
            maxDifference = std::max(maxDifference, std::abs(initialImage.constBits()[byteIndex] -
                                                             finalImage.constBits()[byteIndex]));
        // `maxDifference` can reach 2 of 255 per color channel, because Qt antialiases clipped edges
        // differently.
        QCOMPARE_LE(maxDifference, 2);
    }
};

QTEST_MAIN(ScaledDisplayTest)

} // namespace scaled_display_test

#include "scaled_display_test.moc"
