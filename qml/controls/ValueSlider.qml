import QtQuick
import QtQuick.Controls

Slider {
    id: root

    required property string accessibleName
    // `Slider` clamps `value` to its current range, so `modelValue` is reapplied whenever the range changes.
    required property real modelValue

    function syncValue(): void {
        root.value = root.modelValue;
    }

    Accessible.name: root.accessibleName
    onModelValueChanged: root.syncValue()
    onFromChanged: root.syncValue()
    onToChanged: root.syncValue()
    Component.onCompleted: root.syncValue()
}
