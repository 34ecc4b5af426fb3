pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

Pane {
    id: root

    required property PlaybackController playback
    required property Playhead playhead
    required property BookmarkAndRecordingModel bookmarks
    required property PlaybackCommands commands

    padding: Theme.spacing / 2

    RowLayout {
        anchors.fill: parent
        spacing: 0

        IconButton { objectName: "restartButton"; action: root.commands.restartMatch }
        IconButton { objectName: "previousEventButton"; action: root.commands.previousEvent }
        IconButton { objectName: "stepBackButton"; action: root.commands.stepBack; autoRepeat: true }
        IconButton { objectName: "playButton"; action: root.commands.togglePlayback; highlighted: true; Layout.preferredWidth: 40 * Theme.zoom }
        IconButton { objectName: "stepForwardButton"; action: root.commands.stepForward; autoRepeat: true }
        IconButton { objectName: "nextEventButton"; action: root.commands.nextEvent }

        SpeedComboBox {
            numbers: root.playback.speedOptions
            number: root.playback.speed
            onNumberSelected: speed => root.playback.speed = speed
            Layout.leftMargin: Theme.spacing / 2
            Layout.rightMargin: Theme.spacing / 2
        }

        Scrubber {
            playback: root.playback
            playhead: root.playhead
            Layout.fillWidth: true
        }

        MenuButton {
            objectName: "bookmarkMenuButton"
            text: qsTr("Misses, bookmarks and earlier games")
            display: AbstractButton.IconOnly
            icon.source: "icons/bookmark.svg"

            menu: Menu {
                id: bookmarkMenu

                CommandMenuItem { command: root.commands.previousMiss }
                CommandMenuItem { command: root.commands.nextMiss }
                CommandMenuItem { command: root.commands.addBookmark }

                Repeater {
                    model: root.bookmarks.bookmarkLabels

                    MenuItem {
                        required property int index
                        required property string modelData

                        objectName: "bookmarkMenuItem " + index
                        text: modelData
                        onTriggered: {
                            bookmarkMenu.close();
                            root.bookmarks.seekToBookmark(index);
                        }
                    }
                }

                Repeater {
                    model: root.bookmarks.recordingLabels

                    MenuItem {
                        required property int index
                        required property string modelData

                        objectName: "recordingMenuItem " + index
                        text: modelData
                        onTriggered: {
                            bookmarkMenu.close();
                            root.bookmarks.restoreArchivedRecording(index);
                        }
                    }
                }
            }
        }
    }
}
