pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Fusion as Fusion
import PongLab

Fusion.ComboBox {
    id: root

    focusPolicy: Qt.TabFocus
    opacity: root.enabled ? 1 : 0.4
    implicitHeight: Theme.fieldHeight
    implicitWidth: 120 * Theme.zoom
    verticalPadding: 0
    leftPadding: Theme.spacing * 0.75
    rightPadding: 20 * Theme.zoom
    // `popup` needs keyboard focus while it is open. If the mouse opened `popup`, closing it clears `focus`,
    // so that key events reach the game again.
    onDownChanged: {
        if (root.down && !root.activeFocus)
            root.forceActiveFocus(Qt.MouseFocusReason);
        else if (!root.down && root.focusReason === Qt.MouseFocusReason)
            root.focus = false;
    }

    background: Outline { isFocused: root.visualFocus }
    contentItem: Label { text: root.displayText; wrapMode: Text.WordWrap; fontSizeMode: Text.Fit; minimumPixelSize: 0.7 * font.pixelSize }

    // Fusion's default `delegate` would interpret "&" in `modelData` as a mnemonic.
    delegate: MenuItem {
        required property int index
        required property string modelData

        objectName: "comboBoxEntry " + index
        width: root.popup.availableWidth
        text: modelData
        font.weight: root.currentIndex === index ? Font.DemiBold : Font.Normal
        highlighted: root.highlightedIndex === index
        hoverEnabled: true
    }

    indicator: Label {
        x: root.width - width - Theme.spacing
        height: root.height
        text: "▼"
        color: Theme.mutedColor
        font.pixelSize: 8 * Theme.zoom
    }
}
