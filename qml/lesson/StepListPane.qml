pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import PongLab

// A list of the lesson steps, which the user can reorder by dragging. Tile 0 shows the title, so `tile.index`
// equals the step number.
Pane {
    id: root

    required property LessonController lessonController
    required property StepEditor stepEditor
    required property DocumentController document
    required property LessonCommands commands
    readonly property int tileWidth: Math.round(128 * Theme.zoom)
    // `draggedStepNumber` is 0 unless a step is being dragged. Releasing the mouse button moves that step to
    // `dropStepNumber`.
    property int draggedStepNumber: 0
    property int dropStepNumber: 0

    padding: Theme.spacing * 0.75
    implicitHeight: Math.round(100 * Theme.zoom) + 2 * root.padding

    ListView {
        id: stepList

        objectName: "stepList"
        anchors.fill: parent
        anchors.rightMargin: buttonColumn.width + Theme.spacing
        orientation: ListView.Horizontal
        spacing: Theme.spacing
        clip: true
        activeFocusOnTab: true
        keyNavigationEnabled: false
        boundsBehavior: Flickable.StopAtBounds
        highlightMoveDuration: 0
        model: root.lessonController.isEditing ? root.lessonController.stepCount + 1 : 0
        onCountChanged: stepList.currentIndex = Qt.binding(() => root.lessonController.stepNumber)
        Accessible.role: Accessible.List
        Accessible.name: qsTr("Steps")
        ScrollBar.horizontal: ScrollBar {}

        delegate: Rectangle {
            id: tile

            required property int index
            readonly property bool isCurrent: tile.index === root.lessonController.stepNumber

            objectName: "stepTile " + tile.index
            width: root.tileWidth
            height: stepList.height - Theme.spacing
            radius: Theme.spacing / 2
            opacity: tile.index > 0 && root.draggedStepNumber === tile.index ? 0.4 : 1
            color: tile.isCurrent ? Theme.selectionColor : Theme.pageColor
            border.width: tile.isCurrent ? 2 : 1
            border.color: tile.isCurrent ? Theme.accentColor : Theme.borderColor
            Accessible.role: Accessible.ListItem
            Accessible.name: caption.text
            Accessible.selected: tile.isCurrent

            ThumbnailItem {
                id: thumbnail

                x: 3
                y: 3
                width: tile.width - 6
                height: Math.round(thumbnail.width * 9 / 16)
                visible: tile.index > 0
                document: root.document
                stepNumber: tile.index
                colorScheme: Theme.colorScheme
            }

            Label {
                id: caption

                anchors.fill: parent
                anchors.margins: Theme.spacing / 2
                anchors.topMargin: tile.index > 0 ? thumbnail.height + 3 : Theme.spacing / 2
                text: tile.index > 0 ? tile.index + "  " + thumbnail.text : root.document.title
                wrapMode: tile.index > 0 ? Text.NoWrap : Text.Wrap
                horizontalAlignment: tile.index > 0 ? Text.AlignLeft : Text.AlignHCenter
                font.pixelSize: tile.index > 0 ? 11 * Theme.zoom : Theme.bodyFontSize
                font.bold: tile.index === 0
            }

            Rectangle {
                x: root.dropStepNumber > root.draggedStepNumber ? tile.width + 2 : -width - 2
                width: Theme.spacing / 2
                height: tile.height
                color: Theme.accentColor
                visible: root.draggedStepNumber > 0 && root.dropStepNumber === tile.index && root.dropStepNumber !== root.draggedStepNumber
            }

            MouseArea {
                anchors.fill: parent
                preventStealing: tile.index > 0
                onPositionChanged: mouse => {
                    const targetStepNumber = Math.max(1, Math.min(root.lessonController.stepCount, tile.index + Math.floor(mouse.x / (tile.width + stepList.spacing))));
                    root.draggedStepNumber = targetStepNumber !== tile.index || root.draggedStepNumber > 0 ? tile.index : 0;
                    root.dropStepNumber = targetStepNumber;
                    if (root.draggedStepNumber > 0)
                        stepList.positionViewAtIndex(targetStepNumber, ListView.Contain);
                }
                onReleased: {
                    const sourceStepNumber = root.draggedStepNumber;
                    root.draggedStepNumber = 0;
                    if (sourceStepNumber > 0)
                        root.stepEditor.moveStep(sourceStepNumber, root.dropStepNumber);
                    else if (!tile.isCurrent)
                        root.lessonController.goToStep(tile.index);
                }
                onCanceled: root.draggedStepNumber = 0
                onWheel: wheel => stepList.flick(6 * (wheel.angleDelta.x + wheel.angleDelta.y), 0)
            }
        }
    }

    Column {
        id: buttonColumn

        anchors.right: parent.right
        spacing: Theme.spacing / 2

        Button { objectName: "newStepButton"; action: root.commands.addStep; text: qsTr("New step"); highlighted: true; width: Math.max(implicitWidth, iconButtonRow.width, removeAllButton.implicitWidth) }

        Row {
            id: iconButtonRow

            IconButton { objectName: "moveStepEarlierButton"; action: root.commands.moveStepEarlier }
            IconButton { objectName: "moveStepLaterButton"; action: root.commands.moveStepLater }
            IconButton { objectName: "duplicateStepButton"; action: root.commands.duplicateStep }
            IconButton { objectName: "removeStepButton"; action: root.commands.removeStep }
        }

        Button { id: removeAllButton; objectName: "removeAllStepsButton"; action: root.commands.removeAllSteps; flat: true; font.pixelSize: Theme.smallFontSize }
    }
}
