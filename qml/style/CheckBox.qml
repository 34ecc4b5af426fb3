import QtQuick
import QtQuick.Templates as T
import PongLab

T.CheckBox {
    id: root

    focusPolicy: Qt.TabFocus
    implicitWidth: root.implicitContentWidth
    implicitHeight: Theme.controlHeight
    spacing: Theme.spacing

    indicator: Outline {
        y: Math.round((root.height - height) / 2)
        width: Math.round(20 * Theme.zoom)
        height: width
        color: root.checked ? Theme.accentColor : Theme.cardColor
        border.color: root.visualFocus ? Theme.textColor : root.checked ? Theme.accentColor : Theme.mutedColor
        isFocused: root.visualFocus

        Label { anchors.centerIn: parent; text: "✓"; color: Theme.cardColor; font.weight: Font.Bold; visible: root.checked }
    }

    contentItem: Label { text: root.text; leftPadding: root.indicator.width + root.spacing }
}
