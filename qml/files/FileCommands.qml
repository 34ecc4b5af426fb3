import QtQuick
import PongLab

Item {
    id: root

    required property FileController fileController
    required property DocumentController document
    required property bool isProjectorMode

    readonly property Command newLesson: Command {
        text: qsTr("New lesson")
        primaryShortcut: "Ctrl+N"
        enabled: !root.isProjectorMode
        onTriggered: root.fileController.createLesson()
    }
    readonly property Command openFile: Command {
        text: qsTr("Open…")
        primaryShortcut: "Ctrl+O"
        onTriggered: root.fileController.showOpenDialog()
    }
    readonly property Command saveFile: Command {
        text: root.document.hasFile ? qsTr("Save") : qsTr("Save…")
        primaryShortcut: "Ctrl+S"
        preservesTextFocus: true
        onTriggered: root.fileController.saveCurrentDocument()
    }
    readonly property Command saveFileAs: Command {
        text: qsTr("Save as…")
        onTriggered: root.fileController.showSaveAsDialog()
    }
    readonly property Command copyLink: Command {
        text: qsTr("Copy link")
        primaryShortcut: "Ctrl+Shift+L"
        enabled: ApplicationEnvironment.isBrowser
        onTriggered: root.linkCopyRequested()
    }
    readonly property Command openInNewTab: Command {
        text: qsTr("Open in a tab")
        enabled: ApplicationEnvironment.isPageInFrame
        onTriggered: root.fileController.openDocumentInNewTab()
    }
    readonly property Command saveReplay: Command {
        text: qsTr("Save replay…")
        primaryShortcut: "Ctrl+Shift+S"
        onTriggered: root.fileController.showSaveReplayDialog()
    }

    signal linkCopyRequested
}
