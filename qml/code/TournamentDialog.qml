import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

BaseDialog {
    id: root

    required property TournamentController tournamentController

    function moveSelectionAndScroll(rowDelta: int, columnDelta: int): void {
        const cellRect = standingsItem.moveSelection(rowDelta, columnDelta);
        flickable.contentX = Math.max(0, cellRect.right - flickable.width);
        flickable.contentY = Math.max(0, cellRect.bottom - flickable.height);
    }

    width: root.parent.width - 4 * Theme.spacing
    height: root.parent.height - 4 * Theme.spacing
    title: qsTr("Tournament")
    acceptText: qsTr("Play the final")
    alternateText: qsTr("Save the table (CSV)…")
    canAccept: root.tournamentController.canPlayFinalMatch
    isAlternateEnabled: root.tournamentController.isFinished
    rejectText: qsTr("Close")
    contentHandlesEnter: standingsItem.activeFocus
    staysOpenOnAccept: true
    onAccepted: root.tournamentController.playFinalMatch()
    onAlternateButtonClicked: root.tournamentController.saveStandings()

    Connections {
        function onMatchOpened(): void { root.close(); }

        target: root.tournamentController
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.spacing

        Row {
            spacing: Theme.spacing

            Button { objectName: "chooseDirectoryButton"; text: qsTr("Choose a folder…"); highlighted: !root.tournamentController.hasStandings; onClicked: if (root.commitFocusedField()) root.tournamentController.promptForScriptDirectory() }
            Button { objectName: "reloadScriptsButton"; text: qsTr("Read the files again"); enabled: root.tournamentController.hasStandings; onClicked: if (root.commitFocusedField()) root.tournamentController.reloadScripts() }
            Label { text: qsTr("Matches for each pair"); height: Theme.controlHeight; leftPadding: Theme.spacing }
            SpinBox { objectName: "matchesPerPairingField"; height: Theme.controlHeight; from: 2; to: 1000; stepSize: 2; value: root.tournamentController.matchesPerPairing; onValueModified: root.tournamentController.matchesPerPairing = value; Accessible.name: qsTr("Matches for each pair") }

            ToggleChip {
                text: qsTr("Use the open preset's court")
                ToolTip.text: qsTr("Both paddles get the right one's settings. Matches may never end there.")
                height: Theme.controlHeight
                isOn: root.tournamentController.usesCurrentCourt
                onClicked: root.tournamentController.usesCurrentCourt = !root.tournamentController.usesCurrentCourt
            }
        }

        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            Label {
                anchors.centerIn: parent
                width: 0.6 * parent.width
                text: qsTr("Choose the folder with the class's .lua files, or drop them here. Every script plays every other, from both sides.")
                visible: !root.tournamentController.hasStandings
                color: Theme.mutedColor
                font.pixelSize: Theme.largeFontSize
                horizontalAlignment: Text.AlignHCenter
                wrapMode: Text.Wrap
            }

            StandingsItem {
                id: standingsItem

                objectName: "standingsTable"
                anchors.fill: parent
                visible: root.tournamentController.hasStandings
                tournamentController: root.tournamentController
                scrollOffset: Qt.point(flickable.contentX, flickable.contentY)
                colorScheme: Theme.colorScheme
                zoom: Theme.zoom
                activeFocusOnTab: true
                Accessible.role: Accessible.Table
                Accessible.name: qsTr("Who beat whom")
                Accessible.description: standingsItem.description
                Keys.onUpPressed: root.moveSelectionAndScroll(-1, 0)
                Keys.onDownPressed: root.moveSelectionAndScroll(1, 0)
                Keys.onLeftPressed: root.moveSelectionAndScroll(0, -1)
                Keys.onRightPressed: root.moveSelectionAndScroll(0, 1)
                Keys.onReturnPressed: standingsItem.openSelectedMatch()

                Flickable {
                    id: flickable

                    anchors.fill: parent
                    contentWidth: Math.max(flickable.width, standingsItem.contentSize.width)
                    contentHeight: Math.max(flickable.height, standingsItem.contentSize.height)
                    boundsBehavior: Flickable.StopAtBounds
                    ScrollBar.vertical: ScrollBar {}
                    ScrollBar.horizontal: ScrollBar {}

                    MouseArea {
                        width: flickable.contentWidth
                        height: flickable.contentHeight
                        hoverEnabled: true
                        onEntered: standingsItem.selectCellAtPoint(Qt.point(mouseX - flickable.contentX, mouseY - flickable.contentY))
                        onPositionChanged: mouse => standingsItem.selectCellAtPoint(Qt.point(mouse.x - flickable.contentX, mouse.y - flickable.contentY))
                        onClicked: mouse => {
                            standingsItem.selectCellAtPoint(Qt.point(mouse.x - flickable.contentX, mouse.y - flickable.contentY));
                            standingsItem.openSelectedMatch();
                        }
                    }
                }
            }

            JobProgressBar { jobs: root.tournamentController.jobs; anchors.right: parent.right; anchors.bottom: parent.bottom }
            DropArea { anchors.fill: parent; onDropped: drop => root.tournamentController.addOrReplaceEntries(drop.urls) }
        }

        // `summaryLabel` is scrollable, because `tournamentController.summary` can include a long list of
        // omitted files.
        Flickable {
            contentHeight: summaryLabel.implicitHeight
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            Layout.fillWidth: true
            Layout.preferredHeight: 2.7 * Theme.bodyFontSize
            ScrollBar.vertical: ScrollBar {}

            Label {
                id: summaryLabel

                objectName: "tournamentSummaryLabel"
                width: parent.width - Theme.spacing
                text: standingsItem.description || root.tournamentController.summary
                wrapMode: Text.Wrap
            }
        }
    }
}
