import QtQuick
import PongLab

Item {
    id: root

    required property PlaybackController playback
    required property Playhead playhead
    // While `isProjectorMode` is true, "." and "B" are reserved for `ApplicationCommands.blankScreen`,
    // because presentation remotes send those keys. "," is then unused too, as the counterpart of ".".
    required property bool isProjectorMode

    readonly property Command togglePlayback: Command {
        text: root.playback.isPlaying ? qsTr("Pause") : qsTr("Play")
        icon.source: root.playback.isPlaying ? "icons/pause.svg" : "icons/play.svg"
        onTriggered: root.playback.togglePlayback()
    }
    readonly property Command stepBack: Command {
        text: qsTr("One tick back")
        primaryShortcut: root.isProjectorMode ? "Shift+Left" : ","
        alternateShortcuts: ["Shift+Left"]
        allowsAutoRepeat: true
        icon.source: "icons/step-back.svg"
        onTriggered: root.playback.stepByTicks(-1)
    }
    readonly property Command stepForward: Command {
        text: qsTr("One tick forward")
        primaryShortcut: root.isProjectorMode ? "Shift+Right" : "."
        alternateShortcuts: ["Shift+Right"]
        allowsAutoRepeat: true
        icon.source: "icons/step-forward.svg"
        onTriggered: root.playback.stepByTicks(1)
    }
    readonly property Command previousEvent: Command {
        text: qsTr("Previous event")
        primaryShortcut: "["
        icon.source: "icons/event-back.svg"
        onTriggered: root.playback.skipToEvent(-1)
    }
    readonly property Command nextEvent: Command {
        text: qsTr("Next event")
        primaryShortcut: "]"
        icon.source: "icons/event-forward.svg"
        onTriggered: root.playback.skipToEvent(1)
    }
    readonly property Command previousMiss: Command {
        text: qsTr("Previous miss or hit")
        primaryShortcut: root.isProjectorMode ? "Shift+N" : "B"
        alternateShortcuts: ["Shift+N"]
        onTriggered: root.playback.skipToFailureEvent(-1)
    }
    readonly property Command nextMiss: Command {
        text: qsTr("Next miss or hit")
        primaryShortcut: "N"
        onTriggered: root.playback.skipToFailureEvent(1)
    }
    readonly property Command seekToStart: Command {
        text: qsTr("To the start")
        primaryShortcut: "Home"
        onTriggered: root.playback.seekToTick(0)
    }
    readonly property Command seekToEnd: Command {
        text: qsTr("To the end")
        primaryShortcut: "End"
        onTriggered: root.playback.seekToLastInputTick()
    }
    readonly property Command decreaseSpeed: Command {
        text: qsTr("Slower")
        primaryShortcut: "-"
        onTriggered: root.playback.adjustSpeedBySteps(-1)
    }
    readonly property Command increaseSpeed: Command {
        text: qsTr("Faster")
        primaryShortcut: "="
        alternateShortcuts: ["+"]
        onTriggered: root.playback.adjustSpeedBySteps(1)
    }
    readonly property Command restartMatch: Command {
        text: qsTr("Restart")
        primaryShortcut: "Ctrl+R"
        icon.source: "icons/restart.svg"
        onTriggered: root.playback.restartMatch()
    }
    readonly property Command addBookmark: Command {
        text: qsTr("Add a bookmark…")
        primaryShortcut: "Ctrl+B"
        onTriggered: root.bookmarkDialogRequested()
    }
    readonly property Command takeControl: Command {
        text: qsTr("Take over")
        primaryShortcut: "T"
        enabled: root.playhead.canTakeControl
        onTriggered: root.playback.takeControl()
    }

    signal bookmarkDialogRequested
}
