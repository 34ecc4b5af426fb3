pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

RowLayout {
    id: root

    required property QuestionController questionController
    required property bool isProjectorMode
    // If `hasControls` is false, the row has only `message`.
    property bool hasControls: true
    property string message: ""
    property real fontSize: Theme.bodyFontSize
    readonly property real inputFontSize: Math.max(Theme.bodyFontSize, 0.75 * root.fontSize)
    readonly property AnswerController answers: root.questionController.answers

    spacing: Theme.spacing / 2

    AnswerField {
        answers: root.answers
        isProjectorMode: root.isProjectorMode
        visible: root.hasControls && root.answers.canAcceptAnswers
        font.pixelSize: root.inputFontSize
        Layout.preferredWidth: 12 * root.inputFontSize
        Layout.preferredHeight: Theme.controlHeight
    }

    ValueComboBox {
        objectName: "solutionMethodComboBox"
        accessibleName: qsTr("The way to work it out")
        model: root.questionController.methodLabels
        value: root.questionController.methodLabels[root.questionController.methodIndex]
        visible: root.hasControls && root.questionController.isSolutionOpen
        onActivated: index => root.questionController.methodIndex = index
        Layout.preferredWidth: 164 * Theme.zoom
        Layout.preferredHeight: Theme.controlHeight
    }

    Label {
        objectName: "draftStatusLabel"
        text: root.answers.draftStatus
        visible: root.hasControls && text !== ""
        color: root.answers.hasDraftError ? Theme.errorColor : Theme.mutedColor
        wrapMode: Text.Wrap
        leftPadding: Theme.spacing / 2
        font.pixelSize: root.inputFontSize
        Layout.fillWidth: root.answers.hasDraftError
        Layout.maximumWidth: root.answers.hasDraftError ? root.width : Math.ceil(implicitWidth)
    }

    Label {
        objectName: "feedbackLabel"
        text: root.message
        visible: !root.hasControls || !root.answers.hasDraftError
        color: Theme.guessColor
        wrapMode: Text.Wrap
        font.pixelSize: root.fontSize
        font.weight: Font.DemiBold
        leftPadding: Theme.spacing / 2
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        Layout.minimumHeight: Theme.controlHeight
    }

    // Clearing cannot be undone, so it takes a second click in a menu.
    MenuButton {
        objectName: "answersMenuButton"
        text: qsTr("Answers")
        display: AbstractButton.IconOnly
        icon.source: "icons/more.svg"
        visible: root.hasControls && root.answers.hasAnswers

        menu: Menu {
            MenuItem { objectName: "listAnswersMenuItem"; text: qsTr("Show every answer…"); enabled: root.answers.answerListText !== ""; onTriggered: root.answers.answerListRequested() }
            MenuItem { objectName: "showNamesMenuItem"; text: qsTr("Show the names to the class"); checkable: true; checked: root.answers.showsNames; onTriggered: root.answers.showsNames = !root.answers.showsNames }
            MenuItem { objectName: "removeLastAnswerMenuItem"; text: qsTr("Remove the last answer"); enabled: root.answers.canAcceptAnswers; onTriggered: root.answers.removeLastAnswer() }
            MenuItem { objectName: "clearAnswersMenuItem"; text: qsTr("Clear this step's answers"); onTriggered: root.answers.clearAnswers() }
        }
    }

    MenuButton {
        objectName: "nextShotButton"
        text: qsTr("Another shot")
        flat: false
        visible: root.hasControls && root.questionController.isOpen && (!root.isProjectorMode || !root.questionController.isAnswerHidden)

        menu: Menu {
            MenuItem { text: qsTr("With no bounce"); onTriggered: root.questionController.loadGeneratedShot(0) }
            MenuItem { text: qsTr("With 1 bounce"); onTriggered: root.questionController.loadGeneratedShot(1) }
            MenuItem { objectName: "twoBouncesMenuItem"; text: qsTr("With 2 bounces"); onTriggered: root.questionController.loadGeneratedShot(2) }
            MenuItem { text: qsTr("With 3 bounces"); onTriggered: root.questionController.loadGeneratedShot(3) }
            MenuItem { text: qsTr("With 5 bounces"); onTriggered: root.questionController.loadGeneratedShot(5) }
            MenuItem { text: qsTr("With 12 bounces"); onTriggered: root.questionController.loadGeneratedShot(12) }
        }
    }
}
