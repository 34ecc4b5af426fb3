#include "app/ui/base/display_scale.h"
#include "tests/ui/ui_driver.h"

#include <QProcess>

namespace display_scale_test {

/// Qt reads the scale once, so each row runs `checksWindowAtEnvironmentScale()` in a process of its own.
class DisplayScaleTest : public QObject {
    Q_OBJECT

    static constexpr auto scaleVariable = "PONGLAB_TEST_SCALE";

public:
    static void initMain() { applyIntegerScaleFactor(); }

private slots:
    void checksWindowAtEnvironmentScale()
    {
        const double scale = qEnvironmentVariable(scaleVariable, "1").toDouble();
        const TemporaryDirectory homeDirectory;
        const UiDriver driver("unfold-the-court", homeDirectory.path());
        const QQuickWindow& window = driver.getWindow();
        const double ratio = window.devicePixelRatio();
        QCOMPARE(ratio, std::floor(scale));

        // At 100%, the window is 1280 pixels wide and its text is 13 pixels. Both shrink to fit the screen.
        const QSize screenSize = window.screen()->availableSize();
        QVERIFY(window.minimumWidth() <= screenSize.width() && window.minimumHeight() < screenSize.height());
        QCOMPARE_GE(window.frameGeometry().width() * ratio, std::min(1280 * scale, 1920.0));
        const double fontSize =
            driver.waitForItem("lessonsButton").property("font").value<QFont>().pixelSize() * ratio;
        QCOMPARE_GE(fontSize, 13 * std::min(scale, 1.5) - 0.5);
        QCOMPARE_LE(fontSize, 13 * scale + 0.5);
    }

    void fitsWindowAndScalesText_data()
    {
        QTest::addColumn<QString>("variable");
        QTest::addColumn<double>("scale");
        QTest::newRow("desktop at 125%") << "QT_FONT_DPI" << 1.25;
        QTest::newRow("desktop at 150%") << "QT_FONT_DPI" << 1.5;
        QTest::newRow("desktop at 175%") << "QT_FONT_DPI" << 1.75;
        QTest::newRow("desktop at 200%") << "QT_FONT_DPI" << 2.0;
        QTest::newRow("QT_SCALE_FACTOR") << "QT_SCALE_FACTOR" << 1.5;
    }

    void fitsWindowAndScalesText()
    {
        QFETCH(QString, variable);
        QFETCH(double, scale);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(scaleVariable, QString::number(scale));
        environment.insert(variable, QString::number(variable == "QT_FONT_DPI" ? 96 * scale : scale));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(QCoreApplication::applicationFilePath(),
                      {"display_scale_test", "checksWindowAtEnvironmentScale"});
        QVERIFY(process.waitForFinished(120'000));
        QVERIFY2(process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0, process.readAll());
    }
};

QTEST_MAIN(DisplayScaleTest)

} // namespace display_scale_test

#include "display_scale_test.moc"
