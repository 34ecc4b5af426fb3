import QtQuick
import QtQuick.Templates as T
import PongLab

T.TabButton {
    id: root

    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    implicitWidth: Math.ceil(root.implicitContentWidth + 2 * root.horizontalPadding) + 1
    implicitHeight: 26 * Theme.zoom
    horizontalPadding: Theme.spacing
    Accessible.name: root.text
    Accessible.checkable: true
    Accessible.checked: root.checked
    Accessible.selectable: true
    Accessible.selected: root.checked
    Keys.onReturnPressed: root.clicked()

    background: Rectangle {
        radius: Theme.spacing * 0.75
        color: root.checked ? Theme.selectionColor : root.hovered ? Theme.pageColor : "transparent"
        border.width: root.visualFocus ? 2 : root.checked ? 1 : 0
        border.color: root.visualFocus ? Theme.textColor : Theme.accentColor
    }

    contentItem: Label {
        text: root.text
        color: root.checked ? Theme.accentColor : Theme.textColor
        font.weight: Font.Medium
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 0.7 * font.pixelSize
        horizontalAlignment: Text.AlignHCenter
    }
}
