import QtQuick
import PongLab

Item {
    id: root

    required property DocumentController document

    readonly property Command undo: Command {
        text: qsTr("Undo")
        primaryShortcut: "Ctrl+Z"
        icon.source: "icons/undo.svg"
        enabled: root.document.canUndo
        onTriggered: root.document.undoAction()
    }
    readonly property Command redo: Command {
        text: qsTr("Redo")
        primaryShortcut: "Ctrl+Y"
        alternateShortcuts: ["Ctrl+Shift+Z"]
        icon.source: "icons/redo.svg"
        enabled: root.document.canRedo
        onTriggered: root.document.redoAction()
    }
}
