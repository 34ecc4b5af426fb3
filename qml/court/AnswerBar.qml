pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import PongLab

// The choices, the hint, the answer field and the feedback of the current question.
Column {
    id: root

    required property QuestionController questionController
    required property bool isProjectorMode
    // `hasControls` is false while the teacher's own screen has the answer field.
    property bool hasControls: true
    readonly property AnswerController answers: root.questionController.answers
    readonly property real fontSize: (root.isProjectorMode ? 16 : 14) * Theme.sceneZoom * Theme.textScale

    spacing: Theme.spacing / 2

    Flow {
        width: root.width
        spacing: Theme.spacing / 2
        visible: choiceRepeater.count > 0

        Repeater {
            id: choiceRepeater

            model: root.answers.choiceLabels.length

            ChoiceButton {
                required property int index

                objectName: "choiceButton " + index
                text: root.answers.choiceLabels[index] ?? ""
                answerCount: root.answers.choiceCounts[index] ?? 0
                isCorrect: root.answers.correctChoiceIndex === index
                width: Math.min(implicitWidth, root.width)
                font.pixelSize: root.fontSize
                onClicked: root.answers.addChoice(index)
            }
        }
    }

    Label {
        objectName: "hintLabel"
        width: root.width
        text: root.answers.hintText
        visible: text !== ""
        color: Theme.accentColor
        wrapMode: Text.Wrap
        leftPadding: Theme.spacing / 2
        font.pixelSize: root.fontSize
    }

    AnswerInputRow {
        width: root.width
        questionController: root.questionController
        isProjectorMode: root.isProjectorMode
        hasControls: root.hasControls
        message: root.answers.feedbackText
        fontSize: root.fontSize
    }
}
