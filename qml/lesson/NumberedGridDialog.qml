import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

BaseDialog {
    id: root

    required property DocumentController document

    title: qsTr("Numbered grid")
    acceptText: qsTr("Use this court")
    canAccept: form.isValid
    contentWidth: 400 * Theme.zoom
    onAccepted: form.applyForm()

    NumberedGridForm { id: form; document: root.document }

    GridLayout {
        width: parent.width
        columns: 2
        columnSpacing: 2 * Theme.spacing
        rowSpacing: Theme.spacing

        Label { text: qsTr("Width") }
        FormField { objectName: "gridWidthField"; accessibleName: qsTr("Width"); value: form.gridWidth; focus: true; onValueEdited: inputText => form.gridWidth = inputText }

        Label { text: qsTr("Height") }
        RowLayout {
            spacing: 2 * Theme.spacing

            FormField { objectName: "gridHeightField"; accessibleName: qsTr("Height"); value: form.gridHeight; onValueEdited: inputText => form.gridHeight = inputText }
            CheckBox { text: qsTr("y goes up"); checked: form.isYUp; onToggled: form.isYUp = checked }
        }

        Label { text: qsTr("Start") }
        RowLayout {
            Label { text: "x" }
            FormField { objectName: "startXField"; accessibleName: qsTr("Start") + " x"; value: form.startX; onValueEdited: inputText => form.startX = inputText }
            Label { text: "y" }
            FormField { objectName: "startYField"; accessibleName: qsTr("Start") + " y"; value: form.startY; onValueEdited: inputText => form.startY = inputText }
        }

        Row {
            spacing: Theme.spacing / 2

            ToggleChip { text: qsTr("Gradient"); isOn: form.usesGradient; onClicked: form.usesGradient = true }
            ToggleChip { objectName: "velocityChip"; text: qsTr("Velocity"); isOn: !form.usesGradient; onClicked: form.usesGradient = false }
        }
        RowLayout {
            FormField { objectName: "gradientField"; accessibleName: qsTr("Gradient"); value: form.gradient; visible: form.usesGradient; onValueEdited: inputText => form.gradient = inputText }
            Label { text: "x"; visible: !form.usesGradient }
            FormField { objectName: "velocityXField"; accessibleName: qsTr("Velocity") + " x"; value: form.velocityX; visible: !form.usesGradient; onValueEdited: inputText => form.velocityX = inputText }
            Label { text: "y"; visible: !form.usesGradient }
            FormField { objectName: "velocityYField"; accessibleName: qsTr("Velocity") + " y"; value: form.velocityY; visible: !form.usesGradient; onValueEdited: inputText => form.velocityY = inputText }
        }

        Label {
            objectName: "gridSummaryLabel"
            text: form.summary
            color: form.isValid ? Theme.mutedColor : Theme.errorColor
            wrapMode: Text.Wrap
            Layout.columnSpan: 2
            Layout.fillWidth: true
            Layout.preferredHeight: 3 * Theme.bodyFontSize
        }
    }
}
