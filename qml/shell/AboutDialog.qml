import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

BaseDialog {
    id: root

    title: TextFormatter.formatText(qsTr("Pong Lab {version}"), { version: ApplicationEnvironment.version })
    width: Math.min(root.parent.width - 4 * Theme.spacing, 720 * Theme.zoom)
    height: root.parent.height - 8 * Theme.spacing

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.spacing

        Label {
            //: Say here who made this translation, and whether it has been reviewed.
            text: qsTr("The lab was written in English.")
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }

        ScrollView {
            Layout.fillWidth: true
            Layout.fillHeight: true

            TextArea {
                objectName: "licenseTextArea"
                text: ApplicationEnvironment.readLicenseNotices()
                readOnly: true
                font.pixelSize: Theme.smallFontSize
                Accessible.name: qsTr("Notices of the fonts and libraries")
            }
        }
    }
}
