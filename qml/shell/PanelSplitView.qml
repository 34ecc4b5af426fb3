import QtQuick
import QtQuick.Controls
import PongLab

SplitView {
    handle: Rectangle {
        implicitWidth: Theme.spacing
        implicitHeight: Theme.spacing
        radius: Theme.spacing / 2
        color: SplitHandle.hovered || SplitHandle.pressed ? Theme.borderColor : "transparent"
    }
}
