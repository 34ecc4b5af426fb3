import QtQuick

// `checked` stays bound to `isOn`, so the `onTriggered` handler must update the source of `isOn`.
Command {
    id: root

    required property bool isOn

    checkable: true
    checked: root.isOn
    onTriggered: root.checked = Qt.binding(() => root.isOn)
}
