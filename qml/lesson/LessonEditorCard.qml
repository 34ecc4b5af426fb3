import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

// This card replaces `LessonCard` while `lessonController.isEditing` is true. It shows `titleForm` if
// `stepNumber` is 0, and `stepForm` otherwise.
Pane {
    id: root

    required property LessonController lessonController
    required property StepEditor stepEditor
    required property DocumentController document
    required property LessonCommands commands
    required property bool hasCourt

    contentHeight: headerRow.height + Theme.spacing + (stepForm.visible ? stepForm.implicitHeight : titleForm.implicitHeight)

    Connections {
        function onStepAdded(): void { stepForm.focusTextInput(); }

        target: root.stepEditor
    }

    Connections {
        function onTitleEditRequested(): void { titleInput.focusAndSelectText(); }

        target: root.commands
    }

    RowLayout {
        id: headerRow

        width: parent.width

        Label {
            text: root.lessonController.stepNumber > 0 ? TextFormatter.formatText(qsTr("Step {step} of {count}"), { step: root.lessonController.stepNumber, count: root.lessonController.stepCount }) : qsTr("Title")
            color: Theme.accentColor
            font.pixelSize: Theme.largeFontSize
            font.weight: Font.Bold
            Layout.fillWidth: true
        }

        Button { objectName: "finishEditingButton"; text: qsTr("Done"); onClicked: root.commands.toggleEditing.trigger() }
    }

    StepForm {
        id: stepForm

        y: headerRow.height + Theme.spacing
        width: parent.width
        visible: root.lessonController.stepNumber > 0
        stepEditor: root.stepEditor
        document: root.document
        commands: root.commands
    }

    Column {
        id: titleForm

        y: stepForm.y
        width: parent.width
        spacing: Theme.spacing * 0.75
        visible: !stepForm.visible

        CharacterCountTextArea {
            id: titleInput

            objectName: "lessonTitle"
            accessibleName: qsTr("Title")
            placeholderText: qsTr("The lesson's title")
            value: root.document.title
            maxLength: root.document.maxTextLength
            width: parent.width
            height: 34 * Theme.zoom
            onTextEdited: root.document.editTitle(titleInput.inputText)
            onEditorFocusChanged: {
                root.document.endDrag();
                titleInput.syncText();
            }
        }

        CharacterCountTextArea {
            id: summaryInput

            objectName: "lessonSummary"
            accessibleName: qsTr("Summary")
            placeholderText: qsTr("A line about it, for the title screen")
            value: root.document.summary
            maxLength: root.document.maxTextLength
            width: parent.width
            height: 66 * Theme.zoom
            onTextEdited: root.document.editSummary(summaryInput.inputText)
            onEditorFocusChanged: root.document.endDrag()
        }

        Button {
            objectName: "numberedGridButton"
            width: parent.width
            text: qsTr("Use a numbered grid…")
            ToolTip.text: qsTr("A small court with a point ball, for working by hand")
            visible: root.hasCourt
            onClicked: root.commands.numberedGridDialogRequested()
        }

        Label {
            width: parent.width
            text: qsTr("Arrange the court, and press New step. A setting that you change here holds for the whole lesson.")
            color: Theme.mutedColor
            wrapMode: Text.Wrap
        }
    }
}
