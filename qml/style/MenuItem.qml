import QtQuick
import QtQuick.Controls.Fusion as Fusion
import PongLab

Fusion.MenuItem {
    id: root

    implicitHeight: Theme.controlHeight
    horizontalPadding: Theme.spacing

    background: Rectangle {
        color: root.highlighted ? Theme.selectionColor : "transparent"
        radius: Theme.spacing / 2
    }

    // Fusion's default `arrow` is white while `highlighted` is true, and would be invisible on
    // `Theme.selectionColor`.
    arrow: Label {
        x: root.width - width - Theme.spacing
        height: root.height
        visible: root.subMenu !== null
        text: "▼"
        rotation: -90
        color: Theme.mutedColor
        font.pixelSize: 8 * Theme.zoom
    }

    contentItem: Label {
        text: root.text
        leftPadding: root.checkable ? 2.5 * Theme.spacing : 0
        elide: Text.ElideMiddle
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 0.8 * font.pixelSize
        color: root.enabled ? Theme.textColor : Qt.alpha(Theme.mutedColor, 0.55)
    }
}
