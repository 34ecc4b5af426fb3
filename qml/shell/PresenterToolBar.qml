import QtQuick
import QtQuick.Controls
import PongLab

// The toolbar of `ProjectorView`. `Theme.isTouchMode` enlarges its controls for interactive whiteboards. If it
// is too narrow for one row, the timeline has a row of its own.
Pane {
    id: root

    required property ApplicationContext context
    required property ApplicationCommands commands

    readonly property real minTimelineWidth: 420 * Theme.zoom

    objectName: "presenterToolBar"
    padding: Theme.spacing / 2
    contentHeight: rowColumn.implicitHeight

    Column {
        id: rowColumn

        width: root.availableWidth
        spacing: Theme.spacing / 2

        Flow {
            width: rowColumn.width
            spacing: Theme.spacing / 2
            visible: root.commands.court.showsOverlayChips

            Button { objectName: "guessButton"; action: root.commands.court.toggleGuessMode; visible: enabled }
            Button { objectName: "guidedSolutionButton"; action: root.commands.court.toggleGuidedSolution; visible: enabled }
            Button { objectName: "retryButton"; action: root.commands.comparison.retryShot; visible: enabled }
            Button { objectName: "compareButton"; action: root.commands.comparison.toggleComparison }
            Button { objectName: "derivationButton"; action: root.commands.court.toggleDerivation }
            Button { objectName: "decreaseTextSizeButton"; action: root.commands.decreaseTextSize }
            Button { objectName: "increaseTextSizeButton"; action: root.commands.increaseTextSize }
            Button { objectName: "nextLessonButton"; action: root.commands.lesson.nextLesson }
        }
        OverlayChips {
            width: rowColumn.width
            overlayModel: root.context.renderOptions.overlayModel
            visible: root.commands.court.showsOverlayChips
        }
        Flow {
            id: mainFlow

            readonly property real remainingWidth: rowColumn.width - buttonRow.width - mainFlow.spacing

            width: rowColumn.width
            spacing: Theme.spacing / 2

            Row {
                id: buttonRow

                spacing: Theme.spacing / 2

                IconButton { objectName: "lessonsButton"; action: root.commands.showLessons }
                Button { objectName: "previousStepButton"; action: root.commands.lesson.previousStep }
                Button { objectName: "nextStepButton"; action: root.commands.lesson.nextStep; text: qsTr("Next"); highlighted: true; width: 80 * Theme.zoom }
                IconButton { objectName: "repeatStepButton"; action: root.commands.lesson.repeatStep }
                Button { objectName: "foldButton"; action: root.commands.court.toggleFold; visible: enabled; width: 66 * Theme.zoom }
                IconButton { objectName: "overlaysButton"; action: root.commands.court.toggleOverlayChips }
                IconButton { objectName: "settingsPanelButton"; action: root.commands.toggleSettings }
                IconButton { objectName: "exitProjectorButton"; action: root.commands.toggleProjectorMode; icon.source: "icons/close.svg" }
            }
            Item {
                width: Math.floor(mainFlow.remainingWidth >= root.minTimelineWidth ? mainFlow.remainingWidth : rowColumn.width)
                height: Theme.controlHeight

                Row {
                    id: stepRow

                    IconButton { objectName: "stepBackButton"; action: root.commands.playback.stepBack; autoRepeat: true }
                    IconButton { objectName: "playButton"; action: root.commands.playback.togglePlayback; flat: false }
                    IconButton { objectName: "stepForwardButton"; action: root.commands.playback.stepForward; autoRepeat: true }
                    Label {
                        objectName: "stepKeysLabel"
                        height: Theme.controlHeight
                        text: qsTr("Shift ← →")
                        rightPadding: Theme.spacing / 2
                        color: Theme.mutedColor
                        font.pixelSize: Theme.smallFontSize
                    }
                }
                Scrubber {
                    x: stepRow.width
                    width: parent.width - x
                    playback: root.context.playback
                    playhead: root.context.playhead
                }
            }
        }
    }
}
