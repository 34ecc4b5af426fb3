pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

RowLayout {
    id: root

    required property ShotSetupController shotSetup

    spacing: Theme.spacing

    Repeater {
        model: [qsTr("x"), qsTr("y"), qsTr("vx"), qsTr("vy"), qsTr("left"), qsTr("right")]

        RowLayout {
            id: fieldRow

            required property int index
            required property string modelData

            spacing: Theme.spacing / 2

            Label { text: fieldRow.modelData }

            ValueField {
                objectName: "shotField " + fieldRow.modelData
                accessibleName: fieldRow.modelData
                value: root.shotSetup.fieldTexts[fieldRow.index]
                onTextSubmitted: inputText => root.shotSetup.setFieldText(fieldRow.index, inputText)
                Layout.fillWidth: true
                Layout.maximumWidth: Math.max(70 * Theme.zoom, fitWidth)
            }
        }
    }
}
