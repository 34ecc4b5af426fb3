import QtQuick
import QtQuick.Controls
import PongLab

MenuItem {
    id: root

    required property Command command

    action: root.command
    height: root.visible ? root.implicitHeight : 0
    rightPadding: shortcutHint.width + 2 * Theme.spacing

    Label {
        id: shortcutHint

        x: root.width - width - Theme.spacing
        height: root.height
        text: root.command.shortcutLabel
        color: Theme.mutedColor
    }
}
