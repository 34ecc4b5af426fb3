import QtQuick
import PongLab

CourtItem {
    id: root

    objectName: "courtView"
    colorScheme: Theme.colorScheme
    zoom: Theme.sceneZoom
    activeFocusOnTab: true
    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("Court")
    Accessible.description: root.description

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
        preventStealing: true
        cursorShape: root.questionController.isGuessOpen && root.questionController.answers.canAcceptAnswers ? Qt.CrossCursor : root.isOverHandle ? Qt.SizeAllCursor : Qt.ArrowCursor
        onEntered: root.handlePointerMove(Qt.point(mouseX, mouseY))
        onPositionChanged: mouse => root.handlePointerMove(Qt.point(mouse.x, mouse.y))
        onPressed: mouse => {
            root.forceActiveFocus();
            root.handlePointerPress(Qt.point(mouse.x, mouse.y));
        }
        onReleased: root.handlePointerRelease()
    }
}
