import QtQuick
import QtQuick.Controls
import PongLab

// A text area that emits `textEdited` for every text change except those made by `syncText()`. `countLabel`
// flags text whose trimmed length exceeds `maxLength`, but the text is not truncated.
Item {
    id: root

    required property string accessibleName
    required property string value
    required property int maxLength
    property alias placeholderText: textArea.placeholderText
    readonly property alias inputText: textArea.text
    property bool isSyncingText: false

    signal textEdited
    signal editorFocusChanged

    // Copies `value` to `textArea`, unless the two differ only in leading or trailing whitespace. `value`
    // omits the trailing whitespace that the user may be typing.
    function syncText(): void {
        root.isSyncingText = true;
        if (textArea.text.trim() !== root.value.trim())
            textArea.text = root.value;
        root.isSyncingText = false;
    }

    function focusAndSelectText(): void {
        textArea.forceActiveFocus();
        textArea.selectAll();
    }

    onValueChanged: root.syncText()
    Component.onCompleted: root.syncText()

    ScrollView {
        id: scrollView

        width: root.width
        height: root.height - (countLabel.visible ? countLabel.height : 0)
        ScrollBar.vertical.policy: scrollView.contentHeight > scrollView.height + 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff

        TextArea {
            id: textArea

            objectName: root.objectName + "Area"
            font.pixelSize: 14 * Theme.zoom
            bottomPadding: Theme.spacing / 2
            Accessible.name: root.accessibleName
            onTextChanged: if (!root.isSyncingText) root.textEdited()
            onActiveFocusChanged: root.editorFocusChanged()
            // `scrollView` must lose focus together with `textArea`, or it would consume the arrow keys.
            onFocusChanged: scrollView.focus = textArea.focus
            onVisibleChanged: textArea.focus = false
            Keys.onTabPressed: textArea.nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
            Keys.onEscapePressed: textArea.focus = false
            Keys.onReturnPressed: event => event.modifiers & Qt.ShiftModifier ? event.accepted = false : textArea.focus = false
        }
    }

    CharacterCountLabel {
        id: countLabel

        inputText: textArea.text
        maxLength: root.maxLength
        anchors.right: root.right
        anchors.bottom: root.bottom
    }
}
