pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

RowLayout {
    id: root

    required property ApplicationContext context
    required property ApplicationCommands commands
    // If `isCompact` is true, the panel buttons display only their icons.
    required property bool isCompact
    readonly property int panelButtonDisplay: root.isCompact ? AbstractButton.IconOnly : AbstractButton.TextBesideIcon
    readonly property bool hasHistory: root.context.document.canUndo || root.context.document.canRedo

    spacing: Theme.spacing / 2

    Image {
        source: "icons/ponglab.svg"
        sourceSize.width: Theme.controlHeight
        sourceSize.height: Theme.controlHeight
    }

    Label {
        text: qsTr("Pong Lab")
        visible: !root.isCompact
        font.pixelSize: Theme.largeFontSize
        font.weight: Font.Bold
        leftPadding: Theme.spacing / 2
        rightPadding: Theme.spacing
    }

    Button { objectName: "lessonsButton"; action: root.commands.showLessons }

    MenuButton {
        objectName: "fileMenuButton"
        text: qsTr("File")

        menu: Menu {
            CommandMenuItem { command: root.commands.files.newLesson }
            CommandMenuItem { command: root.commands.files.openFile }

            Menu {
                title: qsTr("Open recent")
                enabled: recentFileRepeater.count > 0

                Repeater {
                    id: recentFileRepeater

                    model: root.context.preferences.recentFiles

                    MenuItem {
                        required property int index
                        required property string modelData

                        objectName: "recentFileMenuItem " + index
                        text: ApplicationEnvironment.formatPath(modelData)
                        onTriggered: root.context.fileController.openDocumentFromSource(modelData)
                    }
                }
            }

            CommandMenuItem { command: root.commands.files.saveFile }
            CommandMenuItem { objectName: "saveAsMenuItem"; command: root.commands.files.saveFileAs }
            CommandMenuItem { command: root.commands.files.saveReplay }
            CommandMenuItem { command: root.commands.files.copyLink; visible: command.enabled }
            CommandMenuItem { command: root.commands.lesson.editTitle }
            MenuSeparator {}
            CommandMenuItem { objectName: "saveSlidesMenuItem"; command: root.commands.exports.saveSlides }
            CommandMenuItem { command: root.commands.exports.saveImage }
            CommandMenuItem { command: root.commands.exports.copyImage }
            CommandMenuItem { command: root.commands.exports.saveRallyTable }
            MenuSeparator {}
            CommandMenuItem { command: root.commands.code.openTournament }
            CommandMenuItem { command: root.commands.quit; visible: command.enabled }
            MenuSeparator { visible: recoveryRepeater.count > 0 }

            Repeater {
                id: recoveryRepeater

                model: root.context.fileController.recovery.entryLabels

                MenuItem {
                    required property int index
                    required property string modelData

                    objectName: "recoveryMenuItem " + index
                    text: modelData
                    onTriggered: root.context.fileController.recoverDocument(index)
                }
            }
        }
    }

    Button { objectName: "exportGifButton"; action: root.commands.exports.exportGif; flat: true }
    Button { objectName: "worksheetButton"; action: root.commands.exports.exportWorksheet; flat: true }

    IconButton { objectName: "undoButton"; action: root.commands.document.undo; visible: root.hasHistory }
    IconButton { objectName: "redoButton"; action: root.commands.document.redo; visible: root.hasHistory }

    Label {
        objectName: "titleLabel"
        text: (root.context.document.hasUnsavedChanges ? "*" : "") + root.context.document.title
        font.pixelSize: Theme.largeFontSize
        font.weight: Font.DemiBold
        horizontalAlignment: Text.AlignHCenter
        Layout.fillWidth: true

        TapHandler { onDoubleTapped: root.commands.lesson.editTitle.trigger() }
    }

    OverridesBar { document: root.context.document; visible: document.hasUncommittedSessionChanges && !root.commands.isViewStepControlled }

    Button { objectName: "newTabButton"; action: root.commands.files.openInNewTab; flat: true; visible: enabled }
    Button { objectName: "codePanelButton"; action: root.commands.code.togglePanel; flat: true; display: root.panelButtonDisplay; visible: enabled && (checked || root.context.preferences.showsSettings || root.context.challengeController.challengeIds.length > 0) }
    Button { objectName: "chartsPanelButton"; action: root.commands.toggleCharts; flat: true; display: root.panelButtonDisplay }
    Button { objectName: "settingsPanelButton"; action: root.commands.toggleSettings; flat: true; display: root.panelButtonDisplay }
    Button { objectName: "projectorButton"; action: root.commands.toggleProjectorMode; flat: true; display: root.panelButtonDisplay }

    MenuButton {
        objectName: "viewMenuButton"
        text: qsTr("More")
        display: AbstractButton.IconOnly
        icon.source: "icons/more.svg"

        menu: Menu {
            CommandMenuItem { command: root.commands.code.togglePanel }
            CommandMenuItem { command: root.commands.court.toggleDerivation }
            CommandMenuItem { command: root.commands.increaseTextSize }
            CommandMenuItem { command: root.commands.decreaseTextSize }
            CommandMenuItem { objectName: "themeMenuItem"; command: root.commands.toggleTheme }
            CommandMenuItem { command: root.commands.toggleMute }
            CommandMenuItem { command: root.commands.showShortcuts }
            CommandMenuItem { objectName: "aboutMenuItem"; command: root.commands.showAbout }
            MenuSeparator {}

            Repeater {
                model: ApplicationEnvironment.languageCodes

                MenuItem {
                    required property string modelData

                    objectName: "languageMenuItem " + modelData
                    text: ApplicationEnvironment.getLanguageDisplayName(modelData)
                    checkable: true
                    checked: modelData === ApplicationEnvironment.currentLanguage
                    onTriggered: root.context.languageSelected(modelData)
                }
            }
        }
    }
}
