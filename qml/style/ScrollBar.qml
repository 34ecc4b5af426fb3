import QtQuick
import QtQuick.Templates as T
import PongLab

// This scroll bar is visible whenever `size` is less than 1, whereas Fusion's is visible only during
// interaction.
T.ScrollBar {
    id: root

    implicitWidth: 5 * Theme.zoom
    implicitHeight: 5 * Theme.zoom
    visible: root.size < 1
    minimumSize: 0.05

    contentItem: Rectangle {
        radius: 2.5 * Theme.zoom
        color: root.pressed ? Theme.mutedColor : Theme.borderColor
    }
}
