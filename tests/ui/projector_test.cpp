#include "app/render/painter.h"
#include "core/script/api_names.h"
#include "tests/ui/ui_driver.h"

#include <QJSValue>
#include <QRegularExpression>

namespace projector_test {

class ProjectorTest : public QObject {
    Q_OBJECT

    static void enterProjectorMode(const UiDriver& driver, QSize size)
    {
        driver.pressKey(Qt::Key_F5);
        driver.resizeWindow(size);
    }

    /// Sends `Qt::Key_PageDown` through `driver` and waits for the resulting jobs. If a step is then active,
    /// advances playback by up to 300 s.
    static void advanceLesson(const UiDriver& driver)
    {
        driver.pressKey(Qt::Key_PageDown);
        driver.waitForFileJobs();
        const ApplicationContext& context = driver.getContext();
        QTRY_VERIFY_WITH_TIMEOUT(!context.getVolunteerController()->isTuningOpponent(), 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(!context.getSweepController()->getJobs()->isRunning(), 60'000);
        if (context.getLessonController()->getStepNumber() > 0)
            driver.advancePlayback(300);
    }

    static void visitVisibleItems(const QQuickItem* item,
                                  const std::function<void(const QQuickItem*)>& visitItem)
    {
        visitItem(item);
        for (const QQuickItem* child : item->childItems()) {
            if (child->isVisible())
                visitVisibleItems(child, visitItem);
        }
    }

    static QString collectVisibleText(const UiDriver& driver)
    {
        QStringList lines;
        driver.getWindow().grabWindow();
        visitVisibleItems(driver.getWindow().contentItem(), [&](const QQuickItem* item) {
            lines << item->property("text").toString();
            if (qobject_cast<const SceneItem*>(item))
                lines << driver.getSceneText(item->objectName());
        });
        return lines.join('\n');
    }

    /// Returns the smallest font size, in pixels, in the `SceneItem` of `driver` named `name`. Ignores
    /// strings of up to 2 characters, such as subscripts. Returns 0 if any text exceeds the scene width, or
    /// 1000 if no string qualifies.
    static int findMinFontSize(const UiDriver& driver, const QString& name)
    {
        const Scene& scene = driver.getItemScene(name);
        int minFontSize = 1000;
        for (const Shape& shape : scene.shapes) {
            const auto* text = std::get_if<TextShape>(&shape);
            if (text &&
                text->baseline.x() + measureTextWidth(text->text.trimmed(), text->font) > scene.size.width())
                return 0;
            if (text && text->text.size() > 2)
                minFontSize = std::min(minFontSize, text->font.size);
        }
        return minFontSize;
    }

    static int getLessonFontSize(const UiDriver& driver)
    {
        return driver.waitForItem("lessonTextLabel")
            .property("fontInfo")
            .value<QJSValue>()
            .property("pixelSize")
            .toInt();
    }

    static bool isScrollable(const UiDriver& driver, const QString& name)
    {
        return driver.waitForItem(name).property("contentHeight").toDouble() >
               driver.waitForItem(name).height() + 1;
    }

    static void tapPoint(const UiDriver& driver, QPoint point)
    {
        static QPointingDevice* const touchDevice = QTest::createTouchDevice();
        QTest::touchEvent(&driver.getWindow(), touchDevice).press(0, point);
        QTest::touchEvent(&driver.getWindow(), touchDevice).release(0, point);
    }

    /// Returns `text` without the `script::apiNames`, such as "ball.y", which programming lessons may
    /// display.
    static QString removeScriptApiNames(QString text)
    {
        for (const script::ApiName& name : script::apiNames)
            text.remove(convertToQString(name.text));
        return text;
    }

private slots:
    void init() { failOnQmlWarnings(); }

    void limitsControlCountOnInitialScreen()
    {
        const TemporaryDirectory homeDirectory;
        const UiDriver driver("unfold-the-court", homeDirectory.path());

        int controlCount = 0;
        visitVisibleItems(driver.getWindow().contentItem(), [&](const QQuickItem* item) {
            for (const char* className :
                 {"QQuickAbstractButton", "QQuickSlider", "QQuickComboBox", "QQuickSpinBox"})
                controlCount += item->inherits(className) && item->opacity() > 0 ? 1 : 0;
        });
        QVERIFY2(Interval({15, 32}).containsValue(controlCount), qPrintable(QString::number(controlCount)));

        QVERIFY(QRect(QPoint(), driver.getWindow().size() / 3)
                    .contains(driver.mapItemToWindow("nextStepButton")));
    }

    void meetsMinFontSizeInEachLesson_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("1024×768") << QSize(1024, 768);
        QTest::newRow("1920×1080") << QSize(1920, 1080);
    }

    void meetsMinFontSizeInEachLesson()
    {
        QFETCH(QSize, size);
        static const QRegularExpression forbiddenPattern(
            R"([a-z]_[a-z]|[a-z]\.[a-z]|\d:\d|\b(post|chapter)\b|ucb1)");
        const UiDriver driver("unfold-the-court");
        enterProjectorMode(driver, size);

        QStringList visitedSources;
        QStringList scrollingStepLabels;
        while (driver.getContext().getLessonController()->getNextActionLabel() != "Choose a lesson") {
            advanceLesson(driver);
            const QByteArray stepLabel =
                (driver.getDocumentController().getTitle() + ' ' +
                 QString::number(driver.getContext().getLessonController()->getStepNumber()))
                    .toUtf8();
            if (!visitedSources.contains(driver.getDocumentController().getSource()))
                visitedSources << driver.getDocumentController().getSource();

            QVERIFY2(24 * getLessonFontSize(driver) >= size.height(), stepLabel);
            QVERIFY2(!isScrollable(driver, "lessonFlickable"), stepLabel);
            if (driver.findItem("derivationItem")) {
                QVERIFY2(24 * findMinFontSize(driver, "derivationItem") >= size.height(), stepLabel);
                if (driver.getContext().getLessonController()->getStepNumber() != 0 &&
                    isScrollable(driver, "derivationFlickable"))
                    scrollingStepLabels << stepLabel;
            }
            const QString text = collectVisibleText(driver);
            QVERIFY2(!removeScriptApiNames(text).contains(forbiddenPattern),
                     stepLabel + ": " + forbiddenPattern.match(text).captured().toUtf8());
            const QString notes = driver.getContext().getLessonController()->getNotes();
            if (!notes.isEmpty())
                QVERIFY2(!text.contains(notes), stepLabel);
        }
        QCOMPARE(scrollingStepLabels.join(", "), QString());
        QCOMPARE(visitedSources.size(), getBuiltInPresets().size());
    }

    void usesSameCourtAndYAxisInIntroductoryPresets()
    {
        for (const char* id : {"unfold-the-court", "other-ways-to-predict", "wrong-on-purpose"}) {
            const Preset preset = openPreset(id);
            for (const LessonStep& step : preset.lesson) {
                const Settings settings =
                    castToPong(buildStepInputs(step, resolveSettings(preset)).getLastSettings());
                QVERIFY(getBallYRange(settings) == (Interval{0, 50}));
                QVERIFY(getContactX(settings, Side::Right) == 100);
                QVERIFY(settings.view.yAxis == pong::YAxisDirection::Up);
                QVERIFY(!step.notes.empty());
            }
        }
    }

    void hidesNotesInProjectorMode()
    {
        const UiDriver driver("unfold-the-court");
        driver.pressKey(Qt::Key_PageDown);
        QVERIFY(!driver.findItem("notesLabel"));
        driver.clickItem("notesChip");
        VERIFY_CONTAINS_ALL(driver.getItemText("notesLabel"), "It lands at 30");
        driver.pressKey(Qt::Key_D);
        driver.pressKey(Qt::Key_F5);
        QVERIFY(!collectVisibleText(driver).contains("It lands at 30"));
        QCOMPARE(driver.getWindow().visibility(), QWindow::FullScreen);
        QCOMPARE(driver.getWindow().color(), getColor(ColorRole::Page, ColorScheme::Light));
        driver.pressKey(Qt::Key_Escape);
        QCOMPARE(driver.getWindow().visibility(), QWindow::Windowed);
    }

    void scalesTextAndEnablesScrollingOnOverflow()
    {
        const UiDriver driver("unfold-the-court");
        driver.clickItem("exploreButton");
        enterProjectorMode(driver, {1024, 768});
        const std::pair defaultFontSizes(getLessonFontSize(driver),
                                         findMinFontSize(driver, "derivationItem"));
        for (int pressIndex = 0; pressIndex < 8; ++pressIndex)
            driver.pressKey(Qt::Key_Plus, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(getLessonFontSize(driver) > 1.3 * defaultFontSizes.first);
        QVERIFY(findMinFontSize(driver, "derivationItem") > 1.3 * defaultFontSizes.second);
        QVERIFY(isScrollable(driver, "derivationFlickable"));

        driver.pressKey(Qt::Key_0, Qt::ControlModifier);
        for (int pressIndex = 0; pressIndex < 4; ++pressIndex)
            driver.pressKey(Qt::Key_Minus, Qt::ControlModifier);
        QVERIFY(getLessonFontSize(driver) < defaultFontSizes.first);
        QVERIFY(findMinFontSize(driver, "derivationItem") < defaultFontSizes.second);
    }

    void activatesToolbarButtonsByTouch()
    {
        const UiDriver driver("unfold-the-court");
        driver.clickItem("exploreButton");
        enterProjectorMode(driver, {1024, 768});

        const auto tapButton = [&](const QString& name) {
            const QQuickItem& button = driver.waitForItem(name);
            QVERIFY2(button.width() >= 44, qPrintable(name));
            QVERIFY2(button.height() >= 44, qPrintable(name));
            QVERIFY(QRectF(0, 0, 1024, 768).contains(button.mapRectToScene(button.boundingRect())));
            tapPoint(driver, driver.mapItemToWindow(name));
        };

        tapButton("stepForwardButton");
        tapButton("stepForwardButton");
        tapButton("stepBackButton");
        QCOMPARE(driver.getPlayhead().getTick(), 1);
        tapButton("playButton");
        QVERIFY(driver.isPlaying());
        tapButton("playButton");
        QVERIFY(!driver.isPlaying());

        tapButton("overlaysButton");
        tapButton("overlayChip unfolded");
        tapButton("derivationButton");
        tapButton("increaseTextSizeButton");
        tapButton("overlaysButton");
        QVERIFY(driver.getContext().getRenderOptionsModel()->getOverlayModel()->isUnfolded());
        QVERIFY(!driver.findItem("derivationItem"));
        QCOMPARE(driver.getContext().getPreferences()->textScaleLevel, 1);
        tapButton("foldButton");
        QTRY_VERIFY(driver.getContext().getRenderOptionsModel()->getUnfoldProgress() < 1);

        tapButton("nextStepButton");
        tapPoint(driver, driver.mapCourtToWindow({100, 40}));
        QVERIFY(driver.getCourtGuesses() == (std::vector<TypedAnswer>{{"", 40}}));
        tapButton("repeatStepButton");
        QVERIFY(driver.getCourtGuesses() == (std::vector<TypedAnswer>{{"", 40}}));
        tapButton("answersMenuButton");
        tapPoint(driver, driver.mapItemToWindow("clearAnswersMenuItem"));
        QVERIFY(driver.getCourtGuesses().empty());
        tapButton("previousStepButton");
        QCOMPARE(driver.getContext().getLessonController()->getStepNumber(), 0);
        tapButton("overlaysButton");
        tapButton("nextLessonButton");
        QTRY_COMPARE(driver.getDocumentController().getTitle(), "Other Ways to Predict");
        tapButton("lessonsButton");
        tapPoint(driver, driver.mapItemToWindow("Wrong on Purpose"));
        QTRY_COMPARE(driver.getDocumentController().getTitle(), "Wrong on Purpose");
        driver.pressKey(Qt::Key_P);
        tapButton("exitProjectorButton");
        QVERIFY(driver.findItem("fileMenuButton"));
    }
};

QTEST_MAIN(ProjectorTest)

} // namespace projector_test

#include "projector_test.moc"
