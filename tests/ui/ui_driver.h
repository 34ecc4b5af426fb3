#pragma once

#include "app/base/parameter_formatting.h"
#include "app/ui/court/court_item.h"
#include "app/ui/shell/application_context.h"
#include "app/ui/shell/main_window.h"
#include "tests/file_support.h"
#include "tests/ui/home_directory.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QQuickWindow>

#include <format>

/// Drives a real `MainWindow` with synthesized mouse and key events, locating items by `objectName`.
/// Tests give input only through the window, so the models and the items are `const`. A function that waits
/// throws `std::runtime_error` on timeout.
class UiDriver {
public:
    /// Opens `name`, a file path or built-in preset ID. `homeDirectory` holds the preferences and recovery
    /// files. If `homeDirectory` is empty, uses a temporary directory and calls `expandPanels`. Throws
    /// `InputError` if `name` cannot be loaded, or `std::runtime_error` if window activation times out.
    explicit UiDriver(const QString& name, const QString& homeDirectory = {})
        : UiDriver(openDocument(name), homeDirectory)
    {
    }

    explicit UiDriver(const LoadedDocument& loadedDocument, const QString& homeDirectory = {})
    {
        setHomeDirectory(homeDirectory.isEmpty() ? m_homeDirectory.path() : homeDirectory);
        m_window = std::make_unique<MainWindow>(loadedDocument);
        getMutableContext().getPreferences()->isMuted = true;
        getWindow().requestActivate();
        if (!QTest::qWaitForWindowActive(&getWindow()))
            throw std::runtime_error("timed out waiting for window activation");
        if (homeDirectory.isEmpty())
            expandPanels();
    }

    [[nodiscard]] const ApplicationContext& getContext() const { return m_window->getContext(); }
    [[nodiscard]] const DocumentController& getDocumentController() const
    {
        return *getContext().getDocumentController();
    }
    [[nodiscard]] const Playhead& getPlayhead() const { return *getContext().getPlayhead(); }
    [[nodiscard]] QQuickWindow& getWindow() const { return m_window->getQuickWindow(); }
    [[nodiscard]] pong::Frame getPongFrame() const { return castToPong(getPlayhead().getFrame()); }
    [[nodiscard]] pong::Timeline getPongTimeline() const
    {
        return castTimeline<pong::Game>(getPlayhead().getTimeline());
    }
    [[nodiscard]] std::vector<TypedAnswer> getCourtGuesses() const
    {
        return pong::getCourtOptions(getContext().getRenderOptionsModel()->getOptions()).guesses;
    }
    [[nodiscard]] bool isPlaying() const { return getContext().getPlaybackController()->isPlaying(); }

    /// Processes events until `condition` returns true. `description` names the condition in the exception.
    static void waitUntil(const std::function<bool()>& condition, const QString& description,
                          int timeoutMilliseconds = 5000)
    {
        if (!QTest::qWaitFor(condition, timeoutMilliseconds))
            throw std::runtime_error("timed out waiting for " + description.toStdString());
    }

    /// Returns the first visible item whose `objectName` is `name`, or `nullptr` if there is none.
    [[nodiscard]] const QQuickItem* findItem(const QString& name) const
    {
        return findItem(getWindow().contentItem(), name);
    }

    [[nodiscard]] const QQuickItem& waitForItem(const QString& name) const
    {
        waitUntil([&] { return findItem(name) != nullptr; }, "a visible item with objectName " + name);
        // `grabWindow` renders a frame, which completes any pending layout.
        getWindow().grabWindow();
        return *findItem(name);
    }

    [[nodiscard]] QString getItemText(const QString& name) const
    {
        return waitForItem(name).property("text").toString();
    }
    [[nodiscard]] const CourtItem& getCourtItem() const
    {
        return static_cast<const CourtItem&>(waitForItem("courtView"));
    }
    [[nodiscard]] QPoint mapCourtToWindow(Vec2 position) const
    {
        return getCourtItem().mapToScene(getCourtItem().computeCamera()(position)).toPoint();
    }

