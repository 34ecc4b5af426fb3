pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

Pane {
    id: root

    required property FileController fileController
    readonly property RecoveryController recovery: root.fileController.recovery

    component RecoveryButton: Button {
        id: button

        required property int suggestionIndex
        readonly property int entryIndex: button.suggestionIndex < root.recovery.suggestedIndices.length ? root.recovery.suggestedIndices[button.suggestionIndex] : -1

        objectName: "recoverButton " + button.suggestionIndex
        text: root.recovery.entryLabels[button.entryIndex] ?? ""
        visible: button.entryIndex >= 0
        onClicked: root.fileController.recoverDocument(button.entryIndex)
        Layout.fillWidth: true
        Layout.maximumWidth: button.implicitWidth
    }

    padding: Theme.spacing / 2
    leftPadding: Theme.spacing * 1.25

    background: Rectangle {
        color: Theme.selectionColor
        radius: Theme.spacing
    }

    contentItem: RowLayout {
        spacing: Theme.spacing

        Label {
            text: qsTr("Pick up where you left off:")
            font.weight: Font.DemiBold
        }

        RecoveryButton { suggestionIndex: 0 }
        RecoveryButton { suggestionIndex: 1 }
        Item { Layout.fillWidth: true }

        IconButton {
            objectName: "dismissRecoveryButton"
            text: qsTr("Not now. It stays in the File menu.")
            icon.source: "icons/close.svg"
            onClicked: root.recovery.dismissSuggestions()
        }
    }
}
