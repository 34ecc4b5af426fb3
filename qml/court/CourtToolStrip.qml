import QtQuick
import QtQuick.Controls
import PongLab

// The buttons wrap if the strip is too narrow for them.
Item {
    id: root

    required property RenderOptionsModel renderOptions
    required property CourtCommands commands
    required property ComparisonCommands comparisonCommands
    required property Command takeControlCommand

    implicitHeight: buttonFlow.implicitHeight

    Flow {
        id: buttonFlow

        width: root.width - overlaysButton.width - buttonFlow.spacing
        spacing: Theme.spacing / 2

        Button { objectName: "guessButton"; action: root.commands.toggleGuessMode; visible: enabled }
        Button { objectName: "guidedSolutionButton"; action: root.commands.toggleGuidedSolution; visible: enabled }
        Button { objectName: "shotSetupButton"; action: root.commands.toggleShotSetup; visible: enabled }
        Button { objectName: "retryButton"; action: root.comparisonCommands.retryShot; visible: root.renderOptions.hasCourt }
        Button { objectName: "compareButton"; action: root.comparisonCommands.toggleComparison }
        Button { objectName: "foldButton"; action: root.commands.toggleFold; visible: enabled; width: 66 * Theme.zoom }
        ValueSlider {
            accessibleName: qsTr("How far the court is unfolded")
            visible: root.commands.toggleFold.enabled
            width: 120 * Theme.zoom
            modelValue: root.renderOptions.unfoldProgress
            stepSize: 0.01
            onMoved: root.renderOptions.unfoldProgress = value
        }
        Button {
            objectName: "takeControlButton"
            action: root.takeControlCommand
            visible: enabled
            ToolTip.text: qsTr("This part is a recording. Play on yourself from here.")
        }
    }
    Button {
        id: overlaysButton

        objectName: "overlaysButton"
        anchors.right: parent.right
        display: root.width < 640 * Theme.zoom ? AbstractButton.IconOnly : AbstractButton.TextBesideIcon
        action: root.commands.toggleOverlayChips
    }
}
