import QtQuick
import QtQuick.Controls.Fusion as Fusion
import PongLab

Fusion.Pane {
    padding: Theme.spacing * 1.25

    background: Rectangle {
        color: Theme.cardColor
        radius: Theme.spacing
    }
}
