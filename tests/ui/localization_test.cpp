#include "app/base/language.h"
#include "app/render/painter.h"
#include "tests/sample_scripts.h"
#include "tests/ui/ui_driver.h"

#include <QTranslator>

namespace localization_test {

/// If `sourceText` is in es.qm, `translate` maps its ASCII letters to Cyrillic and doubles every fourth
/// letter, to expose untranslated and clipped text. Placeholders and Lua scripts are unchanged.
class PseudoTranslator : public QTranslator {
public:
    PseudoTranslator() { std::ignore = load(":/translations/es.qm"); }

    QString translate(const char* /*context*/, const char* sourceText, const char* /*disambiguation*/,
                      int count) const override
    {
        const QString english(sourceText);
        const bool isInCatalog = !QTranslator::translate("PongLab", sourceText, nullptr, count).isEmpty();
        if (!isInCatalog || english.startsWith("--"))
            return english;

        QString translation;
        bool isInPlaceholder = false;
        for (int letterCount = 0; const QChar character : english) {
            isInPlaceholder = character == '{' || (isInPlaceholder && character != '}');
            const bool isAsciiLetter = !isInPlaceholder && character.isLetter() && character.unicode() < 128;
            translation += isAsciiLetter ? QString(++letterCount % 4 == 0 ? 2 : 1,
                                                   QString("агсгет")[character.unicode() % 6])
                                         : character;
        }
        return translation;
    }

    [[nodiscard]] bool isEmpty() const override { return false; }
};

class LocalizationTest : public QObject {
    Q_OBJECT

    /// Returns `text` without the substrings that are never translated, such as key names, script variables,
    /// challenge IDs, language names and quoted titles.
    static QString removeLocaleIndependentNames(QString text)
    {
        static const QRegularExpression namePattern(
            R"((Ctrl|Shift)\+[\w+]*|\b(PgDown|PgUp|Del|Home|End|mod|English|Esp.*|Ana|Ben|aim|\w+\.\w+|[a-z-]+(?= = )|)"
            R"(follow|straight|\w+-bounce|beatable|boss)\b|“[^”]*”)");
        return text.remove(namePattern);
    }

    static void collectTextDefects(const QQuickItem& item, bool rejectsEnglish, QStringList& defects)
    {
        static const QRegularExpression englishPattern("[A-Za-z]{3,}");
        const auto checkTranslation = [&](const QString& text) {
            if (rejectsEnglish && removeLocaleIndependentNames(text).contains(englishPattern))
                defects << "untranslated text: " + text;
        };
        if (item.inherits("QQuickText") && !item.property("text").toString().isEmpty()) {
            const QString text = item.property("text").toString();
            const QRectF textRect = item.mapRectToScene(
                {0, 0, std::min(item.width(), item.property("contentWidth").toDouble()), 1});
            const bool allowsTruncation = item.objectName() == "titleLabel";
            checkTranslation(text);
            if ((item.property("truncated").toBool() && !allowsTruncation) ||
                item.property("contentWidth").toDouble() > item.width() + 1 || textRect.left() < 0 ||
                textRect.right() > item.window()->width())
                defects << "clipped text: " + text + " in " + item.parentItem()->metaObject()->className();
        }
        if (const auto* sceneItem = qobject_cast<const SceneItem*>(&item);
            sceneItem && sceneItem->width() > 200 && item.objectName() != "editorMargins") {
            if (const QPointF position = item.mapToScene({});
                (position - position.toPoint()).manhattanLength() > 0.01)
                defects << QString("fractional pixel position causes an edge artifact: ") +
                               item.metaObject()->className();
            for (const Shape& shape : sceneItem->getScene().shapes) {
                if (const auto* text = std::get_if<TextShape>(&shape)) {
                    checkTranslation(text->text);
                    if (text->baseline.x() < -1 ||
                        text->baseline.x() + measureTextWidth(text->text, text->font) >
                            sceneItem->getScene().size.width() + 1)
                        defects << "text outside scene bounds: " + text->text;
                }
            }
        }
        for (const QQuickItem* child : item.childItems()) {
            if (child->isVisible() && child->opacity() > 0 && child->objectName() != "stepList")
                collectTextDefects(*child, rejectsEnglish, defects);
        }
    }

