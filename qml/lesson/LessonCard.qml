import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

Pane {
    id: root

    required property LessonController lessonController
    required property LessonCommands commands
    required property Preferences preferences
    required property string title
    // `maxTextHeight` is in pixels. `textColumn` scrolls if it is taller.
    required property real maxTextHeight
    property real minLineCount: 5

    Accessible.description: root.lessonController.presentation.description

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.spacing

        // This `Item` replaces a `RowLayout`, because in Qt 6.4 a nested layout can fail to update when a
        // button in `buttonRow` becomes visible.
        Item {
            implicitHeight: Theme.controlHeight
            Layout.fillWidth: true

            Label {
                width: parent.width - buttonRow.width
                height: parent.height
                text: root.lessonController.stepNumber > 0 ? TextFormatter.formatText(qsTr("Step {step} of {count}"), { step: root.lessonController.stepNumber, count: root.lessonController.stepCount }) : root.title
                color: Theme.accentColor
                font.pixelSize: Theme.largeFontSize
                font.weight: Font.Bold
            }

            Row {
                id: buttonRow

                anchors.right: parent.right
                spacing: Theme.spacing / 4

                ToggleChip {
                    objectName: "notesChip"
                    y: (Theme.controlHeight - height) / 2
                    text: qsTr("Notes")
                    ToolTip.text: qsTr("Your notes for this step. They never show in projector mode.")
                    isOn: root.preferences.showsNotes
                    visible: root.lessonController.notes !== ""
                    onClicked: root.preferences.showsNotes = !root.preferences.showsNotes
                }

                IconButton { objectName: "editLessonButton"; action: root.commands.toggleEditing }
                IconButton { objectName: "addStepButton"; action: root.commands.addStep; visible: root.lessonController.stepNumber > 0 || root.lessonController.stepCount === 0 }
            }
        }

        Flickable {
            contentHeight: textColumn.implicitHeight
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            Layout.fillWidth: true
            // The height reserves `minLineCount` lines, so that `nextButton` has the same position in most
            // steps.
            Layout.preferredHeight: Math.min(Math.max(textColumn.implicitHeight, 1.32 * root.minLineCount * textLabel.font.pixelSize), root.maxTextHeight)
            ScrollBar.vertical: ScrollBar {}

            Column {
                id: textColumn

                width: parent.width
                spacing: Theme.spacing

                Label {
                    id: textLabel

                    objectName: "lessonTextLabel"
                    width: parent.width
                    text: root.lessonController.stepNumber > 0 ? root.lessonController.displayText : (root.lessonController.displayText + "\n" + (root.lessonController.stepCount > 0 ? qsTr("Press Next to begin.") : qsTr("Press + to make this moment the first step of a lesson."))).trim()
                    wrapMode: Text.Wrap
                    lineHeight: 1.05
                    font.pixelSize: 16 * Theme.zoom * Theme.textScale
                }

                Label {
                    objectName: "notesLabel"
                    width: parent.width
                    text: root.lessonController.notes
                    visible: root.preferences.showsNotes && text !== ""
                    padding: Theme.spacing
                    wrapMode: Text.Wrap

                    background: Rectangle {
                        color: Theme.pageColor
                        radius: Theme.spacing * 0.75
                    }
                }
            }
        }

        RowLayout {
            spacing: Theme.spacing / 2

            Button { objectName: "previousStepButton"; action: root.commands.previousStep; visible: enabled; implicitHeight: nextButton.implicitHeight }
            Button { objectName: "exploreButton"; text: qsTr("Explore"); visible: root.lessonController.presentation.isTitleScreen; implicitHeight: nextButton.implicitHeight; onClicked: root.lessonController.presentation.closeTitleScreen() }
            IconButton { objectName: "repeatStepButton"; action: root.commands.repeatStep; visible: root.lessonController.stepNumber > 0 }

            Button {
                id: nextButton

                objectName: "nextStepButton"
                action: root.commands.nextStep
                highlighted: true
                implicitHeight: 36 * Theme.zoom
                font.pixelSize: Theme.largeFontSize
                Layout.fillWidth: true
            }
        }
    }
}
