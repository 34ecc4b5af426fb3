import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

GridLayout {
    id: root

    required property GifExportController gifExportController

    columns: 2
    columnSpacing: Theme.spacing
    rowSpacing: Theme.spacing

    Label { text: qsTr("Size") }

    NumberComboBox {
        function formatLabel(height: real): string {
            return `${Math.round(height * 16 / 9)}×${height}`;
        }

        accessibleName: qsTr("Size")
        numbers: [270, 360, 540, 720, 1080]
        number: root.gifExportController.imageHeight
        onNumberSelected: height => root.gifExportController.imageHeight = height
        Layout.fillWidth: true
    }

    Label { text: qsTr("Theme") }

    ValueComboBox {
        accessibleName: qsTr("Theme")
        model: [qsTr("Light"), qsTr("Dark")]
        value: root.gifExportController.colorScheme === ColorScheme.Dark ? qsTr("Dark") : qsTr("Light")
        onActivated: index => root.gifExportController.colorScheme = index === 1 ? ColorScheme.Dark : ColorScheme.Light
        Layout.fillWidth: true
    }

    Label { text: qsTr("Speed") }

    SpeedComboBox {
        enabled: !root.gifExportController.isStepSelected
        numbers: root.gifExportController.speedOptions
        number: root.gifExportController.speed
        onNumberSelected: speed => root.gifExportController.speed = speed
        Layout.fillWidth: true
    }

    Label { text: qsTr("Rest at the end") }

    NumberComboBox {
        accessibleName: qsTr("Pause on the last frame")
        numbers: [0, 1, 2, 5]
        number: root.gifExportController.pauseSeconds
        labelPattern: qsTr("{number} s")
        onNumberSelected: seconds => root.gifExportController.pauseSeconds = seconds
        Layout.fillWidth: true
    }

    Label { text: qsTr("Pictures a second") }

    NumberComboBox {
        function formatLabel(frameRate: real): string {
            return frameRate > 0 ? `${frameRate}` : qsTr("Fit for a slide");
        }

        accessibleName: qsTr("Pictures a second")
        numbers: [0, 10, 20, 25, 50]
        number: root.gifExportController.frameRate
        onNumberSelected: frameRate => root.gifExportController.frameRate = frameRate
        Layout.fillWidth: true
    }

    Label { text: qsTr("Caption") }

    ValueField {
        objectName: "gifCaptionField"
        accessibleName: qsTr("Caption")
        value: root.gifExportController.caption
        onTextEdited: root.gifExportController.caption = text
        Layout.fillWidth: true
    }

    CharacterCountLabel {
        inputText: root.gifExportController.caption
        maxLength: root.gifExportController.maxCaptionLength
        Layout.columnSpan: 2
        Layout.fillWidth: true
    }

    ToggleChip {
        objectName: "gifDerivationChip"
        text: root.gifExportController.isStepSelected ? qsTr("Show the step's words") : qsTr("Show the working")
        isOn: root.gifExportController.isStepSelected ? root.gifExportController.includesStepText : root.gifExportController.includesDerivation
        onClicked: root.gifExportController.isStepSelected ? root.gifExportController.includesStepText = !root.gifExportController.includesStepText : root.gifExportController.includesDerivation = !root.gifExportController.includesDerivation
        Layout.columnSpan: 2
        Layout.fillWidth: true
    }

    ToggleChip {
        objectName: "gifChartChip"
        text: qsTr("Show the chart")
        visible: !root.gifExportController.isStepSelected
        isOn: root.gifExportController.includesChart
        onClicked: root.gifExportController.includesChart = !root.gifExportController.includesChart
        Layout.columnSpan: 2
        Layout.fillWidth: true
    }
    ToggleChip {
        objectName: "gifComparisonChip"
        text: qsTr("Show the comparison")
        visible: root.gifExportController.hasComparison && !root.gifExportController.isStepSelected
        isOn: root.gifExportController.includesComparison
        onClicked: root.gifExportController.includesComparison = !root.gifExportController.includesComparison
        Layout.columnSpan: 2
        Layout.fillWidth: true
    }
    ToggleChip {
        objectName: "gifCodeChip"
        text: qsTr("Show the code in its place")
        visible: root.gifExportController.hasCodeListing && !root.gifExportController.isStepSelected
        isOn: root.gifExportController.includesCode
        onClicked: root.gifExportController.includesCode = !root.gifExportController.includesCode
        Layout.columnSpan: 2
        Layout.fillWidth: true
    }

    OverlayChips {
        overlayModel: root.gifExportController.overlayModel
        enabled: !root.gifExportController.isStepSelected
        Layout.columnSpan: 2
        Layout.fillWidth: true
    }
}
