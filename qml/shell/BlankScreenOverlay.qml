import QtQuick

// A black overlay that `ApplicationCommands.blankScreen` shows. A click, or a key press that is not an
// auto-repeat, sets `visible` to false.
Rectangle {
    id: root

    objectName: "blankScreen"
    color: "black"
    visible: false
    onVisibleChanged: root.focus = root.visible
    Keys.onPressed: event => {
        event.accepted = true;
        root.visible = event.isAutoRepeat;
    }

    MouseArea {
        anchors.fill: parent
        cursorShape: Qt.BlankCursor
        onClicked: root.visible = false
    }
}
