import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

// If the trimmed `inputText` is longer than `maxLength` graphemes, `canAccept` is false. The text is not
// truncated.
BaseDialog {
    id: root

    required property int maxLength
    property alias inputText: textArea.text
    property string placeholderText: ""

    canAccept: countLabel.characterCount <= root.maxLength
    contentWidth: 460 * Theme.zoom
    onOpened: {
        textArea.forceActiveFocus();
        textArea.cursorPosition = textArea.length;
    }

    ColumnLayout {
        width: parent.width
        spacing: Theme.spacing / 2

        ScrollView {
            Layout.fillWidth: true
            Layout.preferredHeight: 32 * Theme.zoom

            TextArea {
                id: textArea

                objectName: "dialogTextArea"
                placeholderText: root.placeholderText
                font.pixelSize: 14 * Theme.zoom
                Accessible.name: root.placeholderText
                Keys.onTabPressed: textArea.nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
                Keys.onReturnPressed: event => event.modifiers & Qt.ShiftModifier ? event.accepted = false : root.tryAcceptDialog()
            }
        }

        CharacterCountLabel {
            id: countLabel

            inputText: textArea.text
            maxLength: root.maxLength
            Layout.alignment: Qt.AlignRight
        }
    }
}
