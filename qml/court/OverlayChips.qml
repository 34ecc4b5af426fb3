pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import PongLab

Flow {
    id: root

    required property OverlayListModel overlayModel

    spacing: Theme.spacing * 0.4

    Repeater {
        model: root.overlayModel

        ToggleChip {
            required property string name
            required property string label
            required property string help
            required isOn

            objectName: "overlayChip " + name
            text: label
            ToolTip.text: help
            onClicked: root.overlayModel.toggleOverlay(name)
        }
    }
}
