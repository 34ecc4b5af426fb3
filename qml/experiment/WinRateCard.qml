import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

Pane {
    id: root

    required property WinRateEstimator winRateEstimator
    required property Command tuneCommand

    padding: Theme.spacing * 0.75

    background: Rectangle {
        color: Theme.pageColor
        radius: Theme.spacing * 0.75
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.spacing * 0.4

        RowLayout {
            Label {
                objectName: "winRateLabel"
                text: root.winRateEstimator.headlineText
                font.weight: Font.DemiBold
                wrapMode: Text.Wrap
                Layout.fillWidth: true
            }

            Button {
                objectName: "tuneButton"
                action: root.tuneCommand
                visible: enabled
                ToolTip.text: qsTr("Find the setting that makes it win as often as you like")
                implicitHeight: 22 * Theme.zoom
                font.pixelSize: Theme.smallFontSize
            }
        }

        Rectangle {
            id: intervalBar

            implicitHeight: 6 * Theme.zoom
            color: Theme.borderColor
            Layout.fillWidth: true

            Rectangle {
                width: intervalBar.width * Math.min(1, root.winRateEstimator.upperBound)
                height: intervalBar.height
                color: Theme.accentColor
                opacity: 0.45
            }

            Rectangle {
                width: intervalBar.width * Math.min(1, root.winRateEstimator.lowerBound)
                height: intervalBar.height
                color: Theme.accentColor
            }
        }

        // `Layout.preferredHeight` is fixed, so that a change of `detailText` does not move the settings
        // sliders during a drag.
        Label {
            text: root.winRateEstimator.detailText
            color: Theme.mutedColor
            wrapMode: Text.Wrap
            verticalAlignment: Text.AlignTop
            font.pixelSize: 11 * Theme.zoom
            Layout.fillWidth: true
            Layout.preferredHeight: 43 * Theme.zoom
        }
    }
}
