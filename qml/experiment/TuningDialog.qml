import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

BaseDialog {
    id: root

    required property TuningController tuningController
    property int targetPercent: 60
    property string parameterKey: "right.bias"

    title: qsTr("Tune the opponent")
    acceptText: TextFormatter.formatText(qsTr("Make it win {percent}%"), { percent: root.targetPercent })
    contentWidth: 400 * Theme.zoom
    onAccepted: root.tuningController.startTuning(root.parameterKey, root.targetPercent)

    GridLayout {
        width: parent.width
        columns: 2
        rowSpacing: Theme.spacing

        Label {
            text: qsTr("The lab plays thousands of matches to find the value, checks it on fresh seeds, and sets it.")
            color: Theme.mutedColor
            wrapMode: Text.Wrap
            Layout.columnSpan: 2
            Layout.fillWidth: true
        }

        Label { text: qsTr("The right side should win, in %"); Layout.fillWidth: true }
        SpinBox { from: 1; to: 99; stepSize: 5; value: root.targetPercent; onValueModified: root.targetPercent = value; Accessible.name: qsTr("Win rate in per cent") }

        Label { text: qsTr("By changing") }

        ValueComboBox {
            accessibleName: qsTr("The setting to change")
            value: root.parameterKey
            onActivated: root.parameterKey = currentText
            model: root.tuningController.parameterKeys
            Layout.preferredWidth: 170 * Theme.zoom
        }
    }
}
