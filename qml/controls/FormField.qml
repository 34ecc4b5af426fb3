import QtQuick
import QtQuick.Controls

// A `TextField` that emits `valueEdited` on every keystroke. The handler must update the source of `value`.
TextField {
    id: root

    required property string accessibleName
    required property string value

    signal valueEdited(inputText: string)

    text: root.value
    Accessible.name: root.accessibleName
    onTextEdited: root.valueEdited(root.text)
    onActiveFocusChanged: if (root.activeFocus) root.selectAll()
}
