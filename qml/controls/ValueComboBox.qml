import QtQuick
import QtQuick.Controls

// `displayText` stays bound to `value`, so the `onActivated` handler must update the source of `value`.
ComboBox {
    id: root

    required property string accessibleName
    required property string value

    function syncCurrentIndex(): void {
        root.currentIndex = root.find(root.value);
    }

    displayText: root.value
    Accessible.name: root.accessibleName
    onValueChanged: root.syncCurrentIndex()
    onCountChanged: root.syncCurrentIndex()
    onPressedChanged: root.syncCurrentIndex()
    onVisualFocusChanged: root.syncCurrentIndex()
}
