pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import PongLab

Flow {
    id: root

    required property VolunteerController volunteerController
    required property SettingsEditorModel settingsEditor

    spacing: Theme.spacing
    visible: root.volunteerController.hasLevels || sliderRepeater.count > 0

    Row {
        spacing: Theme.spacing / 2
        visible: root.volunteerController.hasLevels

        Repeater {
            model: root.volunteerController.levelLabels

            ToggleChip {
                required property int index
                required property string modelData

                objectName: "levelChip " + modelData
                text: modelData
                isOn: root.volunteerController.levelIndex === index
                height: Theme.controlHeight
                horizontalPadding: 1.5 * Theme.spacing
                font.pixelSize: Theme.bodyFontSize
                onClicked: root.volunteerController.selectLevel(index)
            }
        }

        ValueComboBox {
            objectName: "skillComboBox"
            accessibleName: qsTr("The stand-in that the levels are measured against")
            model: root.volunteerController.skillLabels
            value: root.volunteerController.skillLabels[root.volunteerController.skillIndex]
            width: 164 * Theme.zoom
            height: Theme.controlHeight
            onActivated: index => root.volunteerController.selectSkill(index)
        }

        Label {
            objectName: "levelReportLabel"
            text: root.volunteerController.levelReport
            height: Theme.controlHeight
            leftPadding: Theme.spacing / 2
            font.pixelSize: 13 * Theme.sceneZoom
        }
    }

    Repeater {
        id: sliderRepeater

        model: root.settingsEditor.stepRows

        ParameterEditor {
            required property ParameterRow modelData

            row: modelData
            objectNamePrefix: "step "
            width: Math.min(root.width, 360 * Theme.zoom)
            onSliderPressedChanged: root.settingsEditor.endDrag()
        }
    }
}
