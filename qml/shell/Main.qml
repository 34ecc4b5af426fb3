pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

ThemedWindow {
    id: root

    required property ApplicationContext context
    property bool isProjectorMode: false
    readonly property bool isDark: root.context.preferences.isDarkTheme && !root.isProjectorMode
    // `displayScale` is the part of the display's scale that Qt does not apply. It is read again when the DPI
    // changes.
    readonly property real displayScale: root.Screen.logicalPixelDensity > 0 ? ApplicationEnvironment.getWindowScale(root) : 1
    // `maxHeight` leaves room for a title bar.
    readonly property int maxHeight: Screen.desktopAvailableHeight - 40 * root.displayScale
    readonly property bool isPortrait: root.height > root.width
    readonly property real windowScale: (root.isPortrait && !root.isProjectorMode ? Math.min(root.width / 860, root.height / 1100) : Math.min(root.width / 1280, root.height / 720)) / root.displayScale
    // `zoom` is rounded to a multiple of 0.05.
    readonly property real zoom: Math.round(20 * root.displayScale * (root.isProjectorMode ? 1.4 * root.windowScale : root.windowScale > 1 ? Math.pow(root.windowScale, 0.7) : Math.min(1, 1.06 * root.windowScale))) / 20
    // `projectorView` is null until `isProjectorMode` first changes, to reduce startup time.
    property ProjectorView projectorView: null
    readonly property bool hasPresenterWindow: root.isProjectorMode && root.visible && screenController.hasTeacherScreen
    // `presenterWindow` is null unless it is displayed.
    property PresenterWindow presenterWindow: null
    property date projectorStartTime

    // Gives the class's screen to this window, and the teacher's screen, if any, to `presenterWindow`.
    function arrangeProjectorWindows(): void {
        // The notes are closed first, so that they never appear on the class's screen. The window is not reused,
        // because X11 window managers can drop the full-screen state of one that is hidden and shown at once.
        root.presenterWindow?.hide();
        root.presenterWindow?.destroy();
        root.presenterWindow = null;
        if (!root.isProjectorMode || !root.visible)
            return;
        screenController.fillClassScreen(root);
        if (!screenController.hasTeacherScreen)
            return root.requestActivate();
        root.presenterWindow = presenterComponent.createObject(root) as PresenterWindow;
        screenController.fillTeacherScreen(root.presenterWindow);
        root.presenterWindow.requestActivate();
    }

    function saveWindowState(): void {
        if (ApplicationEnvironment.isBrowser || root.isProjectorMode || maximizeTimer.running || !root.visible || root.visibility === Window.Minimized)
            return;
        if (root.visibility === Window.Windowed)
            root.context.preferences.windowSize = Qt.size(root.width / root.displayScale, root.height / root.displayScale);
        root.context.preferences.isMaximized = root.visibility === Window.Maximized;
    }

    title: TextFormatter.formatText(root.context.document.hasUnsavedChanges ? qsTr("*{title} – Pong Lab") : qsTr("{title} – Pong Lab"), { title: (root.context.document.replayFileName === "" ? "" : root.context.document.replayFileName + " – ") + root.context.document.title })
    minimumWidth: ApplicationEnvironment.isBrowser ? 0 : Math.min(960 * root.displayScale, Screen.desktopAvailableWidth)
    minimumHeight: ApplicationEnvironment.isBrowser ? 0 : Math.min(540 * root.displayScale, root.maxHeight)

    Component.onCompleted: {
        KeyboardController.attachWindow(root);
        const storedSize = root.context.preferences.windowSize;
        root.width = Math.min(storedSize.width * root.displayScale, Screen.desktopAvailableWidth);
        root.height = Math.min(storedSize.height * root.displayScale, Screen.desktopAvailableHeight);
        root.visibility = ApplicationEnvironment.isBrowser ? Window.FullScreen : root.context.preferences.isMaximized || storedSize.height * root.displayScale > root.maxHeight ? Window.Maximized : Window.Windowed;
    }
    onTitleChanged: ApplicationEnvironment.setPageTitle(root.title)
    onIsDarkChanged: ApplicationEnvironment.setPageDarkTheme(root.isDark)
    onIsProjectorModeChanged: {
        root.context.lessonController.isEditing = false;
        blankScreen.visible = false;
        ApplicationEnvironment.setScreenSaverInhibited(root.isProjectorMode);
        if (!root.projectorView)
            root.projectorView = projectorComponent.createObject(projectorContainer) as ProjectorView;
        if (ApplicationEnvironment.isBrowser)
            return ApplicationEnvironment.setPageFullScreen(root.isProjectorMode);
        if (root.isProjectorMode && !maximizeTimer.running)
            root.context.preferences.isMaximized = root.visibility === Window.Maximized;
        if (root.isProjectorMode) {
            root.projectorStartTime = new Date();
            screenController.saveWindowPlacement(root);
        }
        root.arrangeProjectorWindows();
        if (!root.isProjectorMode) {
            screenController.restoreWindowPlacement(root);
            root.requestActivate();
        }
        maximizeTimer.running = !root.isProjectorMode && root.context.preferences.isMaximized;
    }
    onActiveFocusItemChanged: {
        root.context.inputController.releaseAllKeys();
        focusRestoreTimer.restart();
    }
    onActiveChanged: inactivityTimer.restart()
    onWindowStateChanged: state => {
        if (state === Qt.WindowMinimized)
            root.context.playback.pauseLiveMatch();
    }
    onClosing: closeEvent => {
        root.saveWindowState();
        closeEvent.accepted = root.context.fileController.requestWindowClose();
    }
    onVisibleChanged: if (!root.visible) root.presenterWindow?.hide()
    onWidthChanged: resizeDebounceTimer.restart()
    onHeightChanged: resizeDebounceTimer.restart()

    // Pauses a live match when neither window is active, because the player cannot control it then. The check is
    // deferred, because one window becomes inactive before the other becomes active.
    Timer {
        id: inactivityTimer

        interval: 0
        onTriggered: if (!root.active && !root.presenterWindow?.active) root.context.playback.pauseLiveMatch()
    }

    // `maximizeTimer` delays `Window.Maximized`, because the Weston compositor terminates a client that
    // switches to it directly from `Window.FullScreen`.
    Timer {
        id: maximizeTimer

        interval: Qt.platform.pluginName.startsWith("wayland") ? 400 : 0
        onTriggered: root.visibility = Window.Maximized
    }

    // `focusRestoreTimer` gives the focus to `focusScope` if no control has focus, which happens when a
    // dialog closes while a file dialog is open.
    Timer {
        id: focusRestoreTimer

        interval: 0
        onTriggered: {
            if (root.activeFocusItem === root.contentItem || root.activeFocusItem === root.contentItem.parent)
                focusScope.forceActiveFocus();
        }
    }

    Timer {
        id: resizeDebounceTimer

        interval: 1000
        onTriggered: root.saveWindowState()
    }

    ScreenController {
        id: screenController

        onScreensChanged: if (!ApplicationEnvironment.isBrowser) root.arrangeProjectorWindows()
    }

    Binding { target: Theme; property: "isDark"; value: root.isDark }

    Binding { target: Theme; property: "zoom"; value: root.zoom }
    Binding { target: Theme; property: "sceneZoom"; value: root.isProjectorMode ? Math.min(root.width / 660, root.height / 500) : root.zoom }
    Binding { target: Theme; property: "textScale"; value: Math.pow(1.1, applicationCommands.textScaleLevel) }
    Binding { target: KeyboardController; property: "isAnswerInputBlocked"; value: blankScreen.visible && !root.hasPresenterWindow }
    Binding { target: root.context.inputController; property: "areArrowKeysShortcuts"; value: root.isProjectorMode || root.context.lessonController.isEditing }
    Binding { target: Theme; property: "isTouchMode"; value: root.isProjectorMode }

    Connections {
        function onQuitApproved(): void {
            root.close();
        }

        target: root.context.fileController
    }

    Connections {
        function onPageFullScreenExited(): void {
            root.isProjectorMode = false;
        }

        target: ApplicationEnvironment
    }

    Connections {
        function onMatchOpened(isFinal: bool): void {
            root.isProjectorMode = root.isProjectorMode || isFinal;
        }

        target: root.context.tournamentController
    }

    ApplicationCommands {
        id: applicationCommands

        context: root.context
        isProjectorMode: root.isProjectorMode
        onProjectorModeChangeRequested: isEnabled => root.isProjectorMode = isEnabled
        hasPresenterWindow: root.hasPresenterWindow
        onScreenSwapRequested: screenController.swapScreens()
        onLessonListRequested: {
            root.requestActivate();
            presetPopup.open();
        }
        onBlankScreenRequested: {
            root.context.playback.pausePlayback();
            blankScreen.visible = !blankScreen.visible;
        }
    }

    ShortcutScope {
        id: focusScope

        anchors.fill: parent
        inputController: root.context.inputController

        ColumnLayout {
            anchors.fill: parent
            anchors.margins: Theme.spacing
            spacing: Theme.spacing
            visible: !root.isProjectorMode

            TopBar {
                isCompact: root.isPortrait
                context: root.context
                commands: applicationCommands
                Layout.fillWidth: true
            }

            RecoveryBar {
                fileController: root.context.fileController
                visible: recovery.suggestedIndices.length > 0
                Layout.fillWidth: true
            }

            Workspace {
                isPortrait: root.isPortrait
                context: root.context
                commands: applicationCommands
                Layout.fillWidth: true
                Layout.fillHeight: true
            }

            StepListPane {
                id: stepListPane

                lessonController: root.context.lessonController
                stepEditor: root.context.stepEditor
                document: root.context.document
                commands: applicationCommands.lesson
                visible: root.context.lessonController.isEditing
                Layout.fillWidth: true
            }
        }

        Item {
            id: projectorContainer

            anchors.fill: parent
            anchors.margins: Theme.spacing
            visible: root.isProjectorMode
        }

        NotificationArea {
            id: notificationArea

            // While `focusScope` lacks active focus, such as when a dialog is open, `notificationArea` is
            // raised above `Overlay.overlay` so that it remains visible.
            readonly property bool isRaised: !focusScope.activeFocus
            readonly property Item windowItem: focusScope.Window.contentItem

            parent: notificationArea.isRaised ? notificationArea.windowItem : focusScope
            x: Math.round((focusScope.width - width) / 2)
            y: focusScope.height - height - 3 * Theme.spacing - (notificationArea.isRaised ? 0 : Theme.controlHeight + (stepListPane.visible ? stepListPane.height + Theme.spacing : 0))
            z: notificationArea.isRaised ? Overlay.overlay.z + 1 : 0
            context: root.context
            visible: !blankScreen.visible
        }

        DropArea {
            objectName: "dropArea"
            anchors.fill: parent
            onDropped: drop => {
                if (root.context.tournamentController.isEntryBatch(drop.urls)) {
                    applicationCommands.code.openTournament.trigger();
                    root.context.tournamentController.addOrReplaceEntries(drop.urls);
                } else if (drop.hasUrls) {
                    root.context.fileController.openUrls(drop.urls);
                }
            }
        }

        BlankScreenOverlay {
            id: blankScreen

            anchors.fill: parent
        }
    }

    Component {
        id: projectorComponent

        ProjectorView { anchors.fill: parent; context: root.context; commands: applicationCommands; hasPresenterWindow: root.hasPresenterWindow }
    }

    Component {
        id: presenterComponent

        PresenterWindow {
            context: root.context
            commands: applicationCommands
            startTime: root.projectorStartTime
            isClassScreenBlank: blankScreen.visible
            onClosing: root.isProjectorMode = false
            onActiveFocusItemChanged: root.context.inputController.releaseAllKeys()
            onActiveChanged: inactivityTimer.restart()
        }
    }

    Connections {
        function onNavigationStarted(): void {
            blankScreen.visible = false;
        }

        target: root.context.lessonController
    }

    PresetPopup {
        id: presetPopup

        x: Theme.spacing
        y: root.isProjectorMode ? Theme.spacing : Theme.controlHeight + 2 * Theme.spacing
        document: root.context.document
        newLessonCommand: applicationCommands.files.newLesson
        onPresetSelected: source => root.context.fileController.openDocumentFromSource(source)
        onRemovalRequested: path => dialogManager.confirmFileRemoval(path)
    }

    DialogManager {
        id: dialogManager

        context: root.context
        commands: applicationCommands
    }
}
