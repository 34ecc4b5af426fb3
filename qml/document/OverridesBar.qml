import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

Frame {
    id: root

    required property DocumentController document
    property bool hasButtons: true

    objectName: "overridesBar"
    visible: root.document.hasUncommittedSessionChanges
    verticalPadding: 2
    leftPadding: Theme.spacing
    rightPadding: root.hasButtons ? 2 : Theme.spacing
    palette.mid: Theme.modifiedColor

    contentItem: RowLayout {
        spacing: Theme.spacing / 2

        Label {
            text: qsTr("Trying out")
            color: Theme.modifiedColor
            font.weight: Font.Bold
            rightPadding: root.hasButtons ? Theme.spacing / 2 : 0
        }

        Button {
            objectName: "commitOverridesButton"
            text: root.document.stepNumber > 0 ? qsTr("Keep in this step") : qsTr("Keep in the preset")
            ToolTip.text: qsTr("Until you keep them, these settings are not saved.")
            visible: root.hasButtons
            implicitHeight: Theme.controlHeight - 4
            onClicked: root.document.commitOverrides()
        }

        Button {
            objectName: "discardOverridesButton"
            text: qsTr("Reset")
            visible: root.hasButtons
            implicitHeight: Theme.controlHeight - 4
            onClicked: root.document.discardOverrides()
        }
    }
}
