pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

BaseDialog {
    id: root

    required property ApplicationCommands commands

    component ShortcutRow: RowLayout {
        id: shortcutRow

        required property string shortcutText
        required property string text

        Label {
            text: shortcutRow.shortcutText
            font.pixelSize: Theme.smallFontSize
            font.weight: Font.Bold
            Layout.minimumWidth: 84 * Theme.zoom
        }

        Label {
            text: shortcutRow.text
            font.pixelSize: Theme.smallFontSize
        }
    }

    component SectionHeading: Label {
        color: Theme.accentColor
        font.weight: Font.Bold
        topPadding: Theme.spacing / 2
    }

    component CommandRepeater: Repeater {
        delegate: Component {
            ShortcutRow {
                required property Command modelData

                shortcutText: modelData.shortcutLabel
                visible: shortcutText !== ""
                text: modelData.text
            }
        }
    }

    component ShortcutColumn: ColumnLayout {
        spacing: Theme.spacing * 0.4
        Layout.alignment: Qt.AlignTop
    }

    title: qsTr("Keys")

    contentWidth: columnRow.implicitWidth
    contentHeight: columnRow.implicitHeight

    RowLayout {
        id: columnRow

        spacing: 3 * Theme.spacing

        ShortcutColumn {
            SectionHeading { text: qsTr("Lesson") }
            CommandRepeater { model: [root.commands.lesson.nextStep, root.commands.lesson.previousStep, root.commands.lesson.nextLesson, root.commands.lesson.repeatStep] }
            CommandRepeater { model: [root.commands.court.toggleUnfoldedView, root.commands.court.toggleFold, root.commands.court.toggleGuessMode, root.commands.court.toggleGuidedSolution, root.commands.court.toggleShotSetup, root.commands.document.undo, root.commands.document.redo] }
            SectionHeading { text: qsTr("Play") }
            ShortcutRow { shortcutText: qsTr("W and S"); text: qsTr("Left paddle") }
            ShortcutRow { shortcutText: qsTr("Up and Down"); text: qsTr("Right paddle") }
            ShortcutRow { shortcutText: qsTr("Arrows"); text: qsTr("Fly the ship") }
            ShortcutRow { shortcutText: qsTr("Space"); text: qsTr("Serve, or fire") }
            ShortcutRow { shortcutText: qsTr("R"); text: qsTr("Another match") }
            CommandRepeater { model: [root.commands.playback.takeControl, root.commands.comparison.retryShot, root.commands.comparison.toggleComparison] }
            SectionHeading { text: qsTr("Code") }
            CommandRepeater { model: [root.commands.code.togglePanel, root.commands.code.stepToNextLine, root.commands.code.stepToPreviousLine, root.commands.code.openTournament] }
        }

        ShortcutColumn {
            SectionHeading { text: qsTr("Time") }
            ShortcutRow { shortcutText: qsTr("P or Space"); text: qsTr("Play or pause") }
            CommandRepeater { model: [root.commands.playback.stepBack, root.commands.playback.stepForward, root.commands.playback.previousEvent, root.commands.playback.nextEvent] }
            CommandRepeater { model: [root.commands.playback.previousMiss, root.commands.playback.nextMiss, root.commands.playback.decreaseSpeed, root.commands.playback.increaseSpeed] }
            CommandRepeater { model: [root.commands.playback.seekToStart, root.commands.playback.seekToEnd, root.commands.playback.restartMatch, root.commands.playback.addBookmark] }
            SectionHeading { text: qsTr("Your own lesson") }
            CommandRepeater { model: [root.commands.lesson.toggleEditing, root.commands.lesson.addStep, root.commands.lesson.recaptureStep, root.commands.lesson.duplicateStep] }
            CommandRepeater { model: [root.commands.lesson.moveStepEarlier, root.commands.lesson.moveStepLater, root.commands.lesson.removeStep] }
        }

        ShortcutColumn {
            SectionHeading { text: qsTr("Window") }
            CommandRepeater { model: [root.commands.toggleProjectorMode, root.commands.blankScreen, root.commands.swapScreens, root.commands.toggleTheme, root.commands.toggleMute] }
            CommandRepeater { model: [root.commands.showLessons, root.commands.toggleCharts, root.commands.toggleSettings, root.commands.court.toggleDerivation, root.commands.increaseTextSize, root.commands.decreaseTextSize] }
            ShortcutRow { shortcutText: qsTr("Tab"); text: qsTr("The next control") }
            SectionHeading { text: qsTr("Files") }
            CommandRepeater { model: [root.commands.files.openFile, root.commands.files.saveFile, root.commands.lesson.editTitle, root.commands.files.saveReplay, root.commands.exports.exportGif] }
            CommandRepeater { model: [root.commands.exports.saveImage, root.commands.exports.copyImage, root.commands.exports.saveRallyTable, root.commands.exports.exportWorksheet] }
        }
    }
}
