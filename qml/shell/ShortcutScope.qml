import QtQuick
import PongLab

// Passes the keys that no control has handled to the game, and then to each `Command`.
FocusScope {
    id: root

    required property InputController inputController

    focus: true
    // A browser also acts on a key that is not accepted.
    Keys.onPressed: event => event.accepted = root.inputController.handleKeyPress(event.key, event.modifiers, event.nativeScanCode, event.isAutoRepeat)
        || KeyboardController.dispatchKeyPress(event.key, event.modifiers, event.nativeScanCode, event.isAutoRepeat)
    Keys.onReleased: event => root.inputController.handleKeyRelease(event.key, event.nativeScanCode, event.isAutoRepeat)
}
