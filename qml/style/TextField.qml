import QtQuick
import QtQuick.Controls.Fusion as Fusion
import PongLab

Fusion.TextField {
    id: root

    implicitWidth: 58 * Theme.zoom
    implicitHeight: Theme.fieldHeight
    leftPadding: Theme.spacing * 0.75
    rightPadding: Theme.spacing * 0.75
    topPadding: 0
    bottomPadding: 0
    selectByMouse: true
    autoScroll: root.activeFocus

    background: Outline { isFocused: root.activeFocus }
}
