import QtQuick
import PongLab

// The context menu of `editor`. It destroys itself when it closes.
Menu {
    id: root

    required property TextEdit editor

    // `editor` regains the focus before an item acts, because a paste goes to the focused field.
    function closeAndFocusEditor(): void {
        root.close();
        root.editor.forceActiveFocus();
    }

    width: 180 * Theme.zoom
    onAboutToShow: root.editor.persistentSelection = true
    onClosed: {
        root.editor.persistentSelection = false;
        root.destroy();
    }

    MenuItem {
        objectName: "cutMenuItem"
        text: qsTr("Cut")
        enabled: root.editor.selectedText !== "" && !root.editor.readOnly
        onTriggered: { root.closeAndFocusEditor(); root.editor.cut(); }
    }

    MenuItem {
        objectName: "copyMenuItem"
        text: qsTr("Copy")
        enabled: root.editor.selectedText !== ""
        onTriggered: { root.closeAndFocusEditor(); root.editor.copy(); }
    }

    MenuItem {
        objectName: "pasteMenuItem"
        text: qsTr("Paste")
        enabled: !root.editor.readOnly
        onTriggered: { root.closeAndFocusEditor(); KeyboardController.pasteClipboardText(); }
    }

    MenuItem {
        objectName: "selectAllMenuItem"
        text: qsTr("Select all")
        onTriggered: { root.closeAndFocusEditor(); root.editor.selectAll(); }
    }
}
