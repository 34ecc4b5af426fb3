import QtQuick
import PongLab

Item {
    id: root

    required property ComparisonController comparison
    required property PresentationModel presentation

    readonly property Command retryShot: Command {
        text: qsTr("Retry this shot")
        primaryShortcut: "Y"
        enabled: root.comparison.canRetryShot
        onTriggered: root.comparison.retryShot()
    }
    readonly property Command toggleComparison: ToggleCommand {
        text: qsTr("Compare")
        primaryShortcut: "C"
        isOn: root.presentation.hasComparison
        onTriggered: root.presentation.hasComparison ? root.comparison.closeComparison() : root.comparison.openComparison()
    }
}
