pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import PongLab

Pane {
    id: root

    required property ChartModel chartModel
    required property SweepController sweepController
    // If `hasControls` is false, `tabBar` and `experimentForm` are hidden.
    property bool hasControls: true

    signal imageExportRequested(chart: Item)

    padding: Theme.spacing * 0.75
    onVisibleChanged: root.chartModel.setViewVisible(root, root.visible)
    Component.onCompleted: root.chartModel.setViewVisible(root, root.visible)
    Component.onDestruction: root.chartModel.setViewVisible(root, false)

    // `tabBar`, `experimentForm` and `chart` are not in a layout, because in Qt 6.4 a hidden nested layout
    // can fail to become visible again.
    LabeledTabBar {
        id: tabBar

        objectName: "chartTabBar"
        isVertical: true
        labels: root.chartModel.tabLabels
        selectedIndex: root.chartModel.tabIndex
        visible: root.hasControls
        onTabSelected: index => root.chartModel.tabIndex = index
    }

    ExperimentForm {
        id: experimentForm

        x: chart.x
        width: chart.width
        sweepController: root.sweepController
        visible: root.chartModel.isExperimentSelected && root.hasControls
        onImageExportRequested: root.imageExportRequested(chart)
    }

    ChartView {
        id: chart

        anchors.fill: parent
        anchors.leftMargin: root.hasControls ? tabBar.width + Theme.spacing : 0
        anchors.topMargin: experimentForm.visible ? experimentForm.height + Theme.spacing / 2 : 0
        chartModel: root.chartModel
        sweepController: root.sweepController

        JobProgressBar {
            jobs: root.sweepController.jobs
            visible: jobs.isRunning && root.chartModel.isExperimentSelected
            anchors.centerIn: parent
        }

        Flow {
            width: chart.plotArea.width - 2 * Theme.spacing
            x: chart.plotArea.x + Theme.spacing
            y: chart.plotArea.y + Theme.spacing
            spacing: Theme.spacing / 2
            visible: root.chartModel.isExperimentSelected && root.sweepController.sketch.isResultHidden && root.sweepController.hasResult

            Repeater {
                model: root.sweepController.sketch.penLabels

                ToggleChip {
                    required property int index
                    required property string modelData

                    objectName: "penChip " + index
                    text: modelData
                    height: Theme.controlHeight
                    isOn: root.sweepController.sketch.penIndex === index
                    onClicked: root.sweepController.sketch.penIndex = index
                }
            }

            Button { objectName: "revealResultButton"; text: qsTr("Show the real one"); visible: root.sweepController.sketch.canRevealResult; onClicked: root.sweepController.sketch.revealResult() }
            Button { objectName: "clearSketchButton"; text: qsTr("Rub out"); onClicked: root.sweepController.sketch.clearStrokes() }
        }
    }
}
