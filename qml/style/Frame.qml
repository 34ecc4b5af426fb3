import QtQuick
import QtQuick.Controls.Fusion as Fusion
import PongLab

Fusion.Frame {
    id: root

    padding: Theme.spacing * 0.75

    background: Outline { border.color: root.palette.mid }
}
