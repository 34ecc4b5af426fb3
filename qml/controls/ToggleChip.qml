import QtQuick
import QtQuick.Controls
import PongLab

// `checked` stays bound to `isOn`, so the `onClicked` handler must update the source of `isOn`.
Button {
    id: root

    required property bool isOn

    checkable: true
    checked: root.isOn
    highlighted: root.isOn
    implicitHeight: Theme.fieldHeight
    horizontalPadding: Theme.spacing * 0.8
    font.pixelSize: Theme.smallFontSize
    font.weight: Font.Medium
    onToggled: root.checked = Qt.binding(() => root.isOn)
}
