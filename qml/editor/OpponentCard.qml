pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import PongLab

// The opponent's main parameters. A wide card has two columns.
Pane {
    id: root

    required property SettingsEditorModel settingsEditor
    required property bool isVariant

    // If `showAllCommand` is null, the card has no heading.
    property Command showAllCommand: null

    objectName: "opponentCard"
    padding: Theme.spacing * 0.75
    contentHeight: column.implicitHeight

    Column {
        id: column

        width: root.availableWidth
        spacing: Theme.spacing / 2

        Item {
            width: column.width
            height: Theme.controlHeight
            visible: root.showAllCommand !== null

            Label {
                width: parent.width - showAllButton.width
                height: parent.height
                leftPadding: Theme.spacing / 2
                text: TextFormatter.formatText(root.isVariant ? qsTr("Variant ({group})") : qsTr("Opponent ({group})"), { group: root.settingsEditor.mainGroupLabel })
                color: root.isVariant ? Theme.modifiedColor : Theme.accentColor
                font.pixelSize: Theme.largeFontSize
                font.weight: Font.Bold
            }
            Button {
                id: showAllButton

                objectName: "allSettingsButton"
                anchors.right: parent.right
                text: qsTr("All settings")
                flat: true
                onClicked: root.showAllCommand.trigger()
            }
        }
        Grid {
            id: grid

            columns: column.width > 620 * Theme.zoom ? 2 : 1
            columnSpacing: Theme.spacing

            Repeater {
                model: root.settingsEditor.mainRows

                ParameterEditor {
                    required property ParameterRow modelData

                    row: modelData
                    objectNamePrefix: "main "
                    width: (column.width + grid.columnSpacing) / grid.columns - grid.columnSpacing
                    onSliderPressedChanged: root.settingsEditor.endDrag()
                }
            }
        }
    }
}
