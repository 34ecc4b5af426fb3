import QtQuick
import QtQuick.Controls
import PongLab

// An `Action` whose shortcuts come from `KeyboardController.shortcutPressed`, so that game input takes
// priority over them.
Action {
    id: root

    // `primaryShortcut` and `alternateShortcuts` trigger the command. Menus display only `shortcutLabel`.
    property string primaryShortcut: ""
    property list<string> alternateShortcuts
    readonly property string shortcutLabel: ApplicationEnvironment.isShortcutAvailable(root.primaryShortcut) ? root.primaryShortcut : ""
    property bool allowsAutoRepeat: false
    property bool preservesTextFocus: false

    readonly property Connections shortcutListener: Connections {
        function onShortcutPressed(pressedShortcut: string, isAutoRepeat: bool): void {
            if (pressedShortcut === "" || (pressedShortcut !== root.primaryShortcut && !Array.from(root.alternateShortcuts).includes(pressedShortcut)))
                return;
            // A disabled command and an ignored repeat also keep their key from the browser.
            KeyboardController.markShortcutHandled();
            if (root.allowsAutoRepeat || !isAutoRepeat)
                root.trigger();
        }

        target: KeyboardController
    }

    onTriggered: root.preservesTextFocus ? KeyboardController.clearSingleLineFieldFocus() : KeyboardController.clearFieldFocus()
}
