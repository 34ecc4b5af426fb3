pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import PongLab

// A `TabBar` with one tab per entry in `labels`. The `onTabSelected` handler must update `selectedIndex`.
TabBar {
    id: root

    required property int selectedIndex
    property bool isVertical: false
    property real tabPadding: Theme.spacing
    property alias labels: repeater.model

    signal tabSelected(index: int)

    spacing: 2
    implicitWidth: root.isVertical ? 92 * Theme.zoom : root.contentWidth
    implicitHeight: root.isVertical ? root.count * (root.contentHeight + root.spacing) : root.contentHeight
    background: null
    onSelectedIndexChanged: root.setCurrentIndex(root.selectedIndex)
    Component.onCompleted: root.setCurrentIndex(root.selectedIndex)

    contentItem: ListView {
        model: root.contentModel
        orientation: root.isVertical ? ListView.Vertical : ListView.Horizontal
        spacing: root.spacing
        interactive: false
    }

    Repeater {
        id: repeater

        onItemAdded: (index, item) => {
            root.setCurrentIndex(root.selectedIndex);
            // `setCurrentIndex()` does not check a new tab if `currentIndex` is unchanged.
            (item as TabButton).checked = index === root.selectedIndex;
        }

        TabButton {
            required property int index
            required property string modelData

            objectName: "tab " + modelData
            text: modelData
            horizontalPadding: root.tabPadding
            width: root.isVertical ? root.width : implicitWidth
            onClicked: root.tabSelected(index)
        }
    }
}
