pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import PongLab

Pane {
    id: root

    required property ChallengeController challengeController
    required property Preferences preferences
    required property int fontSize
    property bool hasControls: true

    Column {
        id: resultColumn

        width: Math.round(0.44 * parent.width)
        spacing: Theme.spacing * 0.75

        Flow {
            width: parent.width
            spacing: Theme.spacing / 2
            visible: root.hasControls

            Repeater {
                model: root.challengeController.challengeIds.length

                ToggleChip {
                    id: chip

                    required property int index
                    readonly property string challengeId: root.challengeController.challengeIds[chip.index] ?? ""

                    objectName: "challengeChip " + chip.challengeId
                    text: (Array.from(root.preferences.passedChallenges).includes(chip.challengeId) ? "✓ " : "") + chip.challengeId
                    isOn: chip.challengeId === root.challengeController.challengeId
                    onClicked: root.challengeController.openChallengeStep(chip.challengeId)
                }
            }
        }

        Label {
            objectName: "feedbackLabel"
            width: parent.width
            text: root.challengeController.resultText === "" ? qsTr("Judging…") : TextFormatter.formatText(root.challengeController.hasPassed ? qsTr("Passed! {feedback}") : qsTr("Not yet. {feedback}"), { feedback: root.challengeController.resultText })
            color: root.challengeController.hasWarning ? Theme.errorColor : root.challengeController.hasPassed ? Theme.successColor : Theme.textColor
            opacity: root.challengeController.isEvaluating ? 0.6 : 1
            font.pixelSize: root.fontSize
            font.weight: root.challengeController.hasPassed && !root.challengeController.hasWarning ? Font.Bold : Font.Normal
            wrapMode: Text.Wrap
            maximumLineCount: root.hasControls && root.challengeController.hasFailingShot ? 4 : 8
            Accessible.role: Accessible.AlertMessage
        }

        Button {
            objectName: "showFailureButton"
            text: qsTr("Show me that shot")
            visible: root.challengeController.hasFailingShot && root.hasControls
            onClicked: root.challengeController.showFailingShot()
        }
    }

    ChallengeChartItem {
        objectName: "challengeChart"
        anchors.fill: parent
        anchors.leftMargin: resultColumn.width + Theme.spacing
        challengeController: root.challengeController
        colorScheme: Theme.colorScheme
        zoom: Theme.zoom
        Accessible.name: qsTr("Aim against landing")

        MouseArea {
            anchors.fill: parent
            cursorShape: root.challengeController.hasFailingShot ? Qt.PointingHandCursor : Qt.ArrowCursor
            onClicked: root.challengeController.showFailingShot()
        }
    }
}
