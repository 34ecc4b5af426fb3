#include "app/base/language.h"
#include "tests/ui/ui_driver.h"

namespace class_answers_test {

class ClassAnswersTest : public QObject {
    Q_OBJECT

    static std::vector<QRectF> findGuessDots(const UiDriver& driver)
    {
        std::vector<QRectF> dots;
        for (const Shape& shape : driver.getItemScene("courtView").shapes) {
            if (const auto* box = std::get_if<BoxShape>(&shape); box &&
                                                                 box->paint == PaintStyle{ColorRole::Guess} &&
                                                                 box->radius > 0 && box->outlineWidth == 0)
                dots.push_back(box->rect);
        }
        return dots;
    }

    static void createLesson(const UiDriver& driver)
    {
        driver.pressKey(Qt::Key_N, Qt::ControlModifier);
        std::ignore = driver.waitForItem("numberedGridButton");
    }

private slots:
    void init() { failOnQmlWarnings(); }
    void cleanup() { setLanguage("en"); }

    void plotsWholeClassWithoutNames()
    {
        const UiDriver driver("unfold-the-court");
        driver.pressKey(Qt::Key_F5);
        driver.goToStep(12);
        for (int index = 0; index < 40; ++index)
            driver.typeText(QString("Pupil%1%2 %3\n")
                                .arg(QChar('a' + index % 26), QChar('a' + index / 26))
                                .arg(index < 12   ? 30
                                     : index < 21 ? 20
                                                  : 10 + index));
        const std::vector<QRectF> dots = findGuessDots(driver);
        QCOMPARE(dots.size(), 40U);
        for (const QRectF& dot : dots)
            QCOMPARE(std::ranges::count_if(dots,
                                           [&](const QRectF& other) {
                                               return QLineF(dot.center(), other.center()).length() <
                                                      0.95 * dot.width();
                                           }),
                     1);

        driver.pressKey(Qt::Key_PageDown);
        driver.advancePlayback(60);
        VERIFY_CONTAINS_ALL(driver.getItemText("feedbackLabel"),
                            "It lands at 30.|12 of 40 are correct.|9 said 20|a round trip is 100");
        QVERIFY(!(driver.getSceneText("courtView") + driver.getItemText("feedbackLabel")).contains("Pupil"));
        driver.clickItem("answersMenuButton");
        driver.clickItem("showNamesMenuItem");
        VERIFY_CONTAINS_ALL(driver.getSceneText("courtView"), "Pupilaa, Pupilba");
    }

    void staysOnStageWhenNextRejectsAnswer()
    {
        const UiDriver driver("unfold-the-court");
        driver.goToStep(1);
        driver.typeText("Eve 20\neve 25\n");
        VERIFY_CONTAINS_ALL(driver.getItemText("draftStatusLabel"), "Read as 25|replaces");
        driver.typeText("Eve thirty");
        driver.pressKey(Qt::Key_PageDown);
        QCOMPARE(driver.getItemText("answerField"), "Eve thirty");
        VERIFY_CONTAINS_ALL(driver.getItemText("draftStatusLabel"), "expected one number");
        driver.pressKey(Qt::Key_PageDown);
        QVERIFY(!driver.findItem("answerField"));
    }

