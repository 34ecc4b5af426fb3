import QtQuick
import QtQuick.Controls
import PongLab

Popup {
    id: root

    required property DocumentController document
    required property Command newLessonCommand

    signal presetSelected(source: string)
    signal removalRequested(path: string)

    width: Math.min(parent.width - 2 * Theme.spacing, 440 * Theme.zoom)
    height: parent.height - root.y - Theme.spacing
    padding: 1
    modal: true
    focus: true
    onAboutToShow: presetList.reloadAndFocusList()

    background: Rectangle {
        color: Theme.cardColor
        border.color: Theme.borderColor
        radius: Theme.spacing
    }

    Overlay.modal: Rectangle { color: "#30000000" }

    Button {
        id: newLessonButton

        objectName: "newLessonButton"
        x: Theme.spacing
        y: Theme.spacing
        width: parent.width - 2 * Theme.spacing
        action: root.newLessonCommand
        icon.source: "icons/plus.svg"
        onClicked: root.close()
    }

    PresetList {
        id: presetList

        anchors.fill: parent
        anchors.topMargin: newLessonButton.height + 2 * Theme.spacing
        document: root.document
        onRemovalRequested: path => {
            root.close();
            root.removalRequested(path);
        }
        onPresetSelected: source => {
            root.close();
            root.presetSelected(source);
        }
    }
}
