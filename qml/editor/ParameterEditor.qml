import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

Item {
    id: root

    required property ParameterRow row
    property string objectNamePrefix: ""
    readonly property bool isChoice: root.row.isChoice

    signal sliderPressedChanged
    signal controlFocusChanged

    implicitHeight: Math.max(31 * Theme.zoom, Theme.fieldHeight)
    ToolTip.text: root.row.helpText
    ToolTip.visible: hoverHandler.hovered || slider.visualFocus
    ToolTip.delay: Theme.toolTipDelayMilliseconds

    RowLayout {
        anchors.fill: parent
        spacing: Theme.spacing / 2

        Column {
            Layout.preferredWidth: 102 * Theme.zoom
            Layout.leftMargin: Theme.spacing / 2

            Label {
                width: parent.width
                text: root.row.label
                color: root.row.isModified ? Theme.modifiedColor : Theme.textColor
                font.pixelSize: Theme.smallFontSize
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 0.7 * Theme.smallFontSize
                font.weight: root.row.isModified ? Font.Bold : Font.Medium
            }

            Label {
                text: root.row.unit
                visible: text !== ""
                color: Theme.mutedColor
                font.pixelSize: 11 * Theme.zoom
            }

            HoverHandler { id: hoverHandler }
        }

        ValueComboBox {
            objectName: root.objectNamePrefix + root.row.key + " choice"
            accessibleName: root.row.label
            visible: root.isChoice
            model: root.row.choiceLabels
            value: root.row.valueText
            onActivated: index => root.row.submitValue(index, false)
            onVisualFocusChanged: root.controlFocusChanged()
            Layout.fillWidth: true
            Accessible.description: root.row.helpText
        }

        ValueSlider {
            id: slider

            objectName: root.objectNamePrefix + root.row.key + " slider"
            accessibleName: root.row.label
            visible: !root.isChoice
            from: root.row.sliderMinimum
            to: root.row.sliderMaximum
            stepSize: root.row.stepSize
            modelValue: root.row.value
            onMoved: {
                root.row.submitValue(slider.value, slider.pressed);
                // Reset `slider.value` to `modelValue`, in case `submitValue()` rejected the new value.
                slider.syncValue();
            }
            onPressedChanged: root.sliderPressedChanged()
            onVisualFocusChanged: root.controlFocusChanged()
            Layout.fillWidth: true
            Accessible.description: root.row.helpText
        }

        ValueField {
            objectName: root.objectNamePrefix + root.row.key + " field"
            accessibleName: root.row.label
            visible: !root.isChoice
            value: root.row.valueText
            onTextSubmitted: inputText => root.row.submitText(inputText)
            onActiveFocusChanged: root.controlFocusChanged()
            Layout.minimumWidth: Math.min(fitWidth, 110 * Theme.zoom)
        }

        IconButton {
            objectName: root.objectNamePrefix + root.row.key + " reset"
            text: TextFormatter.formatText(qsTr("Reset {setting}"), { setting: root.row.label })
            icon.source: "icons/restart.svg"
            icon.width: 14 * Theme.zoom
            icon.color: Theme.modifiedColor
            implicitHeight: 20 * Theme.zoom
            enabled: root.row.isModified
            opacity: enabled ? 1 : 0
            onClicked: root.row.resetValue()
        }
    }
}
