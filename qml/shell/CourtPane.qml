import QtQuick
import QtQuick.Layouts
import PongLab

ColumnLayout {
    id: root

    required property ApplicationContext context
    required property ApplicationCommands commands

    spacing: Theme.spacing / 2

    CourtToolStrip {
        renderOptions: root.context.renderOptions
        commands: root.commands.court
        comparisonCommands: root.commands.comparison
        takeControlCommand: root.commands.playback.takeControl
        Layout.fillWidth: true
        Layout.fillHeight: false
    }

    OverlayChips {
        overlayModel: root.context.renderOptions.overlayModel
        visible: root.commands.court.showsOverlayChips
        Layout.fillWidth: true
    }

    CourtToolBars {
        shotSetup: root.context.shotSetup
        questionController: root.context.questionController
        Layout.fillWidth: true
    }

    StepControls {
        volunteerController: root.context.volunteerController
        settingsEditor: root.context.settingsEditor
        Layout.fillWidth: true
    }

    ComparisonBar {
        comparison: root.context.comparison
        presentation: root.context.presentation
        hasCourt: root.context.renderOptions.hasCourt
        isEditing: root.commands.lesson.isEditingStep
        Layout.fillWidth: true
    }
    CourtView {
        renderOptions: root.context.renderOptions
        playback: root.context.playback
        shotSetup: root.context.shotSetup
        questionController: root.context.questionController
        Layout.fillWidth: true
        Layout.fillHeight: true
    }

    PlaybackBar {
        playback: root.context.playback
        playhead: root.context.playhead
        bookmarks: root.context.bookmarks
        commands: root.commands.playback
        Layout.fillWidth: true
    }
}
