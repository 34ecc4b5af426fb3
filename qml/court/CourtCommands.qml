import QtQuick
import PongLab

Item {
    id: root

    required property RenderOptionsModel renderOptions
    required property ShotSetupController shotSetup
    required property QuestionController questionController
    required property PresentationModel presentation
    required property Preferences preferences
    required property bool isProjectorMode
    // While `isGameOnProjector` is true, `toggleDerivation.isOn` requires `isDerivationRequestedInGame` or
    // `questionController.isSolutionOpen`.
    required property bool isGameOnProjector
    property bool isDerivationRequestedInGame: false
    property bool showsOverlayChips: false

    readonly property Command toggleShotSetup: ToggleCommand {
        text: qsTr("Set up a shot")
        primaryShortcut: "E"
        enabled: root.renderOptions.hasCourt
        isOn: root.shotSetup.isOpen
        onTriggered: root.shotSetup.isOpen = !root.shotSetup.isOpen
    }
    readonly property Command toggleGuessMode: ToggleCommand {
        text: qsTr("Guess first")
        primaryShortcut: "G"
        // Escape is an alternate shortcut for closing the question, because "G" starts an answer while
        // `canAcceptAnswers` is true.
        alternateShortcuts: root.questionController.isGuessOpen && !root.isProjectorMode ? ["Esc"] : []
        enabled: root.renderOptions.hasCourt
        isOn: root.questionController.isGuessOpen
        onTriggered: root.questionController.isGuessOpen = !root.questionController.isGuessOpen
    }
    readonly property Command toggleGuidedSolution: ToggleCommand {
        text: qsTr("Work it out")
        primaryShortcut: "L"
        alternateShortcuts: root.questionController.isSolutionOpen && !root.isProjectorMode ? ["Esc"] : []
        enabled: root.renderOptions.hasCourt
        isOn: root.questionController.isSolutionOpen
        onTriggered: root.questionController.isSolutionOpen = !root.questionController.isSolutionOpen
    }
    readonly property ToggleCommand toggleDerivation: ToggleCommand {
        text: qsTr("Working")
        primaryShortcut: "H"
        enabled: !root.questionController.isSolutionOpen
        isOn: root.questionController.isSolutionOpen || (root.preferences.showsDerivation && root.renderOptions.hasDerivation && (!root.isGameOnProjector || root.isDerivationRequestedInGame))
        onTriggered: {
            const shouldShow = !root.toggleDerivation.isOn;
            root.preferences.showsDerivation = shouldShow;
            root.isDerivationRequestedInGame = shouldShow;
            root.presentation.setDerivationVisible(true);
            root.presentation.closeTitleScreen();
        }
    }
    readonly property Command toggleOverlayChips: ToggleCommand {
        text: qsTr("Show")
        primaryShortcut: "O"
        icon.source: "icons/layers.svg"
        isOn: root.showsOverlayChips
        onTriggered: root.showsOverlayChips = !root.showsOverlayChips
    }
    readonly property Command toggleUnfoldedView: Command {
        text: qsTr("Unfolded view")
        primaryShortcut: "U"
        onTriggered: root.renderOptions.overlayModel.toggleOverlay("unfolded")
    }
    readonly property Command toggleFold: Command {
        text: root.renderOptions.unfoldProgress > 0.5 ? qsTr("Fold") : qsTr("Unfold")
        primaryShortcut: "F"
        enabled: root.renderOptions.overlayModel.isUnfolded && !root.presentation.isAnswerHidden
        onTriggered: root.renderOptions.toggleUnfoldProgress()
    }
}
