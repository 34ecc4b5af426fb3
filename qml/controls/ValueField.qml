import QtQuick
import QtQuick.Controls

// A `TextField` that emits `textSubmitted` when an edit is committed, and then rebinds `text` to `value`. The
// `onTextSubmitted` handler accepts the edit by updating the source of `value`.
TextField {
    id: root

    required property string accessibleName
    property string value: ""
    property bool isEdited: false
    // If `retainsFocus` is true, the field retains focus after Enter, so that the user can enter several
    // values in sequence.
    property bool retainsFocus: false
    readonly property real fitWidth: Math.ceil(root.contentWidth + root.leftPadding + root.rightPadding) + 1

    signal textSubmitted(inputText: string)

    function commitEdit(): void {
        if (root.isEdited) {
            root.isEdited = false;
            root.textSubmitted(root.text);
        }
        root.text = Qt.binding(() => root.value);
    }

    function beginEdit(initialText: string): void {
        root.forceActiveFocus(Qt.MouseFocusReason);
        root.text = initialText;
        root.isEdited = true;
    }

    // Clears `focus`, so that key events reach the game again. Does nothing if `focusReason` is not
    // `Qt.MouseFocusReason` or if `retainsFocus` is true.
    function releaseMouseFocus(): void {
        if (root.focusReason === Qt.MouseFocusReason && !root.retainsFocus)
            root.focus = false;
    }

    text: root.value
    Accessible.name: root.accessibleName
    onTextEdited: root.isEdited = true
    onEditingFinished: root.commitEdit()
    onAccepted: root.releaseMouseFocus()
    onVisibleChanged: root.focus = false
    onActiveFocusChanged: {
        if (root.activeFocus)
            root.selectAll();
    }
    onReleased: {
        if (!root.isEdited && root.selectedText === "")
            root.selectAll();
    }
    Keys.onEscapePressed: event => {
        // Unless `isEdited` or `retainsFocus` is true, Escape propagates so that it can close a dialog.
        event.accepted = root.isEdited || root.retainsFocus;
        root.isEdited = false;
        root.commitEdit();
        root.focus = false;
    }
}
