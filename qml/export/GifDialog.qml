import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

BaseDialog {
    id: root

    required property GifExportController gifExportController
    required property Playhead playhead
    readonly property bool isSelectingRange: rangeSlider.first.pressed || rangeSlider.second.pressed

    // Sets `firstTick` to `tick`. Raises `lastTick` to at least `tick`, because the user enters `firstTick`
    // before `lastTick`.
    function setFirstTick(tick: int): void {
        root.gifExportController.lastTick = Math.max(root.gifExportController.lastTick, tick);
        root.gifExportController.firstTick = tick;
    }

    title: qsTr("Export GIF")
    acceptText: qsTr("Save GIF…")
    staysOpenOnAccept: true
    onAccepted: root.gifExportController.saveGif()
    onClosed: root.gifExportController.endExportSession()

    Connections {
        function onExportStarted(): void {
            root.close();
        }

        target: root.gifExportController
    }

    RowLayout {
        anchors.fill: parent
        spacing: 2 * Theme.spacing

        ColumnLayout {
            spacing: Theme.spacing

            GifPreviewItem {
                property real playbackFraction

                gifExportController: root.gifExportController
                colorScheme: root.gifExportController.colorScheme
                position: rangeSlider.first.pressed ? 0 : rangeSlider.second.pressed ? 1 : playbackFraction
                Layout.preferredWidth: 608 * Theme.zoom
                Layout.preferredHeight: 342 * Theme.zoom
                Accessible.name: qsTr("Preview")

                NumberAnimation on playbackFraction {
                    from: 0
                    to: 1
                    duration: 1000 * root.gifExportController.durationSeconds
                    loops: Animation.Infinite
                    running: root.visible && !root.isSelectingRange
                    onDurationChanged: if (running) restart()
                }
            }

            RowLayout {
                spacing: Theme.spacing / 2

                ToggleChip { objectName: "gifShotChip"; text: qsTr("This shot"); isOn: root.gifExportController.isShotSelected; onClicked: root.gifExportController.selectShotRange() }
                ToggleChip { objectName: "gifStepChip"; text: qsTr("This step, as it plays"); visible: root.gifExportController.hasCurrentStep; isOn: root.gifExportController.isStepSelected; onClicked: root.gifExportController.isStepSelected = true }

                ValueComboBox {
                    objectName: "gifRallyComboBox"
                    accessibleName: qsTr("Rally")
                    model: root.gifExportController.rallyLabels
                    value: root.gifExportController.rallyIndex < 0 ? qsTr("A whole rally…") : root.gifExportController.rallyLabels[root.gifExportController.rallyIndex]
                    onActivated: index => root.gifExportController.rallyIndex = index
                    Layout.fillWidth: true
                }
            }

            Item {
                implicitHeight: Theme.controlHeight
                enabled: !root.gifExportController.isStepSelected
                opacity: enabled ? 1 : 0.3
                Layout.fillWidth: true

                ScrubberMarkers {
                    playhead: root.playhead
                    tickCount: root.gifExportController.endTick
                }

                RangeSlider {
                    id: rangeSlider

                    function syncValues(): void {
                        rangeSlider.setValues(root.gifExportController.firstTick, root.gifExportController.lastTick);
                    }

                    objectName: "gifRangeSlider"
                    width: parent.width
                    to: root.gifExportController.endTick
                    stepSize: 1
                    first.onMoved: root.gifExportController.firstTick = Math.round(rangeSlider.first.value)
                    second.onMoved: root.gifExportController.lastTick = Math.round(rangeSlider.second.value)
                    Accessible.name: qsTr("The first and the last tick")
                    Component.onCompleted: {
                        rangeSlider.syncValues();
                        root.gifExportController.optionsChanged.connect(rangeSlider.syncValues);
                    }
                    Component.onDestruction: root.gifExportController.optionsChanged.disconnect(rangeSlider.syncValues)
                }
            }

            RowLayout {
                RowLayout {
                    enabled: !root.gifExportController.isStepSelected
                    opacity: enabled ? 1 : 0.3
                    Layout.fillWidth: false

                    Label { text: qsTr("From tick") }
                    SpinBox { objectName: "gifFirstTickField"; to: root.gifExportController.endTick; value: root.gifExportController.firstTick; onValueModified: root.setFirstTick(value); Accessible.name: qsTr("First tick") }
                    Label { text: qsTr("to") }
                    SpinBox { objectName: "gifLastTickField"; from: root.gifExportController.firstTick; to: root.gifExportController.endTick; value: root.gifExportController.lastTick; onValueModified: root.gifExportController.lastTick = value; Accessible.name: qsTr("Last tick") }
                }
                Label { objectName: "gifSummaryLabel"; text: root.gifExportController.summary; horizontalAlignment: Text.AlignRight; Layout.fillWidth: true; Layout.preferredWidth: 1 }
            }
        }

        GifOptionsPanel {
            gifExportController: root.gifExportController
            Layout.preferredWidth: 270 * Theme.zoom
            Layout.alignment: Qt.AlignTop
        }
    }
}
