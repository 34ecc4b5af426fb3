pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import PongLab

T.SpinBox {
    id: root

    component StepIndicator: Label {
        required property bool isPressed

        width: Theme.fieldHeight
        height: root.height
        horizontalAlignment: Text.AlignHCenter
        color: !enabled ? Theme.borderColor : isPressed ? Theme.accentColor : Theme.textColor
        font.pixelSize: Theme.largeFontSize
    }

    editable: true
    focusPolicy: Qt.TabFocus
    implicitWidth: 2 * Theme.fieldHeight + (14 + 8 * Math.max(3, String(root.to).length)) * Theme.zoom
    implicitHeight: Theme.fieldHeight
    horizontalPadding: Theme.fieldHeight
    textFromValue: value => String(value)
    valueFromText: text => IntegerParser.parseFieldText(text, root.Accessible.name, root.from, root.to, root.value)

    background: Outline { isFocused: root.activeFocus }
    down.indicator: StepIndicator { text: "−"; isPressed: root.down.pressed }
    up.indicator: StepIndicator { text: "+"; isPressed: root.up.pressed; x: root.width - width }

    contentItem: TextInput {
        readonly property int rejectionCount: IntegerParser.rejectionCount

        text: root.displayText
        font: root.font
        color: Theme.textColor
        selectionColor: Theme.accentColor
        selectedTextColor: Theme.cardColor
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        selectByMouse: false
        inputMethodHints: Qt.ImhDigitsOnly
        onActiveFocusChanged: activeFocus ? selectAll() : deselect()
        // Rejected input leaves `value` unchanged, so `text` must be rebound to `displayText` explicitly.
        onRejectionCountChanged: text = Qt.binding(() => root.displayText)
        // Clearing `root.focus` commits `text` to `value` and re-enables shortcuts.
        onAccepted: root.focus = false
    }
}