    [[nodiscard]] static const QAccessibleInterface& getAccessibleInterface(const QQuickItem& item)
    {
        // `queryAccessibleInterface` does not modify its argument.
        return *QAccessible::queryAccessibleInterface(const_cast<QQuickItem*>(&item));
    }

    [[nodiscard]] const Scene& getItemScene(const QString& name) const
    {
        return static_cast<const SceneItem&>(waitForItem(name)).getScene();
    }

    [[nodiscard]] QString getSceneText(const QString& name) const
    {
        QStringList lines;
        for (const Shape& shape : getItemScene(name).shapes) {
            if (const auto* text = std::get_if<TextShape>(&shape))
                lines << text->text;
        }
        return lines.join('\n');
    }

    [[nodiscard]] QPoint mapItemToWindow(const QString& name, double xFraction = 0.5,
                                         double yFraction = 0.5) const
    {
        const QQuickItem& item = waitForItem(name);
        return item.mapToScene({xFraction * item.width(), yFraction * item.height()}).toPoint();
    }

    void clickItem(const QString& name, double xFraction = 0.5) const
    {
        clickPoint(mapItemToWindow(name, xFraction));
    }
    void clickPoint(QPoint point) const { QTest::mouseClick(&getWindow(), Qt::LeftButton, {}, point); }
    void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::keyClick(&getWindow(), key, modifiers);
    }

    void expandPanels() const
    {
        if (!getContext().getPreferences()->showsCharts)
            pressKey(Qt::Key_2, Qt::ControlModifier);
        if (!getContext().getPreferences()->showsSettings)
            pressKey(Qt::Key_3, Qt::ControlModifier);
    }

    /// Leaves full screen, and resizes the window to `size`.
    void resizeWindow(QSize size) const
    {
        getWindow().setVisibility(QWindow::Windowed);
        getWindow().resize(size);
        waitUntil([&] { return getWindow().contentItem()->size() == size; }, "the window to resize");
    }

    /// Clicks the tab at `index` in the `LabeledTabBar` named `tabBarName`.
    void selectTab(const QString& tabBarName, int index) const
    {
        const QQuickItem& tabBar = waitForItem(tabBarName);
        const QString label = tabBar.property("labels").toStringList().at(index);
        const QQuickItem& tab = *findItem(&tabBar, "tab " + label);
        clickPoint(tab.mapToScene(tab.boundingRect().center()).toPoint());
        waitUntil([&] { return tabBar.property("selectedIndex") == index; }, "the selection of tab " + label);
    }

    /// Opens the combo box `name`, scrolls to the entry at `index` with the arrow keys, and clicks it.
    void selectComboBoxEntry(const QString& name, int index) const
    {
        clickItem(name);
        moveListSelection(waitForItem(name), "highlightedIndex", index);
        clickListEntry("comboBoxEntry " + QString::number(index));
    }

    void selectComboBoxEntry(const QString& name, const QString& label) const
    {
        const QStringList labels = waitForItem(name).property("model").toStringList();
        if (!labels.contains(label))
            throw std::runtime_error(
                QString("%1 has no entry \"%2\" in: %3").arg(name, label, labels.join("; ")).toStdString());
        selectComboBoxEntry(name, static_cast<int>(labels.indexOf(label)));
    }

    /// Sets the parameter `key` to `value` with its field or combo box. Opens the settings panel if
    /// necessary.
    void setSetting(const QString& key, const QString& value) const
    {
        if (!getContext().getPreferences()->showsSettings)
            pressKey(Qt::Key_3, Qt::ControlModifier);
        const Parameter& parameter = getPlayhead().getSettings().getParameter(key.toStdString());
        selectTab("settingsTabBar",
                  static_cast<int>(getContext().getSettingsEditorModel()->getGroupLabels().indexOf(
                      translateMarkedToQString(parameter.group))));
        const QString name = key + (parameter.isChoice() ? " choice" : " field");
        scrollToItem("parameterList", name);
        if (parameter.isChoice())
            selectComboBoxEntry(name, formatChoiceName(value.toStdString()));
        else
            submitFieldText(name, value);
    }

    /// Clicks the built-in preset `title` in the lesson list. Does not wait for it to open.
    void selectPreset(const QString& title) const
    {
        if (findItem("lessonsButton"))
            clickItem("lessonsButton");
        else
            pressKey(Qt::Key_1, Qt::ControlModifier);
        const std::vector<BuiltInPreset>& presets = getBuiltInPresets();
        const auto entry =
            std::ranges::find(presets, title.toStdString(),
                              [](const BuiltInPreset& candidate) { return candidate.preset.title; });
        // The user's lessons precede `presets` in `list`.
        const QQuickItem& list = waitForItem("presetList");
        moveListSelection(list, "currentIndex",
                          list.property("count").toInt() - static_cast<int>(presets.end() - entry));
        clickListEntry(title);
    }

    /// Opens the built-in preset `presetId` from the lesson list. The document must have no unsaved work.
    void openBuiltInPreset(const QString& presetId) const
    {
        const int generation = getDocumentController().getDocumentGeneration();
        selectPreset(convertToQString(
            std::ranges::find(getBuiltInPresets(), presetId, &BuiltInPreset::presetId)->preset.title));
        waitUntil([&] { return getDocumentController().getDocumentGeneration() != generation; },
                  presetId + " to open");
    }

    /// Selects `path` in the Open dialog, and calls `waitForFileJobs`.
    void openFile(const QString& path) const
    {
        pressKey(Qt::Key_O, Qt::ControlModifier);
        submitFileDialog(path);
        waitForFileJobs();
    }

    /// Sets the title in the lesson editor, which leaves the current step, and closes the editor.
    void setTitle(const QString& title) const
    {
        pressKey(Qt::Key_F2);
        submitPastedText("lessonTitle", title);
        clickItem("finishEditingButton");
    }

    void addBookmark(const QString& name) const
    {
        pressKey(Qt::Key_B, Qt::ControlModifier);
        submitFieldText("dialogTextArea", name);
        waitUntil([&] { return !findItem("dialogTextArea"); }, "the bookmark dialog to close");
    }

    void startPlayback() const
    {
        if (!isPlaying())
            clickItem("playButton");
    }

    /// Pauses at `tick` by clicking the scrubber and then stepping forward, so the recording is never
    /// extended beyond `tick`. It takes at most one key press for each tick that a pixel of the scrubber
    /// spans.
    void seekToTick(Tick tick) const
    {
        const PlaybackController& playback = *getContext().getPlaybackController();
        // Stepping beyond the end of the scrubber lengthens it.
        while (playback.getScrubberLength() < tick) {
            const int length = playback.getScrubberLength();
            clickScrubber(length);
            stepForwardToTick(length + 1);
        }
        clickScrubber(tick);
        stepForwardToTick(tick);
    }

    /// Presses Page Down or Page Up until the step `stepNumber` is current. Does nothing if it already is.
    void goToStep(int stepNumber) const
    {
        for (int pressCount = 0; getDocumentController().getStepNumber() != stepNumber; ++pressCount) {
            if (pressCount > 10 * maxLessonSteps)
                throw std::runtime_error("cannot reach step " + std::to_string(stepNumber));
            pressKey(getDocumentController().getStepNumber() < stepNumber ? Qt::Key_PageDown
                                                                          : Qt::Key_PageUp);
        }
    }

    /// Scrolls the lesson editor's list to the tile of step `stepNumber`, and clicks it.
    void clickStepTile(int stepNumber) const
    {
        constexpr int containPositionMode = 4; // `ListView.Contain`
        QMetaObject::invokeMethod(const_cast<QQuickItem*>(&waitForItem("stepList")), "positionViewAtIndex",
                                  Q_ARG(int, stepNumber), Q_ARG(int, containPositionMode));
        clickItem("stepTile " + QString::number(stepNumber));
    }

    /// Shows the students' names beside their answers, or hides them again.
    void toggleAnswerNames() const
    {
        clickItem("answersMenuButton");
        clickItem("showNamesMenuItem");
    }

    void dragMouse(QPoint from, QPoint to) const
    {
        QTest::mousePress(&getWindow(), Qt::LeftButton, {}, from);
        for (int moveIndex = 1; moveIndex <= 4; ++moveIndex)
            QTest::mouseMove(&getWindow(), from + (to - from) * moveIndex / 4);
        QTest::mouseRelease(&getWindow(), Qt::LeftButton, {}, to);
    }

    /// Types `text`, which must be Latin-1, into the focused item. Sends `Qt::Key_Return` for each newline.
    void typeText(const QString& text) const
    {
        for (const QChar character : text) {
            if (character == '\n')
                pressKey(Qt::Key_Return);
            else
                QTest::keyClick(&getWindow(), character.toLatin1());
        }
    }

    void submitFieldText(const QString& name, const QString& text) const
    {
        clickItem(name);
        typeText(text + '\n');
    }

    void replaceItemText(const QString& name, const QString& text) const
    {
        clickItem(name);
        pressKey(Qt::Key_A, Qt::ControlModifier);
        typeText(text);
    }

    /// Replaces the text of the `CharacterCountTextArea` named `name` with `text` from the clipboard, and
    /// presses Return.
    void submitPastedText(const QString& name, const QString& text) const
    {
        clickItem(name);
        pressKey(Qt::Key_A, Qt::ControlModifier);
        QGuiApplication::clipboard()->setText(text);
        pressKey(Qt::Key_V, Qt::ControlModifier);
        pressKey(Qt::Key_Return);
    }

    void dropFile(const QString& path) const
    {
        QMimeData mimeData;
        mimeData.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enterEvent(mapItemToWindow("courtView"), Qt::CopyAction, &mimeData, Qt::LeftButton,
                                   {});
        QDropEvent dropEvent(mapItemToWindow("courtView"), Qt::CopyAction, &mimeData, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&getWindow(), &enterEvent);
        QCoreApplication::sendEvent(&getWindow(), &dropEvent);
    }

    static QFileDialog& waitForFileDialog()
    {
        const auto findDialog = [] { return qobject_cast<QFileDialog*>(QApplication::activeModalWidget()); };
        waitUntil([&] { return findDialog() != nullptr; }, "a modal QFileDialog");
        return *findDialog();
    }

    /// Accepts the active file dialog with `path`. Does not wait for the resulting job.
    static void submitFileDialog(const QString& path)
    {
        waitForFileDialog().findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog&>(waitForFileDialog()).accept();
    }

    /// Accepts the active file dialog with the path `directory.filePath(name)`, calls `waitForFileJobs` and
    /// returns that path. Throws `std::runtime_error` on timeout.
    QString acceptFileDialog(const QString& name) const
    {
        submitFileDialog(directory.filePath(name));
        waitForFileJobs();
        return directory.filePath(name);
    }

    /// Waits for the file and export jobs, then calls `requestActivate` unless the window is hidden or a
    /// modal widget is open. Throws `std::runtime_error` if the jobs are still running after 60 s.
    void waitForFileJobs() const
    {
        const auto areJobsIdle = [&] {
            return !getContext().getExportJobQueue()->isRunning() &&
                   !getContext().getFileController()->getJobs()->isRunning();
        };
        waitUntil(areJobsIdle, "the file and export jobs", 60'000);
        if (getWindow().isVisible() && QApplication::activeModalWidget() == nullptr) {
            getWindow().requestActivate();
            std::ignore = QTest::qWaitForWindowActive(&getWindow());
        }
    }

    void pressSaveShortcut() const
    {
        pressKey(Qt::Key_S, Qt::ControlModifier);
        waitForFileJobs();
    }

    /// Calls `advancePlayback` in 0.05 s increments until the increments total at least `seconds` or playback
    /// stops. Does not wait in real time.
    void advancePlayback(double seconds) const
    {
        while (seconds > 0 && isPlaying()) {
            getMutableContext().getPlaybackController()->advancePlayback(0.05);
            seconds -= 0.05;
        }
    }

    /// Plays the current step to its end and steps beyond it, where an edit applies to the game and does not
    /// open a comparison.
    void playPastStepEnd() const
    {
        advancePlayback(600);
        pressKey(Qt::Key_Right, Qt::ShiftModifier);
    }

    void advancePlaybackByTick() const
    {
        getMutableContext().getPlaybackController()->advancePlayback(1.0 / ticksPerSecond);
    }

    TemporaryDirectory directory;

protected:
    [[nodiscard]] ApplicationContext& getMutableContext() const { return m_window->getContext(); }

private:
    /// Presses Up or Down until the property `indexProperty` of `list` equals `index`.
    void moveListSelection(const QQuickItem& list, const char* indexProperty, int index) const
    {
        for (int pressCount = 0; list.property(indexProperty) != index; ++pressCount) {
            if (pressCount > list.property("count").toInt())
                throw std::runtime_error(
                    std::format("cannot reach index {} of {}", index, list.objectName().toStdString()));
            pressKey(list.property(indexProperty).toInt() < index ? Qt::Key_Down : Qt::Key_Up);
        }
    }

    /// Waits until the `ListView` that contains the delegate `name` has scrolled to it, and clicks it.
    void clickListEntry(const QString& name) const
    {
        const QQuickItem& list = *waitForItem(name).parentItem()->parentItem();
        waitUntil([&] { return list.contains(list.mapFromScene(mapItemToWindow(name))); },
                  "the list to scroll to " + name);
        clickItem(name);
    }

    /// Turns the mouse wheel over the list `listName` until the center of its item `name` is within the list.
    void scrollToItem(const QString& listName, const QString& name) const
    {
        const QQuickItem& list = waitForItem(listName);
        for (int turnCount = 0; turnCount < 20; ++turnCount) {
            const double y = list.mapFromScene(mapItemToWindow(name)).y();
            if (y > 0 && y < list.height())
                return;
            const QPoint point = mapItemToWindow(listName, 0.1);
            QWheelEvent event(point, getWindow().mapToGlobal(point), {}, {0, y > 0 ? -120 : 120}, {}, {},
                              Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(&getWindow(), &event);
            waitUntil([&] { return !list.property("moving").toBool(); }, listName + " to stop scrolling");
        }
        throw std::runtime_error("cannot scroll to " + name.toStdString());
    }

    /// Clicks the last pixel of the scrubber that does not select a tick after `tick`.
    void clickScrubber(Tick tick) const
    {
        const QQuickItem& scrubber = waitForItem("scrubber");
        const double handleWidth = scrubber.property("handle").value<QQuickItem*>()->width();
        const double fraction = double(tick) / getContext().getPlaybackController()->getScrubberLength();
        const QPointF point = scrubber.mapToScene(
            {handleWidth / 2 + fraction * (scrubber.width() - handleWidth), scrubber.height() / 2});
        clickPoint({qFloor(point.x()), qRound(point.y())});
    }

    void stepForwardToTick(Tick tick) const
    {
        for (Tick pressCount = tick - getPlayhead().getTick(); pressCount > 0; --pressCount)
            pressKey(Qt::Key_Right, Qt::ShiftModifier);
        if (getPlayhead().getTick() != tick)
            throw std::runtime_error(
                std::format("reached tick {}, expected {}", getPlayhead().getTick(), tick));
    }

    static const QQuickItem* findItem(const QQuickItem* item, const QString& name)
    {
        if (item->objectName() == name)
            return item;
        for (const QQuickItem* child : item->childItems()) {
            if (const QQuickItem* match = child->isVisible() ? findItem(child, name) : nullptr)
                return match;
        }
        return nullptr;
    }

    TemporaryDirectory m_homeDirectory;
    std::unique_ptr<MainWindow> m_window;
};

/// Calls `QTest::failOnWarning` for warnings that contain "qml", "QML", "QQml", "QQuick", "QObject" or
/// "QPainter". Other warnings, such as those of the offscreen platform, do not fail the test.
inline void failOnQmlWarnings()
{
    QTest::failOnWarning(QRegularExpression("qml|QML|QQml|QQuick|QObject|QPainter"));
}
