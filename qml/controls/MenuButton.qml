import QtQuick
import QtQuick.Controls

// A `Button` that recreates `menuInstance` from `menu` on every click, because a `Repeater` update would
// corrupt the item order of an existing menu.
Button {
    id: root

    required property Component menu
    property Menu menuInstance: null

    flat: true
    onClicked: {
        if (root.menuInstance)
            root.menuInstance.destroy();
        root.menuInstance = root.menu.createObject(root) as Menu;
        root.menuInstance.y = root.height;
        root.menuInstance.open();
    }
}
