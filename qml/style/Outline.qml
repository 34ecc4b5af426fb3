import QtQuick
import PongLab

Rectangle {
    id: root

    property bool isFocused: false

    color: Theme.cardColor
    radius: Theme.spacing * 0.6
    border.width: root.isFocused ? 2 : 1
    border.color: root.isFocused ? Theme.accentColor : Theme.borderColor
}
