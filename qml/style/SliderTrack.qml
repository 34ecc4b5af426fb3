import QtQuick
import PongLab

Rectangle {
    id: root

    required property Item control
    property real startPosition: 0
    required property real endPosition

    x: Theme.spacing
    y: (root.control.height - height) / 2
    width: root.control.width - 2 * Theme.spacing
    height: 4 * Theme.zoom
    color: Theme.borderColor

    Rectangle {
        x: Math.round(root.startPosition * root.width)
        width: Math.round((root.endPosition - root.startPosition) * root.width)
        height: root.height
        color: Theme.accentColor
    }
}
