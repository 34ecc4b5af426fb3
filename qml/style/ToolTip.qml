import QtQuick
import QtQuick.Controls.Fusion as Fusion
import PongLab

Fusion.ToolTip {
    id: root

    // `singleLineMetrics` measures `text`, because binding `contentWidth` to the width of the wrapping
    // `Label` would create a binding loop.
    readonly property TextMetrics singleLineMetrics: TextMetrics {
        text: root.text
        font: root.font
    }

    contentWidth: Math.min(Math.ceil(root.singleLineMetrics.advanceWidth) + 1, 300 * Theme.zoom)
    padding: Theme.spacing * 0.75
    font.pixelSize: Theme.smallFontSize
    closePolicy: Fusion.Popup.NoAutoClose

    background: Rectangle {
        color: Theme.textColor
        radius: Theme.spacing / 2
    }

    contentItem: Label {
        text: root.text
        color: Theme.cardColor
        wrapMode: Text.Wrap
        font: root.font
    }
}
