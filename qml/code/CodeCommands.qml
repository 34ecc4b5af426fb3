import QtQuick
import PongLab

Item {
    id: root

    required property ScriptEditorModel scriptEditor
    required property ScriptDebugger scriptDebugger
    required property RenderOptionsModel renderOptions

    readonly property Command togglePanel: ToggleCommand {
        text: qsTr("Code")
        primaryShortcut: "Ctrl+4"
        icon.source: "icons/code.svg"
        enabled: root.renderOptions.hasCourt
        isOn: root.scriptEditor.isOpen
        onTriggered: {
            root.scriptEditor.isOpen = !root.scriptEditor.isOpen;
            root.editorFocusRequested();
        }
    }
    readonly property Command stepToNextLine: Command {
        text: qsTr("Run one line")
        primaryShortcut: "F10"
        allowsAutoRepeat: true
        icon.source: "icons/step-forward.svg"
        enabled: root.scriptEditor.isOpen && root.scriptDebugger.tracePosition < root.scriptDebugger.stepCount
        onTriggered: root.scriptDebugger.setTracePosition(root.scriptDebugger.tracePosition + 1)
    }
    readonly property Command stepToPreviousLine: Command {
        text: qsTr("Back one line")
        primaryShortcut: "F9"
        allowsAutoRepeat: true
        icon.source: "icons/step-back.svg"
        enabled: root.scriptDebugger.tracePosition > 0
        onTriggered: root.scriptDebugger.setTracePosition(root.scriptDebugger.tracePosition - 1)
    }
    readonly property Command openTournament: Command {
        text: qsTr("Tournament")
        primaryShortcut: "F7"
        onTriggered: root.tournamentDialogRequested()
    }

    signal editorFocusRequested
    signal tournamentDialogRequested
}
