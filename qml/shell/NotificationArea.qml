import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

ColumnLayout {
    id: root

    required property ApplicationContext context
    property string text: ""
    property bool isError: false

    spacing: Theme.spacing / 2

    Connections {
        function onNotificationPosted(text: string, isError: bool): void {
            root.text = text;
            root.isError = isError;
            dismissTimer.restart();
        }

        target: root.context.notifier
    }

    Connections {
        function onDocumentOpened(): void {
            root.text = "";
        }

        target: root.context.document
    }

    Connections {
        function onTextRejected(message: string): void {
            root.context.notifier.showError(message);
        }

        target: IntegerParser
    }

    Connections {
        function onNavigationStarted(): void {
            root.text = root.isError ? "" : root.text;
        }

        target: root.context.lessonController
    }

    Timer {
        id: dismissTimer

        interval: root.isError ? 20000 : 2000 + 60 * root.text.length
        onTriggered: root.text = ""
    }

    // `progressDelayTimer` delays the progress bar for `fileController.jobs`, because most files open before
    // the user could read the bar's label.
    Timer {
        id: progressDelayTimer

        property bool hasExpired: false

        interval: 100
        running: root.context.fileController.jobs.isRunning
        onRunningChanged: progressDelayTimer.hasExpired = progressDelayTimer.hasExpired && root.context.fileController.jobs.isRunning
        onTriggered: progressDelayTimer.hasExpired = true
    }

    JobProgressBar { jobs: root.context.fileController.jobs; visible: jobs.isRunning && progressDelayTimer.hasExpired; Layout.alignment: Qt.AlignHCenter }
    JobProgressBar { jobs: root.context.exportJobs; Layout.alignment: Qt.AlignHCenter }
    JobProgressBar { jobs: root.context.tuningController.jobs; Layout.alignment: Qt.AlignHCenter }

    Frame {
        visible: root.text !== ""
        padding: Theme.spacing / 2
        palette.mid: root.isError ? Theme.errorColor : Theme.accentColor
        Layout.alignment: Qt.AlignHCenter

        contentItem: RowLayout {
            Label {
                objectName: "notificationLabel"
                text: root.text
                wrapMode: Text.Wrap
                Layout.leftMargin: Theme.spacing
                Layout.maximumWidth: 560 * Theme.zoom
                Accessible.role: Accessible.AlertMessage
            }

            IconButton {
                objectName: "closeNotificationButton"
                text: qsTr("Close this message")
                icon.source: "icons/close.svg"
                onClicked: root.text = ""
            }
        }
    }
}
