import QtQuick
import QtQuick.Controls
import PongLab

ApplicationWindow {
    color: Theme.pageColor
    font.family: "Inter"
    font.pixelSize: Theme.bodyFontSize
    palette {
        window: Theme.cardColor
        windowText: Theme.textColor
        base: Theme.cardColor
        text: Theme.textColor
        button: Theme.pageColor
        buttonText: Theme.textColor
        highlight: Theme.accentColor
        highlightedText: Theme.cardColor
        placeholderText: Theme.mutedColor
        toolTipBase: Theme.textColor
        toolTipText: Theme.cardColor
        mid: Theme.borderColor
        dark: Theme.mutedColor
    }
}
