import QtQuick
import QtQuick.Controls.Fusion as Fusion

Fusion.TextArea {
    id: root

    function showContextMenu(x: real, y: real): void {
        root.forceActiveFocus();
        (menuComponent.createObject(root, { editor: root, x: x, y: y }) as TextEditMenu).open();
    }

    textFormat: TextEdit.PlainText
    wrapMode: TextEdit.Wrap
    selectByMouse: true
    onPressed: event => {
        if (event.button === Qt.RightButton)
            root.showContextMenu(event.x, event.y);
    }

    background: Outline { isFocused: root.activeFocus }

    TapHandler {
        id: touchHandler

        acceptedDevices: PointerDevice.TouchScreen
        onLongPressed: root.showContextMenu(touchHandler.point.position.x, touchHandler.point.position.y)
    }

    Component { id: menuComponent; TextEditMenu {} }
}
