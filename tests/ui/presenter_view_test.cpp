#include "tests/ui/ui_driver.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QScreen>
#include <qpa/qplatformnativeinterface.h>

namespace presenter_view_test {

class PresenterViewTest : public QObject {
    Q_OBJECT

    static constexpr QRect laptopRect{0, 0, 1366, 768};
    static constexpr QRect projectorRect{1366, 0, 1024, 768};

    /// Replaces the screens of the offscreen platform, which identifies a screen by its name.
    static void connectScreens(const QList<QRect>& rects)
    {
        QJsonArray screens;
        for (const QRect& rect : rects)
            screens << QJsonObject{{"name", QString::number(rect.x())},
                                   {"x", rect.x()},
                                   {"y", rect.y()},
                                   {"width", rect.width()},
                                   {"height", rect.height()},
                                   {"logicalDpi", 96}};
        QPlatformNativeInterface* platform = QGuiApplication::platformNativeInterface();
        using ConfigurationSetter = void (*)(const QJsonObject&, QPlatformNativeInterface*);
        reinterpret_cast<ConfigurationSetter>(platform->nativeResourceForIntegration("setConfiguration"))(
            {{"screens", screens}}, platform);
        QCoreApplication::processEvents();
    }

    static QQuickWindow* findPresenterWindow()
    {
        for (QWindow* window : QGuiApplication::allWindows()) {
            if (window->objectName() == "presenterWindow" && window->isVisible())
                return static_cast<QQuickWindow*>(window);
        }
        return nullptr;
    }

    static QString getPresenterText(const QString& name)
    {
        return findPresenterWindow()->findChild<QQuickItem*>(name)->property("text").toString();
    }

    static void typeInPresenterWindow(const QByteArray& text)
    {
        QQuickWindow* window = findPresenterWindow();
        window->requestActivate();
        std::ignore = QTest::qWaitForWindowActive(window);
        for (const char character : text)
            QTest::keyClick(window, character == '\n' ? '\r' : character);
    }

private slots:
    void init()
    {
        failOnQmlWarnings();
        connectScreens({laptopRect, projectorRect});
    }

    void showsNotesAnswerAndNamesOnlyToTeacher()
    {
        const UiDriver driver("unfold-the-court");
        driver.goToStep(1);
        driver.pressKey(Qt::Key_F5);
        QTRY_COMPARE(driver.getWindow().geometry(), projectorRect);
        QTRY_COMPARE(findPresenterWindow()->geometry(), laptopRect);
        typeInPresenterWindow("Ana 30\nBen 50\n");
        VERIFY_CONTAINS_ALL(getPresenterText("presenterNotes"), "It lands at 30");
        QCOMPARE(getPresenterText("correctAnswerLabel"), "Answer: 30");
        VERIFY_CONTAINS_ALL(getPresenterText("namedAnswers"), "✓|Ana: 30|Ben: 50");
        QCOMPARE(getPresenterText("nextStageLabel"), "Next: Play the shot");
        VERIFY_CONTAINS_ALL(getPresenterText("clockLabel"), "minute 0");
        QTRY_VERIFY(!static_cast<SceneItem*>(findPresenterWindow()->findChild<QQuickItem*>("stagePreview"))
                         ->getScene()
                         .shapes.empty());
        QVERIFY(!driver.findItem("answerField"));
        QVERIFY(!driver.getSceneText("courtView").contains("Ana"));

        QTest::keyClick(findPresenterWindow(), Qt::Key_PageDown);
        QCOMPARE(driver.getContext().getPresentationModel()->getPresentation().position.stageIndex, 1);
        QTest::keyClick(findPresenterWindow(), Qt::Key_F5, Qt::ControlModifier);
        QTRY_COMPARE(driver.getWindow().geometry(), laptopRect);
        QTRY_COMPARE(findPresenterWindow()->geometry(), projectorRect);
    }

    void retainsAnswersWhenScreenIsRemoved_data()
    {
        QTest::addColumn<QRect>("remainingRect");
        QTest::newRow("the projector is removed") << laptopRect;
        QTest::newRow("the laptop's lid is closed") << projectorRect;
    }

    void retainsAnswersWhenScreenIsRemoved()
    {
        QFETCH(QRect, remainingRect);
        const UiDriver driver("unfold-the-court");
        driver.goToStep(1);
        driver.pressKey(Qt::Key_F5);
        QTRY_VERIFY(findPresenterWindow());
        typeInPresenterWindow("Ana 30\nBen 5");
        connectScreens({remainingRect});
        QVERIFY(!findPresenterWindow());
        QTRY_COMPARE(driver.getWindow().geometry(), remainingRect);
        QCOMPARE(driver.getCourtGuesses().size(), 1U);
        QCOMPARE(driver.getItemText("answerField"), "Ben 5");

        QVERIFY(QTest::qWaitForWindowActive(&driver.getWindow()));
        driver.pressKey(Qt::Key_Escape);
        QTRY_VERIFY(driver.getWindow().visibility() != QWindow::FullScreen);
        QVERIFY(remainingRect.contains(driver.getWindow().geometry().center()));
    }

    void opensWhenScreenIsAdded()
    {
        connectScreens({laptopRect});
        const UiDriver driver("unfold-the-court");
        driver.pressKey(Qt::Key_F5);
        QVERIFY(!findPresenterWindow());
        connectScreens({laptopRect, projectorRect});
        QTRY_VERIFY(findPresenterWindow());
        QTRY_COMPARE(driver.getWindow().geometry(), projectorRect);
        findPresenterWindow()->close();
        QTRY_VERIFY(laptopRect.contains(driver.getWindow().geometry().center()));
    }
};

QTEST_MAIN(PresenterViewTest)

} // namespace presenter_view_test

#include "presenter_view_test.moc"