    void opensLessonEditorFromAnswerField()
    {
        const UiDriver driver("unfold-the-court");
        driver.goToStep(1);
        driver.typeText("30\n");
        driver.pressKey(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(driver.findItem("finishEditingButton"));
    }

    void listsEverySentenceWithoutNames()
    {
        TemporaryDirectory directory;
        const UiDriver driver(directory.writeFile("a.toml", "[[lesson]]\nquestion.type = 'sentence'"));
        driver.goToStep(1);
        driver.typeText("Ana: it turns\nit slows down\n");
        driver.clickItem("answersMenuButton");
        driver.clickItem("listAnswersMenuItem");
        QCOMPARE(driver.getItemText("answerListLabel"), "it turns\nit slows down");
    }

    void showsParsedValueAndRetainsRejectedText()
    {
        const UiDriver driver("unfold-the-court");
        driver.goToStep(1);
        driver.typeText("Ben 20+4*40");
        QCOMPARE(driver.getItemText("draftStatusLabel"), "Read as 180");
        driver.typeText("\nEve thirty\n");
        QCOMPARE(driver.getItemText("answerField"), "Eve thirty");
        QVERIFY(!(driver.getItemText("draftStatusLabel") +
                  driver.waitForItem("answerField").property("placeholderText").toString())
                     .contains(QRegularExpression(R"(\d)")));
        driver.replaceItemText("answerField", "Eve 30\n");
        QCOMPARE(driver.getCourtGuesses().size(), 2U);
        driver.clickItem("answersMenuButton");
        driver.clickItem("removeLastAnswerMenuItem");
        QVERIFY(driver.getCourtGuesses() == (std::vector<TypedAnswer>{{"", 180}}));
    }

    void acceptsDecimalCommaInSpanish()
    {
        setLanguage("es");
        const UiDriver driver("unfold-the-court");
        driver.goToStep(1);
        driver.typeText("12,5 tics\n");
        QVERIFY(driver.getCourtGuesses() == (std::vector<TypedAnswer>{{"", 12.5}}));
    }

    void startsAnswerWithEveryLetterAndBlanksWithPeriod()
    {
        const UiDriver driver("unfold-the-court");
        driver.pressKey(Qt::Key_F5);
        driver.goToStep(1);
        driver.typeText("ben 35");
        QCOMPARE(driver.getItemText("answerField"), "ben 35");
        driver.typeText("\n.");
        QVERIFY(driver.findItem("blankScreen"));
        driver.typeText("x");
        QVERIFY(!driver.findItem("blankScreen"));
        QCOMPARE(driver.getItemText("answerField"), "");
        driver.goToStep(3);
        driver.typeText("b");
        QVERIFY(driver.findItem("blankScreen"));
    }

    void passesFirstKeyToInputMethod()
    {
        const UiDriver driver("unfold-the-court");
        const auto isInputMethodEnabled = [] {
            return QInputMethod::queryFocusObject(Qt::ImEnabled, {}).toBool();
        };
        QVERIFY(!isInputMethodEnabled());
        driver.goToStep(1);
        QVERIFY(!driver.waitForItem("answerField").hasActiveFocus());
        QVERIFY(isInputMethodEnabled());
        for (const char* syllable : {"민", "수"}) {
            QInputMethodEvent preeditEvent(syllable, {});
            QInputMethodEvent commitEvent;
            commitEvent.setCommitString(syllable);
            QCoreApplication::sendEvent(QGuiApplication::focusObject(), &preeditEvent);
            QCoreApplication::sendEvent(QGuiApplication::focusObject(), &commitEvent);
        }
        driver.typeText(" 30");
        QCOMPARE(driver.getItemText("answerField"), "민수 30");
    }

    void writesSavesAndAsksOwnQuestion()
    {
        const UiDriver driver("speed-cap");
        createLesson(driver);
        driver.clickItem("newStepButton");
        driver.submitPastedText("stepText", "Which way does it go?");
        driver.clickItem("stepKindChip Asks your question");
        driver.clickItem("answerTypeChip 1");
        driver.replaceItemText("questionChoicesArea", "Up\nDown");
        driver.replaceItemText("questionHintsArea", "Look at the arrow");
        driver.replaceItemText("wrongAnswer 0", "B");
        driver.replaceItemText("wrongFeedback 0", "y goes up here.");
        driver.replaceItemText("questionAnswer", "C\n");
        VERIFY_CONTAINS_ALL(driver.getItemText("questionErrorLabel"), "Answer:|from A to B");
        driver.replaceItemText("questionAnswer", "up\n");
        QTRY_VERIFY(!driver.findItem("questionAnswer"));
        driver.pressKey(Qt::Key_S, Qt::ControlModifier);

        const UiDriver reopenedDriver(driver.acceptFileDialog("own.toml"));
        reopenedDriver.pressKey(Qt::Key_F5);
        reopenedDriver.goToStep(1);
        QVERIFY(!reopenedDriver.getSceneText("courtView").contains("landing"));
        reopenedDriver.clickItem("choiceButton 1");
        reopenedDriver.typeText("Ana a\nBen down\n");
        reopenedDriver.pressKey(Qt::Key_PageDown);
        QCOMPARE(reopenedDriver.getItemText("hintLabel"), "Hint: Look at the arrow");
        QCOMPARE(reopenedDriver.waitForItem("choiceButton 1").property("answerCount"), 2);
        reopenedDriver.pressKey(Qt::Key_PageDown);
        QCOMPARE(reopenedDriver.getItemText("feedbackLabel"),
                 "The answer is A.  ·  1 of 3 is correct.  ·  2 said B: y goes up here.");
        QVERIFY(!reopenedDriver.getDocumentController().hasUnsavedChanges());
    }

    void setsUpNumberedGridInOneUndoStep()
    {
        const UiDriver driver("speed-cap");
        createLesson(driver);
        driver.clickItem("numberedGridButton");
        driver.replaceItemText("startXField", "25");
        VERIFY_CONTAINS_ALL(driver.getItemText("gridSummaryLabel"), "Start|25|19");
        driver.replaceItemText("startXField", "6");
        driver.replaceItemText("gradientField", "6/7");
        VERIFY_CONTAINS_ALL(driver.getItemText("gridSummaryLabel"), "(7, 6)|(20, 9) after 1 bounce");
        driver.clickItem("dialogAcceptButton");
        const Settings settings = driver.getPongFrame().settings;
        QVERIFY(settings.startPlacement.value().ball == (Ball{{6, 3}, {7, 6}}));
        QCOMPARE(computeLanding(settings.startPlacement.value().ball, settings).value().y, 9);
        QTRY_VERIFY(!driver.findItem("gradientField"));
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.getPongFrame().settings.court.width, 110);
    }
};

QTEST_MAIN(ClassAnswersTest)

} // namespace class_answers_test

#include "class_answers_test.moc"
