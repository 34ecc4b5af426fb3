pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Fusion as Fusion
import QtQuick.Controls.impl as Impl
import QtQuick.Templates as T
import PongLab

Fusion.Button {
    id: root

    readonly property bool isSolid: root.highlighted && root.enabled
    readonly property color foregroundColor: !root.enabled ? Qt.alpha(Theme.mutedColor, 0.55) : root.highlighted ? Theme.cardColor : root.checked ? Theme.accentColor : Theme.textColor

    // `ButtonContent` displays `text` verbatim, because `text` may be user-supplied. Fusion's label would
    // interpret "&" as a mnemonic and tags as markup.
    component ButtonContent: Item {
        id: content

        readonly property real labelOffset: iconLabel.implicitWidth > 0 && label.text !== "" ? iconLabel.implicitWidth + root.spacing : iconLabel.implicitWidth

        implicitWidth: content.labelOffset + Math.ceil(label.implicitWidth)

        Impl.IconLabel {
            id: iconLabel

            x: Math.round(Math.max(0, content.width - content.implicitWidth) / 2)
            width: iconLabel.implicitWidth
            height: content.height
            display: Impl.IconLabel.IconOnly
            icon: root.icon
        }

        Label {
            id: label

            x: iconLabel.x + content.labelOffset
            width: content.width - label.x
            height: content.height
            text: root.display === T.AbstractButton.IconOnly ? "" : root.text
            font: root.font
            color: root.palette.buttonText
        }
    }

    // `Qt.TabFocus` prevents a click from setting focus. A focused button would consume Space, which controls
    // the game.
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    implicitHeight: Theme.controlHeight
    implicitWidth: Math.max(root.implicitHeight, Math.ceil(root.implicitContentWidth + 2 * root.horizontalPadding) + 1)
    horizontalPadding: root.display === T.AbstractButton.IconOnly ? 0 : Theme.spacing * 1.25
    verticalPadding: 0
    spacing: Theme.spacing / 2
    font.weight: root.highlighted ? Font.DemiBold : Font.Medium
    palette.buttonText: root.foregroundColor
    icon.color: root.foregroundColor
    icon.width: 18 * Theme.zoom
    icon.height: 18 * Theme.zoom
    T.ToolTip.text: root.display === T.AbstractButton.IconOnly ? root.text : ""
    T.ToolTip.visible: root.hovered && !root.down && root.T.ToolTip.text !== ""
    T.ToolTip.delay: Theme.toolTipDelayMilliseconds
    Accessible.name: root.text
    Accessible.description: root.T.ToolTip.text
    Accessible.checkable: root.checkable
    Accessible.checked: root.checked
    Keys.onReturnPressed: root.action ? root.action.trigger() : root.clicked()

    contentItem: ButtonContent {}

    background: Rectangle {
        radius: Theme.spacing * 0.75
        color: root.isSolid ? Theme.accentColor : root.checked ? Theme.selectionColor : root.flat ? "transparent" : Theme.cardColor
        border.width: root.visualFocus ? 2 : root.flat && !root.checked ? 0 : 1
        border.color: root.visualFocus ? Theme.textColor : root.checked || root.isSolid ? Theme.accentColor : Theme.borderColor

        Rectangle {
            anchors.fill: parent
            radius: Theme.spacing * 0.75
            color: Theme.textColor
            opacity: root.down ? 0.16 : 0.07
            visible: root.enabled && (root.hovered || root.down)
        }
    }
}
