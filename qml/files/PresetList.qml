pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import PongLab

Pane {
    id: root

    required property DocumentController document

    signal presetSelected(source: string)
    signal removalRequested(path: string)

    function reloadAndFocusList(): void {
        presetModel.loadPresets();
        listView.currentIndex = Math.max(0, presetModel.findRowIndex(root.document.source));
        listView.forceActiveFocus();
        listView.positionViewAtIndex(listView.currentIndex, ListView.Contain);
    }

    padding: Theme.spacing / 2

    ListView {
        id: listView

        anchors.fill: parent
        objectName: "presetList"
        clip: true
        activeFocusOnTab: true
        boundsBehavior: Flickable.StopAtBounds
        highlightMoveDuration: 0
        model: PresetModel { id: presetModel }
        onHeightChanged: listView.positionViewAtIndex(listView.currentIndex, ListView.Contain)
        // A row grows when it gets its heading, which can move the current row out of view. `cacheBuffer`
        // retains every row, so that `contentHeight` does not change while the user scrolls.
        cacheBuffer: 100000
        onContentHeightChanged: listView.positionViewAtIndex(listView.currentIndex, ListView.Contain)
        Accessible.role: Accessible.List
        Accessible.name: qsTr("Presets")
        ScrollBar.vertical: ScrollBar {}
        Keys.onReturnPressed: (listView.currentItem as ItemDelegate).clicked()
        Keys.onSpacePressed: (listView.currentItem as ItemDelegate).clicked()
        Keys.onDeletePressed: {
            if (presetModel.getUserFilePath(listView.currentIndex) !== "")
                root.removalRequested(presetModel.getUserFilePath(listView.currentIndex));
        }

        section.property: "heading"
        delegate: ItemDelegate {
            id: presetDelegate

            required property int index
            required property string source
            required property string title
            required property string summary
            required property string heading
            required property bool isUserFile
            readonly property bool isOpen: presetDelegate.source === root.document.source

            objectName: presetDelegate.title
            width: listView.width - Theme.spacing
            padding: Theme.spacing * 0.75
            topInset: headingLabel.visible ? headingLabel.height : 0
            topPadding: presetDelegate.topInset + Theme.spacing / 2
            rightPadding: presetDelegate.padding + (removeButton.visible ? removeButton.width : 0)
            bottomPadding: Theme.spacing / 2
            focusPolicy: Qt.NoFocus
            hoverEnabled: true
            Accessible.name: presetDelegate.title
            Accessible.description: presetDelegate.summary
            Accessible.selectable: true
            Accessible.selected: presetDelegate.isOpen
            onClicked: root.presetSelected(presetDelegate.source)

            Label {
                id: headingLabel

                width: presetDelegate.width
                padding: Theme.spacing * 0.75
                bottomPadding: Theme.spacing / 2
                visible: presetDelegate.ListView.previousSection !== presetDelegate.heading
                text: presetDelegate.heading
                color: Theme.modifiedColor
                wrapMode: Text.Wrap
                font.pixelSize: Theme.smallFontSize
                font.italic: true
            }

            IconButton {
                id: removeButton

                objectName: "removeFileButton " + presetDelegate.index
                x: presetDelegate.width - width - Theme.spacing / 2
                y: (presetDelegate.topInset + presetDelegate.height - height) / 2
                visible: presetDelegate.isUserFile
                text: qsTr("Remove")
                icon.source: "icons/bin.svg"
                focusPolicy: Qt.NoFocus
                onClicked: root.removalRequested(presetDelegate.source)
            }

            background: Rectangle {
                radius: Theme.spacing * 0.75
                color: presetDelegate.isOpen ? Theme.selectionColor : presetDelegate.hovered ? Theme.pageColor : "transparent"
                border.width: listView.activeFocus && presetDelegate.ListView.isCurrentItem ? 2 : presetDelegate.isOpen ? 1 : 0
                border.color: Theme.accentColor
            }

            contentItem: Column {
                Label {
                    width: parent.width
                    text: presetDelegate.title
                    wrapMode: Text.Wrap
                    font.weight: Font.DemiBold
                    color: presetDelegate.isOpen ? Theme.accentColor : Theme.textColor
                }

                Label {
                    width: parent.width
                    text: presetDelegate.summary
                    wrapMode: Text.Wrap
                    color: Theme.mutedColor
                    font.pixelSize: Theme.smallFontSize
                }
            }
        }
    }
}
