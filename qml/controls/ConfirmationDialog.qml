import QtQuick
import QtQuick.Controls
import PongLab

BaseDialog {
    id: root

    required property string text

    contentWidth: 420 * Theme.zoom

    Label {
        objectName: "confirmationLabel"
        width: parent.width
        text: root.text
        wrapMode: Text.Wrap
    }
}
