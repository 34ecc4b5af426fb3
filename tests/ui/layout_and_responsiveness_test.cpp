#include "app/jobs/experiments.h"
#include "tests/ui/ui_driver.h"

#include <QQmlComponent>
#include <QSemaphore>

namespace layout_and_responsiveness_test {

class LayoutAndResponsivenessTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;

    static bool isItemInWindow(const UiDriver& driver, const QString& name)
    {
        const QQuickItem& item = driver.waitForItem(name);
        return item.height() > 10 &&
               QRectF({}, driver.getWindow().size()).contains(item.mapRectToScene(item.boundingRect()));
    }

private slots:
    void init() { failOnQmlWarnings(); }

    void fitsPanelsInWindowWithInvalidPreferences_data()
    {
        QTest::addColumn<QByteArray>("storedPreferences");
        QTest::newRow("out-of-range and NaN values") << QByteArray(
            "windowSize=@Size(-5 "
            "0)\nlessonWidth=99999\neditorWidth=nan\nchartsHeight=-40\ntextNotches=99999\nvolunteerSkill=-7");
        QTest::newRow("panel sizes exceeding window size")
            << QByteArray("windowSize=@Size(960 "
                          "540)\nlessonWidth=900\neditorWidth=700\nchartsHeight=900");
    }

    void fitsPanelsInWindowWithInvalidPreferences()
    {
        QFETCH(QByteArray, storedPreferences);
        TemporaryDirectory homeDirectory;
        QVERIFY(QDir(homeDirectory.path()).mkdir("ponglab"));
        homeDirectory.writeFile("ponglab/ponglab.ini", "[General]\n" + storedPreferences);
        const UiDriver driver("unfold-the-court", homeDirectory.path());
        driver.expandPanels();
        driver.clickItem("exploreButton");
        for (const char* name :
             {"nextStepButton", "courtView", "scrubber", "chartView", "parameterList", "derivationItem"})
            QVERIFY2(isItemInWindow(driver, name), name);
    }

    void stacksPanelsInPortraitWindow()
    {
        const UiDriver driver("unfold-the-court");
        driver.clickItem("exploreButton");
        const QSizeF landscapeCourtSize = driver.getCourtItem().size();
        driver.resizeWindow({768, 1024});
        for (const char* name : {"viewMenuButton", "nextStepButton", "derivationFlickable", "courtView",
                                 "scrubber", "chartView", "parameterList"})
            QVERIFY2(isItemInWindow(driver, name), name);
        QCOMPARE_GT(driver.getCourtItem().width(), 700);
        driver.resizeWindow({1280, 720});
        QTRY_COMPARE(driver.getCourtItem().size(), landscapeCourtSize);
    }

    void restoresPanelLayoutAfterProjectorMode()
    {
        const UiDriver driver("unfold-the-court");
        driver.clickItem("exploreButton");
        const QSizeF chartSize = driver.waitForItem("chartView").size();
        driver.pressKey(Qt::Key_F5);
        std::ignore = driver.getCourtItem();
        driver.pressKey(Qt::Key_Escape);
        QTRY_COMPARE(driver.waitForItem("chartView").size(), chartSize);
        driver.clickItem("tab Experiment");
        QVERIFY(isItemInWindow(driver, "runSweepButton"));
        QVERIFY(isItemInWindow(driver, "sweepValuesField"));
        QVERIFY(driver.mapItemToWindow("runSweepButton", 0, 1).y() <=
                driver.mapItemToWindow("chartView", 0, 0).y());
        driver.clickItem("tab Fold");
        QCOMPARE(driver.waitForItem("chartView").size(), chartSize);
        for (const auto& [tool, control] :
             {std::pair{"shotSetupButton", "shotField vx"}, {"guessButton", "nextShotButton"}}) {
            driver.clickItem(tool);
            QVERIFY(driver.mapItemToWindow(control, 0, 0).y() >= driver.mapItemToWindow(tool, 0, 1).y());
            QVERIFY(driver.mapItemToWindow(control, 0, 1).y() <=
                    driver.mapItemToWindow("courtView", 0, 0).y());
        }
    }

