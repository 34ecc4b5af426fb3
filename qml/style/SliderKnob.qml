import QtQuick
import PongLab

Rectangle {
    id: root

    required property Item control
    required property real position
    required property bool isFocused

    x: Math.round(root.position * (root.control.width - width))
    y: (root.control.height - height) / 2
    implicitWidth: 2 * Theme.spacing
    implicitHeight: 2 * Theme.spacing
    radius: Theme.spacing
    color: root.isFocused ? Theme.accentColor : Theme.cardColor
    border.width: 2 * Theme.zoom
    border.color: root.isFocused ? Theme.textColor : Theme.accentColor
}
