pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

Pane {
    id: root

    required property SettingsEditorModel settingsEditor
    // Child items are appended to `column`, below `parameterList`.
    default property alias footerData: column.data

    padding: Theme.spacing * 0.75

    ColumnLayout {
        id: column

        anchors.fill: parent
        spacing: Theme.spacing / 2

        RowLayout {
            spacing: 0

            LabeledTabBar {
                objectName: "settingsTabBar"
                labels: root.settingsEditor.groupLabels
                selectedIndex: root.settingsEditor.groupIndex
                tabPadding: Theme.spacing * 0.75
                onTabSelected: index => root.settingsEditor.groupIndex = index
            }

            Item { Layout.fillWidth: true }

            IconButton {
                objectName: "resetAllButton"
                text: qsTr("Reset every setting")
                icon.source: "icons/restart.svg"
                enabled: root.settingsEditor.isModified
                onClicked: root.settingsEditor.resetAllSettings()
            }
        }

        ListView {
            id: parameterList

            objectName: "parameterList"
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            keyNavigationEnabled: false
            // `cacheBuffer` instantiates off-screen rows, so that the Tab key can focus them.
            cacheBuffer: 2000
            model: root.settingsEditor.rows
            Layout.fillWidth: true
            Layout.fillHeight: true
            ScrollBar.vertical: ScrollBar {}

            delegate: ParameterEditor {
                required property int index
                required property ParameterRow modelData

                width: parameterList.width - Theme.spacing
                row: modelData
                onSliderPressedChanged: root.settingsEditor.endDrag()
                onControlFocusChanged: parameterList.positionViewAtIndex(index, ListView.Contain)
            }
        }
    }
}
