// Sends random key and mouse events to `MainWindow`, with `abortOnQmlWarning` as the message handler.
// Usage: monkey SECONDS SEED
#include "tests/ui/ui_driver.h"

#include <QDeadlineTimer>

#include <iostream>

namespace {

void abortOnQmlWarning(QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& message)
{
    if (message.contains("This plugin does not") || message.contains("Audio"))
        return;
    std::cerr << message.toStdString() << '\n';
    if (message.contains(QRegularExpression("qml|QML|QQml|QQuick|QObject|QPainter|ASSERT")))
        std::abort();
}

void typeTextIntoItem(const UiDriver& driver, const QString& name, const QByteArray& text)
{
    if (const QQuickItem* field = driver.findItem(name)) {
        driver.clickPoint(field->mapToScene({10, 10}).toPoint());
        for (const char character : text)
            QTest::keyClick(&driver.getWindow(), character);
    }
}

/// Opens the lesson list, moves its selection by `rowOffset` rows, and presses Return.
void selectPresetByOffset(const UiDriver& driver, int rowOffset)
{
    driver.pressKey(Qt::Key_1, Qt::ControlModifier);
    for (int pressIndex = 0; pressIndex < std::abs(rowOffset); ++pressIndex)
        driver.pressKey(rowOffset > 0 ? Qt::Key_Down : Qt::Key_Up);
    driver.pressKey(Qt::Key_Return);
}

void performRandomAction(const UiDriver& driver, PcgGenerator& random)
{
    const auto generateRandomIndex = [&](qsizetype choiceCount) {
        return static_cast<int>(random.generateBits() % choiceCount);
    };
    const auto generateRandomPoint = [&] {
        return QPoint(generateRandomIndex(driver.getWindow().width()),
                      generateRandomIndex(driver.getWindow().height()));
    };
    static const QList<Qt::Key> specialKeys = {
        Qt::Key_Space,  Qt::Key_Tab,    Qt::Key_Tab,      Qt::Key_Return,   Qt::Key_Escape, Qt::Key_Up,
        Qt::Key_Down,   Qt::Key_End,    Qt::Key_Left,     Qt::Key_PageDown, Qt::Key_Right,  Qt::Key_Home,
        Qt::Key_PageUp, Qt::Key_F1,     Qt::Key_F5,       Qt::Key_PageDown, Qt::Key_F7,     Qt::Key_F9,
        Qt::Key_F10,    Qt::Key_Delete, Qt::Key_Backspace};
    static const QByteArray characterKeys = "wsrpbntaegufd,.[]-=0123456789";
    static const QByteArray controlShortcutKeys = "SGGITWRBLZZYC12344ELDK";
    static const QStringList fieldNames = {"codeTextArea", "codeTextArea", "stepTextArea", "stepNotesArea"};
    static const QByteArrayList scriptFragments = {" aim = ball.y ",
                                                   " look_again = 1 ",
                                                   " while true do end ",
                                                   " memory.n = tick ",
                                                   " mark(9, aim, 'x') ",
                                                   " print(rival.y) ",
                                                   " if coming then ",
                                                   " end ",
                                                   "bal"};

    if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
        // `path` confines saved files to `driver.directory`. The next action does not wait for the write to
        // finish.
        const QString path = driver.directory.filePath(QString::number(random.generateBits()));
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog->acceptMode() == QFileDialog::AcceptSave ? static_cast<QDialog*>(dialog)->accept()
                                                        : dialog->reject();
    }
    driver.getWindow().show();
    driver.getWindow().requestActivate();

    const int actionSelector = generateRandomIndex(100);
    if (actionSelector < 45)
        driver.clickPoint(generateRandomPoint());
    else if (actionSelector < 55)
        driver.dragMouse(generateRandomPoint(), generateRandomPoint());
    else if (actionSelector < 74)
        driver.pressKey(specialKeys[generateRandomIndex(specialKeys.size())]);
    else if (actionSelector < 80)
        typeTextIntoItem(driver, fieldNames[generateRandomIndex(fieldNames.size())],
                         scriptFragments[generateRandomIndex(scriptFragments.size())]);
    else if (actionSelector < 92)
        QTest::keyClick(&driver.getWindow(), characterKeys[generateRandomIndex(characterKeys.size())]);
    else if (actionSelector < 96)
        driver.pressKey(Qt::Key(controlShortcutKeys[generateRandomIndex(controlShortcutKeys.size())]),
                        Qt::ControlModifier);
    else if (const QString buttonName = actionSelector < 99 ? "dialogAcceptButton" : "runSweepButton";
             driver.findItem(buttonName))
        driver.clickPoint(driver.findItem(buttonName)->mapToScene({5, 5}).toPoint());
    else
        selectPresetByOffset(driver, generateRandomIndex(2 * std::ssize(getBuiltInPresets())) -
                                         static_cast<int>(getBuiltInPresets().size()));
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    qInstallMessageHandler(abortOnQmlWarning);
    try {
        const UiDriver driver("unfold-the-court");
        PcgGenerator random(QApplication::arguments().value(2).toULongLong());
        int actionCount = 0;
        for (const QDeadlineTimer deadline(1000 * QApplication::arguments().value(1, "60").toLongLong());
             !deadline.hasExpired(); ++actionCount) {
            performRandomAction(driver, random);
            QTest::qWait(static_cast<int>(random.generateBits() % 20));
        }
        std::cout << actionCount << " actions, and " << driver.directory.listFileNames().size()
                  << " files saved\n";
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