    void wrapsAndCentersToolTipOnTextChange()
    {
        setHomeDirectory(m_directory.path());
        const MainWindow window(openDocument("unfold-the-court"));
        QVERIFY(QTest::qWaitForWindowExposed(&window.getQuickWindow()));
        QQuickItem* parentItem = window.getQuickWindow().contentItem();
        QQmlComponent component(qmlEngine(&window.getQuickWindow()));
        component.setData("import QtQuick.Controls\nToolTip { visible: true }", {});
        const std::unique_ptr<QObject> toolTip(
            component.createWithInitialProperties({{"parent", QVariant::fromValue(parentItem)}}));
        for (const int wordCount : {1, 40, 2, 60, 9}) {
            toolTip->setProperty("text", QString("word ").repeated(wordCount).trimmed());
            const double width = toolTip->property("width").toDouble();
            QVERIFY(width < 400);
            if (wordCount >= 40)
                QVERIFY(toolTip->property("height").toDouble() > 50);
            QVERIFY(std::abs(toolTip->property("x").toDouble() + width / 2 - parentItem->width() / 2) < 2);
        }
    }

    void displaysChartPlaceholderForExtremeValues()
    {
        const UiDriver driver(m_directory.writeFile(
            "a.toml",
            "court = {width = 10000, height = 5, border = 0}\nball.size = 4\nleft.paddle_height = 1\n"
            "right = {paddle_height = 1, player = 'computer'}\nstart.velocity = [1e-9, 1000]"));
        driver.clickItem("tab Fold");
        VERIFY_CONTAINS_ALL(driver.getContext().getChartModel()->getChartData().placeholderText,
                            "range of its values is too small");
        QVERIFY(isItemInWindow(driver, "chartView"));
    }

    void seeksIncrementallyToLargeStepTick()
    {
        const UiDriver driver(m_directory.writeFile(
            "a.toml",
            "game = 'shooter'\nship.pilot = 'camper'\n[[lesson]]\nfrom = 5184000\n[[lesson]]\nfrom = 50000"));
        driver.pressKey(Qt::Key_PageDown);
        QVERIFY(driver.getPlayhead().getTick() < maxTick);
        driver.pressKey(Qt::Key_PageDown);
        QTRY_COMPARE_WITH_TIMEOUT(driver.getPlayhead().getTick(), 50'000, 60'000);
        QVERIFY(!driver.isPlaying());
    }

    void runsSaveContinuationOnlyAfterCompletedWrite()
    {
        for (const bool cancelsAfterWrite : {false, true}) {
            TemporaryDirectory directory;
            Notifier notifier;
            JobQueue jobs(notifier);
            QSemaphore cancelPointReached;
            QSemaphore cancelRequested;
            const auto waitForCancel = [&] {
                cancelPointReached.release();
                cancelRequested.acquire();
            };
            bool isReported = false;
            const QString path = directory.filePath("a.toml");
            jobs.addWriteJob(path, [&](JobContext& job) -> Continuation {
                if (!cancelsAfterWrite)
                    waitForCancel();
                saveDocument(openDocument("classic-solo").document, path, job);
                waitForCancel();
                return [&] { isReported = true; };
            });
            cancelPointReached.acquire();
            jobs.cancelCurrentJob();
            cancelRequested.release(2);
            bool isQueueDrained = false;
            jobs.addJob({}, [&](JobContext&) -> Continuation { return [&] { isQueueDrained = true; }; });
            QTRY_VERIFY(isQueueDrained);
            QCOMPARE(QFile::exists(path), cancelsAfterWrite);
            QCOMPARE(isReported, cancelsAfterWrite);
        }
    }

    void cancelsRunningMatchSimulation()
    {
        const AnySettings endlessRallySettings =
            makeAutoplaySettings("court.width=30; court.paddle_inset=2; left.bias=0; "
                                 "right.bias=0; left.speed=100; right.speed=100");
        int checkCount = 0;
        const auto checkCancellation = [&] {
            if (++checkCount == 3)
                throw JobCanceledError();
        };
        QVERIFY_THROWS_EXCEPTION(JobCanceledError, std::ignore = endlessRallySettings.simulateMatches(
                                                       0, 1, false, checkCancellation));
    }
};

QTEST_MAIN(LayoutAndResponsivenessTest)

} // namespace layout_and_responsiveness_test

#include "layout_and_responsiveness_test.moc"
