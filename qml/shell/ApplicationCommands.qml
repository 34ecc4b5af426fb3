import QtQuick
import PongLab

// `ApplicationCommands` owns the single instance of each `Command`, which buttons, menus and shortcuts share.
Item {
    id: root

    required property ApplicationContext context
    required property bool isProjectorMode
    required property bool hasPresenterWindow
    readonly property alias files: files
    readonly property alias document: document
    readonly property alias exports: exports
    readonly property alias playback: playback
    readonly property alias lesson: lesson
    readonly property alias court: court
    readonly property alias code: code
    readonly property alias comparison: comparison
    // While `isViewStepControlled` is true, `TopBar` hides its `OverridesBar`. While `isChartStepControlled`
    // is true, `toggleCharts` changes `presentation.isChartVisible` instead of `preferences.showsCharts`.
    readonly property bool isViewStepControlled: lesson.isEditingStep || root.context.challengeController.isActive
    readonly property bool isChartStepControlled: root.isViewStepControlled || root.isProjectorMode || root.context.lessonController.stepNumber > 0

    // In projector mode, `toggleSettings` changes `showsProjectorParameters` instead of the preference.
    property bool showsProjectorParameters: false
    readonly property int textScaleLevel: Math.max(-4, Math.min(8, root.context.preferences.textScaleLevel))

    readonly property Command tuneOpponent: Command {
        text: qsTr("Tune…")
        enabled: root.context.winRateEstimator.isTunable
        onTriggered: root.tuningDialogRequested()
    }
    readonly property Command quit: Command {
        text: qsTr("Quit")
        primaryShortcut: "Ctrl+Q"
        enabled: !ApplicationEnvironment.isBrowser
        onTriggered: root.Window.window.close()
    }
    readonly property Command showLessons: Command {
        text: qsTr("Presets")
        primaryShortcut: "Ctrl+1"
        icon.source: "icons/list.svg"
        onTriggered: root.lessonListRequested()
    }
    readonly property ToggleCommand toggleCharts: ToggleCommand {
        text: qsTr("Charts")
        primaryShortcut: "Ctrl+2"
        icon.source: "icons/bottom-panel.svg"
        isOn: root.context.presentation.isChartVisible || (root.context.preferences.showsCharts && !root.isChartStepControlled)
        onTriggered: {
            const shouldShow = !root.toggleCharts.isOn;
            if (!root.isChartStepControlled)
                root.context.preferences.showsCharts = shouldShow;
            root.context.presentation.isChartVisible = shouldShow && root.isChartStepControlled;
        }
    }
    readonly property Command toggleSettings: ToggleCommand {
        text: qsTr("Settings")
        primaryShortcut: "Ctrl+3"
        icon.source: "icons/right-panel.svg"
        isOn: root.isProjectorMode ? root.showsProjectorParameters : root.context.preferences.showsSettings
        onTriggered: {
            if (root.isProjectorMode)
                root.showsProjectorParameters = !root.showsProjectorParameters;
            else
                root.context.preferences.showsSettings = !root.context.preferences.showsSettings;
        }
    }
    readonly property Command increaseTextSize: Command {
        text: qsTr("Larger text")
        primaryShortcut: "Ctrl++"
        alternateShortcuts: ["Ctrl+="]
        preservesTextFocus: true
        enabled: root.textScaleLevel < 8
        onTriggered: root.context.preferences.textScaleLevel = root.textScaleLevel + 1
    }
    readonly property Command decreaseTextSize: Command {
        text: qsTr("Smaller text")
        primaryShortcut: "Ctrl+-"
        preservesTextFocus: true
        enabled: root.textScaleLevel > -4
        onTriggered: root.context.preferences.textScaleLevel = root.textScaleLevel - 1
    }
    readonly property Command resetTextSize: Command {
        text: qsTr("Usual text")
        primaryShortcut: "Ctrl+0"
        preservesTextFocus: true
        onTriggered: root.context.preferences.textScaleLevel = 0
    }
    readonly property Command toggleTheme: Command {
        text: qsTr("Dark or light")
        primaryShortcut: "D"
        icon.source: "icons/moon.svg"
        onTriggered: root.context.preferences.isDarkTheme = !root.context.preferences.isDarkTheme
    }
    readonly property Command toggleMute: Command {
        text: root.context.preferences.isMuted ? qsTr("Sound on") : qsTr("Mute")
        primaryShortcut: "M"
        icon.source: root.context.preferences.isMuted ? "icons/mute.svg" : "icons/sound.svg"
        onTriggered: root.context.preferences.isMuted = !root.context.preferences.isMuted
    }
    readonly property Command toggleProjectorMode: Command {
        text: root.isProjectorMode ? qsTr("Leave projector mode") : qsTr("Projector")
        primaryShortcut: "F5"
        alternateShortcuts: root.isProjectorMode ? ["Esc"] : ["Shift+F5"]
        icon.source: "icons/projector.svg"
        onTriggered: root.projectorModeChangeRequested(!root.isProjectorMode)
    }
    readonly property Command blankScreen: Command {
        text: qsTr("On the projector: blank it")
        primaryShortcut: "B"
        alternateShortcuts: ["."]
        enabled: root.isProjectorMode
        onTriggered: root.blankScreenRequested()
    }
    readonly property Command swapScreens: Command {
        text: qsTr("Swap screens")
        primaryShortcut: "Ctrl+F5"
        enabled: root.hasPresenterWindow
        onTriggered: root.screenSwapRequested()
    }
    readonly property Command showShortcuts: Command {
        text: qsTr("Keys")
        primaryShortcut: "F1"
        icon.source: "icons/help.svg"
        onTriggered: root.shortcutsDialogRequested()
    }
    readonly property Command showAbout: Command {
        text: qsTr("About")
        onTriggered: root.aboutDialogRequested()
    }

    signal aboutDialogRequested
    signal projectorModeChangeRequested(isEnabled: bool)
    signal blankScreenRequested
    signal screenSwapRequested
    signal lessonListRequested
    signal tuningDialogRequested
    signal shortcutsDialogRequested

    Connections {
        function onLessonCreated(): void { lesson.titleEditRequested(); }

        target: root.context.fileController
    }

    FileCommands { id: files; fileController: root.context.fileController; document: root.context.document; isProjectorMode: root.isProjectorMode }
    DocumentCommands { id: document; document: root.context.document }
    ExportCommands { id: exports; exportController: root.context.exportController; renderOptions: root.context.renderOptions; hasLesson: root.context.lessonController.stepCount > 0 }
    PlaybackCommands { id: playback; playback: root.context.playback; playhead: root.context.playhead; isProjectorMode: root.isProjectorMode }

    ComparisonCommands { id: comparison; comparison: root.context.comparison; presentation: root.context.presentation }
    CodeCommands { id: code; scriptEditor: root.context.scriptEditor; scriptDebugger: root.context.scriptDebugger; renderOptions: root.context.renderOptions }

    CourtCommands {
        id: court

        renderOptions: root.context.renderOptions
        shotSetup: root.context.shotSetup
        questionController: root.context.questionController
        presentation: root.context.presentation
        preferences: root.context.preferences
        isProjectorMode: root.isProjectorMode
        isGameOnProjector: root.isProjectorMode && root.context.lessonController.stepNumber === 0 && !root.context.playhead.isAutoplay
    }

    LessonCommands {
        id: lesson

        lessonController: root.context.lessonController
        stepEditor: root.context.stepEditor
        isProjectorMode: root.isProjectorMode
        onNextLessonRequested: root.context.lessonController.nextLessonId === "" ? root.lessonListRequested() : root.context.fileController.openDocumentFromSource(root.context.lessonController.nextLessonId)
    }
}
