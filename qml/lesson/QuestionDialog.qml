pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

BaseDialog {
    id: root

    required property DocumentController document
    readonly property list<string> typeLabels: [qsTr("A number"), qsTr("A choice"), qsTr("A sentence")]
    readonly property bool isNumber: form.typeIndex === 0
    readonly property bool isChoice: form.typeIndex === 1

    component LinesField: ScrollView {
        id: linesField

        required property string accessibleName
        required property string placeholderText
        required property string value

        signal valueEdited(inputText: string)

        Layout.fillWidth: true

        TextArea {
            id: textArea

            objectName: linesField.objectName + "Area"
            text: linesField.value
            placeholderText: linesField.placeholderText
            Accessible.name: linesField.accessibleName
            onTextChanged: if (textArea.activeFocus) linesField.valueEdited(textArea.text)
            Keys.onTabPressed: textArea.nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
        }
    }

    title: qsTr("Your question")
    acceptText: qsTr("Done")
    staysOpenOnAccept: true
    contentHandlesEnter: root.focusedItem as TextArea !== null
    contentWidth: 580 * Theme.zoom
    onAccepted: if (form.applyForm()) root.close()

    QuestionForm { id: form; document: root.document }

    GridLayout {
        width: parent.width
        columns: 2
        columnSpacing: Theme.spacing
        rowSpacing: Theme.spacing * 0.75

        Label { text: qsTr("The class gives") }
        Row {
            spacing: Theme.spacing / 2

            Repeater {
                model: root.typeLabels

                ToggleChip {
                    required property int index
                    required property string modelData

                    objectName: "answerTypeChip " + index
                    text: modelData
                    isOn: form.typeIndex === index
                    onClicked: form.typeIndex = index
                }
            }
        }

        Label { text: qsTr("Choices"); visible: root.isChoice }
        LinesField { objectName: "questionChoices"; accessibleName: qsTr("Choices"); placeholderText: qsTr("One on each line. They get the letters A, B, C…"); value: form.choices; visible: root.isChoice; onValueEdited: inputText => form.choices = inputText; Layout.preferredHeight: 78 * Theme.zoom }

        Label { text: qsTr("Answer") }
        RowLayout {
            spacing: Theme.spacing

            FormField { objectName: "questionAnswer"; accessibleName: qsTr("Answer"); placeholderText: root.isNumber ? qsTr("A number, a fraction or a percentage") : root.isChoice ? qsTr("Its letter") : qsTr("A model answer"); value: form.answer; focus: true; onValueEdited: inputText => form.answer = inputText; Layout.fillWidth: true }
            Label { text: qsTr("Tolerance"); visible: root.isNumber }
            FormField { objectName: "questionTolerance"; accessibleName: qsTr("Tolerance"); value: form.tolerance; visible: root.isNumber; onValueEdited: inputText => form.tolerance = inputText }
        }

        Label { text: qsTr("Explanation") }
        FormField { objectName: "questionExplanation"; accessibleName: qsTr("Explanation"); placeholderText: qsTr("Shown with the answer"); value: form.explanation; onValueEdited: inputText => form.explanation = inputText; Layout.fillWidth: true }

        Label { text: qsTr("Hints") }
        LinesField { objectName: "questionHints"; accessibleName: qsTr("Hints"); placeholderText: qsTr("Up to three, one on each line. Next gives them in turn."); value: form.hints; onValueEdited: inputText => form.hints = inputText; Layout.preferredHeight: 62 * Theme.zoom }

        Label { text: qsTr("Wrong answers"); Layout.alignment: Qt.AlignTop; Layout.preferredHeight: Theme.fieldHeight }
        Column {
            id: wrongColumn

            spacing: Theme.spacing / 2
            Layout.fillWidth: true

            Repeater {
                model: form.wrongAnswers.length

                Row {
                    id: wrongRow

                    required property int index

                    spacing: Theme.spacing / 2
                    visible: wrongRow.index < form.visibleRowCount

                    FormField { id: wrongField; objectName: "wrongAnswer " + wrongRow.index; accessibleName: qsTr("Wrong answer"); placeholderText: root.isNumber || root.isChoice ? qsTr("If they say") : qsTr("If it contains"); width: 112 * Theme.zoom; value: form.wrongAnswers[wrongRow.index]; onValueEdited: inputText => form.setWrongAnswer(wrongRow.index, inputText, feedbackField.text) }
                    FormField { id: feedbackField; objectName: "wrongFeedback " + wrongRow.index; accessibleName: qsTr("Feedback"); placeholderText: qsTr("Feedback"); width: wrongColumn.width - wrongField.width - wrongRow.spacing; value: form.feedbackTexts[wrongRow.index]; onValueEdited: inputText => form.setWrongAnswer(wrongRow.index, wrongField.text, inputText) }
                }
            }
        }

        CheckBox { objectName: "hidePredictionCheckBox"; text: qsTr("Hide the prediction and the working until the answer"); checked: form.hidesPrediction; onToggled: form.hidesPrediction = checked; Layout.columnSpan: 2 }
        Label { objectName: "questionErrorLabel"; text: form.errorText; visible: text !== ""; color: Theme.errorColor; wrapMode: Text.Wrap; Layout.columnSpan: 2; Layout.fillWidth: true }
    }
}
