pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

GridLayout {
    id: root

    required property SweepController sweepController

    signal imageExportRequested

    columns: 5
    columnSpacing: Theme.spacing / 2
    rowSpacing: Theme.spacing / 2

    Label { text: qsTr("Vary") }

    ValueComboBox {
        accessibleName: qsTr("The setting to vary")
        model: root.sweepController.parameterLabels
        value: root.sweepController.firstParameterLabel
        onActivated: index => root.sweepController.selectParameter(0, index)
        Layout.fillWidth: true
        Layout.minimumWidth: 90 * Theme.zoom
        Layout.preferredWidth: 150 * Theme.zoom
        Layout.maximumWidth: 150 * Theme.zoom
    }

    ValueField {
        objectName: "sweepValuesField"
        accessibleName: qsTr("Its values: from:to:step, or a list")
        value: root.sweepController.firstAxisValues
        placeholderText: qsTr("from:to:step")
        onTextEdited: root.sweepController.setAxisValues(0, text)
        onTextSubmitted: root.sweepController.storeFormInStep()
        Layout.minimumWidth: 76 * Theme.zoom
        Layout.fillWidth: true
    }

    ValueComboBox {
        objectName: "sweepMetricComboBox"
        accessibleName: qsTr("What to measure")
        model: root.sweepController.metricLabels
        value: root.sweepController.metricLabel
        onActivated: index => root.sweepController.metricIndex = index
        Layout.fillWidth: true
        Layout.minimumWidth: 90 * Theme.zoom
        Layout.maximumWidth: 180 * Theme.zoom
    }

    Button {
        objectName: "runSweepButton"
        text: qsTr("Run")
        highlighted: true
        implicitHeight: Theme.fieldHeight
        onClicked: root.sweepController.runSweepExperiment()
        Layout.minimumWidth: Math.max(implicitWidth, 60 * Theme.zoom)
    }

    Label { text: qsTr("and") }

    ValueComboBox {
        accessibleName: qsTr("A second setting, with a curve for each value")
        model: root.sweepController.secondParameterLabels
        value: root.sweepController.secondParameterLabel || qsTr("nothing else")
        onActivated: index => root.sweepController.selectParameter(1, index - 1)
        Layout.fillWidth: true
        Layout.minimumWidth: 90 * Theme.zoom
        Layout.preferredWidth: 150 * Theme.zoom
        Layout.maximumWidth: 150 * Theme.zoom
    }

    ValueField {
        accessibleName: qsTr("The second setting's values")
        value: root.sweepController.secondAxisValues
        enabled: root.sweepController.secondParameterLabel !== ""
        onTextEdited: root.sweepController.setAxisValues(1, text)
        onTextSubmitted: root.sweepController.storeFormInStep()
        Layout.fillWidth: true
    }

    NumberComboBox {
        accessibleName: qsTr("Matches for each point")
        numbers: [50, 100, 400, 2000, 10000, 100000]
        number: root.sweepController.matchCount
        labelPattern: qsTr("{number} matches each")
        onNumberSelected: matchCount => root.sweepController.matchCount = matchCount
        Layout.fillWidth: true
        Layout.maximumWidth: 180 * Theme.zoom
    }

    MenuButton {
        objectName: "sweepMenuButton"
        text: qsTr("More")
        flat: false
        implicitHeight: Theme.fieldHeight
        Layout.minimumWidth: Math.max(implicitWidth, 60 * Theme.zoom)

        menu: Menu {
            MenuItem {
                objectName: "sketchFirstMenuItem"
                text: qsTr("Let the class sketch it first")
                checkable: true
                checked: root.sweepController.sketch.isOpen
                onTriggered: root.sweepController.setSketchEnabled(checked)
            }
            MenuItem { objectName: "saveSweepTableMenuItem"; text: qsTr("Save the table (CSV)…"); enabled: root.sweepController.hasResult; onTriggered: root.sweepController.saveSweepTable() }
            MenuItem { objectName: "saveSweepImageMenuItem"; text: qsTr("Save the picture (PNG)…"); enabled: root.sweepController.hasResult; onTriggered: root.imageExportRequested() }
        }
    }
}
