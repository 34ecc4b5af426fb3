import QtQuick
import QtQuick.Controls
import PongLab

// Edits `answers.draftText`. While it is visible, a letter or a digit goes to it even without the focus.
TextField {
    id: root

    required property AnswerController answers
    required property bool isProjectorMode

    objectName: "answerField"
    text: root.answers.draftText
    placeholderText: root.answers.placeholderText
    color: root.answers.hasDraftError ? Theme.errorColor : Theme.textColor
    Accessible.name: qsTr("An answer, with a name if you like")
    Accessible.description: root.answers.draftStatus
    Component.onCompleted: KeyboardController.setAnswerFieldVisible(root, root.visible)
    onVisibleChanged: {
        root.focus = false;
        KeyboardController.setAnswerFieldVisible(root, root.visible);
    }
    onTextEdited: root.answers.draftText = root.text
    onAccepted: root.answers.submitDraft()
    Keys.onPressed: event => {
        // A presentation remote sends "." to blank the screen. On X11, a text field would consume Ctrl+E.
        const isBlankKey = root.isProjectorMode && root.text === "" && event.text === ".";
        const isEditorKey = event.key === Qt.Key_E && event.modifiers === Qt.ControlModifier;
        event.accepted = (isBlankKey || isEditorKey) && KeyboardController.dispatchKeyPress(event.key, event.modifiers, event.nativeScanCode, event.isAutoRepeat);
    }
    Keys.onEscapePressed: {
        root.answers.draftText = "";
        root.focus = false;
    }
}
