#include "core/base/memory_check.h"
#include "tests/ui/ui_driver.h"

#include <QSignalSpy>

namespace low_memory_test {

/// The window under a `MemoryCheck` that always fails, as a browser's does at its limit.
class LowMemoryTest : public QObject {
    Q_OBJECT

    static void exhaustMemory()
    {
        setMemoryCheck([] { throw OperationError(makeVerbatimMessage("memory is low")); });
    }

private slots:
    void init() { failOnQmlWarnings(); }
    void cleanup() { setMemoryCheck(nullptr); }

    void rejectsReplayAndRetainsDocument()
    {
        const UiDriver driver("speed-cap");
        const QSignalSpy notifications(driver.getContext().getNotifier(), &Notifier::notificationPosted);
        exhaustMemory();
        driver.openFile(PROJECT_DIRECTORY "/tests/data/pong-format-3.ponglab");
        QCOMPARE(notifications.size(), 1);
        VERIFY_CONTAINS_ALL(notifications.first().first().toString().toLower(), "memory is low");
        QCOMPARE(driver.getDocumentController().getSource(), "speed-cap");
    }

    void stopsSeekWithOneError()
    {
        const UiDriver driver("zero-player-standard");
        const QSignalSpy notifications(driver.getContext().getNotifier(), &Notifier::notificationPosted);
        exhaustMemory();
        driver.pressKey(Qt::Key_N);
        QCOMPARE(notifications.size(), 1);
        QCOMPARE(driver.getPlayhead().getTick(), 59);
    }

    void survivesEveryLessonStage_data()
    {
        QTest::addColumn<QString>("presetId");
        for (const char* presetId :
             {"unfold-the-court", "one-player-computer-no-bounce", "testing-the-director"})
            QTest::newRow(presetId) << presetId;
    }

    void survivesEveryLessonStage()
    {
        QFETCH(QString, presetId);
        const UiDriver driver(presetId);
        const QSignalSpy notifications(driver.getContext().getNotifier(), &Notifier::notificationPosted);
        const auto stepCount =
            static_cast<int>(driver.getDocumentController().getState().preset.lesson.size());
        for (int stepNumber = 1; stepNumber <= stepCount; ++stepNumber) {
            setMemoryCheck(nullptr);
            driver.goToStep(stepNumber);
            exhaustMemory();
            driver.pressKey(Qt::Key_N);
            driver.pressKey(Qt::Key_G);
            driver.pressKey(Qt::Key_Escape);
            driver.pressKey(Qt::Key_G, Qt::ControlModifier);
            driver.getWindow().grabWindow();
            if (driver.findItem("dialogCancelButton"))
                driver.clickItem("dialogCancelButton");
            QCOMPARE(driver.getDocumentController().getStepNumber(), stepNumber);
        }
        QCOMPARE_NE(notifications.size(), 0);
    }
};

QTEST_MAIN(LowMemoryTest)

} // namespace low_memory_test

#include "low_memory_test.moc"
