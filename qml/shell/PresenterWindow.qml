pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

// The teacher's screen in projector mode: the notes, the answer, the next stage, the answers by name and a clock.
ThemedWindow {
    id: root

    required property ApplicationContext context
    required property ApplicationCommands commands
    required property date startTime
    required property bool isClassScreenBlank
    readonly property LessonController lessonController: root.context.lessonController
    readonly property AnswerController answers: root.context.questionController.answers
    // `Theme.zoom` suits the class's screen, so `content` is scaled to suit this one.
    readonly property real contentScale: Math.max(0.1, Math.min(root.width / 1024, root.height / 600) / Theme.zoom)
    property date currentTime: new Date()

    component Heading: Label {
        color: Theme.accentColor
        font.pixelSize: Theme.largeFontSize
        font.weight: Font.Bold
    }

    component ScrollingText: Flickable {
        id: flickable

        property alias text: label.text
        property alias fontSize: label.font.pixelSize

        contentHeight: label.implicitHeight
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: ScrollBar {}
        Layout.fillWidth: true
        Layout.fillHeight: true

        Label { id: label; width: flickable.width; wrapMode: Text.Wrap }
    }

    objectName: "presenterWindow"
    title: qsTr("Presenter view")
    transientParent: null
    Component.onCompleted: KeyboardController.attachWindow(root)

    Timer {
        interval: 1000
        repeat: true
        triggeredOnStart: true
        running: root.visible
        onTriggered: root.currentTime = new Date()
    }

    ShortcutScope {
        id: content

        readonly property real columnWidth: Math.round((content.width - 3 * Theme.spacing) / 2)

        width: root.width / root.contentScale
        height: root.height / root.contentScale
        scale: root.contentScale
        transformOrigin: Item.TopLeft
        visible: root.visible
        inputController: root.context.inputController

        GridLayout {
            anchors { left: parent.left; right: parent.right; top: parent.top; bottom: buttonRow.top; margins: Theme.spacing }
            columns: 2
            columnSpacing: Theme.spacing
            rowSpacing: Theme.spacing

            Pane {
                Layout.preferredWidth: content.columnWidth
                Layout.preferredHeight: Math.round(0.53 * content.height)

                ColumnLayout {
                    anchors.fill: parent

                    Heading { text: root.lessonController.stepNumber > 0 ? TextFormatter.formatText(qsTr("Step {step} of {count}"), { step: root.lessonController.stepNumber, count: root.lessonController.stepCount }) : root.context.document.title; Layout.fillWidth: true }
                    ScrollingText { text: root.lessonController.displayText; fontSize: Theme.largeFontSize }
                    Heading { text: qsTr("Notes") }
                    ScrollingText { objectName: "presenterNotes"; text: root.lessonController.notes; fontSize: Theme.largeFontSize }
                }
            }

            Pane {
                id: previewPane

                Layout.preferredWidth: content.columnWidth
                Layout.preferredHeight: Math.round(0.53 * content.height)

                Heading { id: nextHeading; objectName: "nextStageLabel"; width: parent.width; text: TextFormatter.formatText(qsTr("Next: {action}"), { action: root.lessonController.nextStageLabel }) }

                // The preview undoes `contentScale`, because a scaled image would be blurred.
                StagePreviewItem {
                    objectName: "stagePreview"
                    y: nextHeading.height + Theme.spacing / 2
                    width: Math.round(Math.min(previewPane.availableWidth, (previewPane.availableHeight - y) * 16 / 9) * root.contentScale)
                    height: Math.round(width * 9 / 16)
                    scale: 1 / root.contentScale
                    transformOrigin: Item.TopLeft
                    document: root.context.document
                    Accessible.role: Accessible.Graphic
                    Accessible.name: nextHeading.text
                }
            }

            Pane {
                Layout.columnSpan: 2
                Layout.fillWidth: true
                Layout.fillHeight: true

                ColumnLayout {
                    anchors.fill: parent

                    Heading { objectName: "correctAnswerLabel"; text: root.answers.correctAnswerText === "" ? qsTr("Answers") : TextFormatter.formatText(qsTr("Answer: {answer}"), { answer: root.answers.correctAnswerText }); wrapMode: Text.Wrap; Layout.fillWidth: true }
                    Item {
                        implicitHeight: inputRow.implicitHeight
                        visible: root.answers.isOpen
                        Layout.fillWidth: true

                        AnswerInputRow { id: inputRow; width: parent.width; questionController: root.context.questionController; isProjectorMode: true; message: root.answers.gradeSummary }
                    }
                    ScrollingText { objectName: "namedAnswers"; text: root.answers.namedAnswersText; fontSize: Theme.bodyFontSize }
                }
            }
        }

        // No layout here is a direct child of another, because Qt 6.4 does not update one when `Theme.zoom` changes.
        RowLayout {
            id: buttonRow

            anchors { left: parent.left; right: parent.right; bottom: parent.bottom; margins: Theme.spacing }
            spacing: Theme.spacing / 2

            Button { objectName: "previousStepButton"; action: root.commands.lesson.previousStep }
            Button { objectName: "nextStepButton"; action: root.commands.lesson.nextStep; highlighted: true; Layout.preferredWidth: 180 * Theme.zoom }
            Heading {
                objectName: "clockLabel"
                text: TextFormatter.formatText(qsTr("{time}  ·  minute {minutes}"), { time: root.currentTime.toLocaleTimeString(Qt.locale(), "H:mm"), minutes: Math.max(0, Math.floor((root.currentTime.getTime() - root.startTime.getTime()) / 60000)) })
                color: Theme.textColor
                horizontalAlignment: Text.AlignHCenter
                Layout.fillWidth: true
            }
            Button { objectName: "blankButton"; action: root.commands.blankScreen; text: qsTr("Blank"); highlighted: root.isClassScreenBlank }
            Button { objectName: "swapScreensButton"; action: root.commands.swapScreens }
            IconButton { objectName: "exitProjectorButton"; action: root.commands.toggleProjectorMode; icon.source: "icons/close.svg" }
        }
    }
}
