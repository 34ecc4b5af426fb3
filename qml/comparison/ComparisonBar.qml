pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import PongLab

// The reports and the controls of a comparison. The summary has a fixed height, so that the court does not move
// while a slider changes it.
Column {
    id: root

    required property ComparisonController comparison
    required property PresentationModel presentation
    required property bool hasCourt
    property bool hasControls: true

    // In the lesson editor, the step's kind and start replace the buttons that leave the comparison or the shot.
    property bool isEditing: false
    property real fontSize: Theme.bodyFontSize
    property int summaryLineCount: 2

    objectName: "comparisonBar"
    visible: root.presentation.hasComparison
    spacing: Theme.spacing / 2

    Flow {
        width: root.width
        spacing: Theme.spacing / 2
        visible: root.hasControls && root.presentation.hasUserComparison

        ToggleChip {
            objectName: "shotReplayChip"
            text: qsTr("Shot by shot")
            ToolTip.text: qsTr("Give the variant each shot that the original got. Otherwise it plays its own match.")
            visible: root.hasCourt
            isOn: root.comparison.isReplayingShots
            onClicked: root.comparison.toggleShotReplay()
        }
        ToggleChip {
            objectName: "overlayLayoutChip"
            text: qsTr("On one court")
            visible: root.hasCourt
            isOn: root.comparison.isOverlaid
            onClicked: root.comparison.toggleLayout()
        }
        ValueComboBox {
            objectName: "differingShotComboBox"
            accessibleName: qsTr("The shots on which they differ")
            visible: root.hasCourt && !root.isEditing
            enabled: count > 0
            width: 164 * Theme.zoom
            model: root.comparison.differingShotLabels
            value: TextFormatter.formatText(qsTr("Shots that differ: {count}"), { count: root.comparison.differingShotLabels.length })
            onActivated: index => root.comparison.seekToDifferingShot(index)
        }
        Button {
            objectName: "adoptVariantButton"
            text: qsTr("Keep")
            ToolTip.text: qsTr("Play on with the variant's settings. The original stays among the earlier games.")
            visible: !root.isEditing
            enabled: root.comparison.hasOverrides
            implicitHeight: Theme.fieldHeight
            onClicked: root.comparison.adoptVariant()
        }
        Button {
            objectName: "closeComparisonButton"
            text: qsTr("Back to the match")
            visible: !root.isEditing
            implicitHeight: Theme.fieldHeight
            onClicked: root.comparison.closeComparison()
        }
    }
    Flow {
        width: root.width
        spacing: Theme.spacing / 2
        visible: root.hasControls && root.presentation.hasUserComparison && root.comparison.isReplayingShots

        Label {
            objectName: "reversalHeadingLabel"
            text: root.comparison.reversalHeading || " "
            height: Theme.fieldHeight
        }
        Repeater {
            model: root.comparison.reversalLabels

            Button {
                required property int index
                required property string modelData

                objectName: "reversalButton " + modelData
                text: modelData
                implicitHeight: Theme.fieldHeight
                horizontalPadding: Theme.spacing * 0.8
                onClicked: root.comparison.applyReversal(index)
            }
        }
    }
    Label {
        objectName: "comparisonSummaryLabel"
        width: root.width
        height: Math.ceil(1.35 * root.summaryLineCount * root.fontSize)
        font.pixelSize: root.fontSize
        fontSizeMode: Text.Fit
        minimumPixelSize: 0.8 * root.fontSize
        wrapMode: Text.Wrap
        verticalAlignment: Text.AlignTop
        text: root.comparison.hasOverrides ? (root.comparison.shotSummary + " " + root.comparison.winRateSummary).trim() : qsTr("Change a setting. It applies to the variant, and the original stays as it was.")
    }
}