    /// Returns the defects that `collectTextDefects` finds in the main menus, dialogs and tabs, and in each
    /// built-in lesson step. If `rejectsEnglish` is true, untranslated text is also a defect.
    static QStringList collectDefectsInAllViews(bool rejectsEnglish)
    {
        const UiDriver driver("unfold-the-court");
        QStringList defects;
        const auto inspectWindow = [&] {
            QCoreApplication::processEvents();
            driver.getWindow().grabWindow();
            collectTextDefects(*driver.getWindow().contentItem(), rejectsEnglish, defects);
        };
        const auto inspectAfterAction = [&](const std::function<void()>& performAction) {
            performAction();
            inspectWindow();
            driver.pressKey(Qt::Key_Escape);
        };

        inspectWindow();
        driver.clickItem("exploreButton");
        for (const char* button : {"lessonsButton", "fileMenuButton", "viewMenuButton", "exportGifButton",
                                   "worksheetButton", "tuneButton"})
            inspectAfterAction([&] { driver.clickItem(button); });
        for (const Qt::Key key : {Qt::Key_F1, Qt::Key_E, Qt::Key_G, Qt::Key_L, Qt::Key_F7})
            inspectAfterAction([&] { driver.pressKey(key); });
        for (const char* id : {"pong-director", "smarter-than-1981"}) {
            driver.openBuiltInPreset(id);
            driver.seekToTick(900);
            for (int tabIndex = 0; tabIndex < driver.getContext().getChartModel()->getTabLabels().size();
                 ++tabIndex) {
                driver.selectTab("chartTabBar", tabIndex);
                driver.selectTab(
                    "settingsTabBar",
                    tabIndex % static_cast<int>(
                                   driver.getContext().getSettingsEditorModel()->getGroupLabels().size()));
                inspectWindow();
            }
        }

        driver.pressKey(Qt::Key_2, Qt::ControlModifier);
        driver.pressKey(Qt::Key_3, Qt::ControlModifier);
        for (const auto& [presetId, preset] : getBuiltInPresets()) {
            driver.openBuiltInPreset(presetId);
            for (int step = 1; step <= std::ssize(preset.lesson); ++step) {
                driver.goToStep(step);
                driver.advancePlayback(600);
                inspectWindow();
            }
        }
        driver.openBuiltInPreset("unfold-the-court");
        driver.goToStep(2);
        driver.pressKey(Qt::Key_E, Qt::ControlModifier);
        for (const QString& label : driver.getContext().getStepEditor()->getKindLabels()) {
            driver.clickItem("stepKindChip " + label);
            inspectWindow();
        }
        defects.removeDuplicates();
        return defects;
    }

private slots:
    void init() { failOnQmlWarnings(); }
    void cleanup() { setLanguage("en"); }

    void rendersPseudoLocalizedTextWithoutDefects()
    {
        setLanguage("en");
        PseudoTranslator translator;
        QCoreApplication::installTranslator(&translator);
        const QStringList defects = collectDefectsInAllViews(true);
        QVERIFY2(defects.isEmpty(), qPrintable(defects.join('\n')));
    }

    void rendersSpanishTextWithoutClipping()
    {
        setLanguage("es");
        const QStringList defects = collectDefectsInAllViews(false);
        QVERIFY2(defects.isEmpty(), qPrintable(defects.join('\n')));
    }

    void fitsExperimentAndSettingsInSmallSpanishWindow()
    {
        setLanguage("es");
        const UiDriver driver("zero-player-standard");
        driver.resizeWindow({1093, 614});
        driver.clickItem("tab Experimento");
        QTRY_VERIFY(driver.mapItemToWindow("runSweepButton", 1, 0).x() <
                    driver.mapItemToWindow("parameterList", 0, 0).x());
        QVERIFY(driver.mapItemToWindow("resetAllButton", 1, 0).x() <= 1093 - 8);
    }

    void switchesLanguageAndPreservesDocument()
    {
        setLanguage("en");
        const UiDriver driver("unfold-the-court");
        const auto selectLanguage = [&](const QString& code) {
            driver.clickItem("viewMenuButton");
            driver.clickItem("languageMenuItem " + code);
            QTRY_COMPARE(getActiveLanguageCode(), code);
            QVERIFY(QTest::qWaitForWindowActive(&driver.getWindow()));
        };
        driver.goToStep(7);
        selectLanguage("es");
        VERIFY_CONTAINS_ALL(driver.getItemText("lessonTextLabel") + driver.getItemText("nextStepButton") +
                                driver.getSceneText("derivationItem"),
                            "dos veces|Línea siguiente|Cuántos");
        QCOMPARE(Preferences().language, "es");
        QCOMPARE(driver.waitForItem("right.bias field").property("accessibleName"), "Sesgo");

        driver.setSetting("right.speed", "3");
        selectLanguage("en");
        QVERIFY(driver.getPongFrame().settings.right.speed == 3);
        QVERIFY(driver.getDocumentController().canUndo());
        QVERIFY(driver.getItemText("lessonsButton") == "Presets");
    }
};

QTEST_MAIN(LocalizationTest)

} // namespace localization_test

#include "localization_test.moc"
