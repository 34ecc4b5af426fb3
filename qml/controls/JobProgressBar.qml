import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

Frame {
    id: root

    required property JobQueue jobs

    visible: root.jobs.isRunning

    RowLayout {
        anchors.fill: parent
        spacing: Theme.spacing

        Label {
            text: root.jobs.label
            Layout.leftMargin: Theme.spacing / 2
            Layout.maximumWidth: 260 * Theme.zoom
        }

        ProgressBar {
            value: root.jobs.progress
            Accessible.name: root.jobs.label
        }

        Button {
            objectName: "cancelJobButton"
            text: qsTr("Cancel")
            onClicked: root.jobs.cancelCurrentJob()
        }
    }
}
