pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import PongLab

// The script editor. Undo and redo use the history of `document` instead of the history of `textArea`.
Item {
    id: root

    required property ScriptEditorModel scriptEditor
    required property ScriptDebugger scriptDebugger
    required property DocumentController document
    required property int fontSize
    // While `isSyncingText` is true, `textArea.onTextChanged` does not call `applyTextEdit()`. The flag is
    // set during initialization and programmatic text changes.
    property bool isSyncingText: true
    property string lastText: ""

    function syncText(): void {
        if (textArea.text === root.scriptEditor.text)
            return;
        const cursorPosition = LuaEditingService.findChangeEndIndex(textArea.text, root.scriptEditor.text);
        root.isSyncingText = true;
        textArea.text = root.scriptEditor.text;
        textArea.cursorPosition = textArea.activeFocus ? cursorPosition : 0;
        root.isSyncingText = false;
    }

    function focusEditor(): void {
        textArea.forceActiveFocus();
    }

    function getTextBeforeCursor(): string {
        return textArea.getText(Math.max(0, textArea.selectionStart - 1000), textArea.selectionStart);
    }

    // Replaces the selection and the preceding `characterCount` characters with `text`, and reports the
    // replacement in a single `applyTextEdit()` call.
    function replaceTextBeforeCursor(characterCount: int, text: string): void {
        root.isSyncingText = true;
        textArea.remove(textArea.selectionStart - characterCount, textArea.selectionEnd);
        textArea.insert(textArea.cursorPosition, text);
        root.isSyncingText = false;
        completionList.names = [];
        root.scriptEditor.applyTextEdit(textArea.text);
    }

    function insertCompletion(name: string): void {
        root.replaceTextBeforeCursor(LuaEditingService.getCompletionPrefix(root.getTextBeforeCursor()).length, name);
    }

    clip: true
    Component.onCompleted: {
        root.syncText();
        root.isSyncingText = false;
    }

    Connections {
        function onTextChanged(): void { root.syncText(); }

        target: root.scriptEditor
    }

    Connections {
        function onDebugStateChanged(): void {
            const lineRect = marginsItem.getLineRect(root.scriptDebugger.currentLine);
            if (root.scriptDebugger.currentLine > 0)
                flickable.contentY = Math.min(lineRect.top, Math.max(flickable.contentY, lineRect.bottom + 2 * textArea.topPadding - flickable.height));
        }

        target: root.scriptDebugger
    }

    EditorMarginsItem {
        id: marginsItem

        objectName: "editorMargins"
        anchors.fill: parent
        scriptDebugger: root.scriptDebugger
        textDocument: textArea.textDocument
        textRect: Qt.rect(textArea.leftPadding, textArea.topPadding - flickable.contentY, textArea.width - textArea.leftPadding - textArea.rightPadding, textArea.contentHeight)
        fontSize: root.fontSize
        colorScheme: Theme.colorScheme
    }

    Flickable {
        id: flickable

        anchors.fill: parent
        contentHeight: textArea.height
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: ScrollBar {}

        TextArea {
            id: textArea

            objectName: "codeTextArea"
            width: flickable.width
            height: Math.max(flickable.height, textArea.implicitHeight)
            topPadding: Theme.spacing / 2
            leftPadding: (textArea.text.split("\n").length > 999 ? 3.6 : 2.7) * root.fontSize
            rightPadding: Math.min(9 * root.fontSize, 0.3 * root.width)
            font.family: "DejaVu Sans Mono"
            font.pixelSize: root.fontSize
            tabStopDistance: 1.2 * root.fontSize
            inputMethodHints: Qt.ImhNoAutoUppercase | Qt.ImhNoPredictiveText
            placeholderText: qsTr("Type here, such as: aim = ball.y")
            background: null
            Accessible.name: qsTr("Script")
            onTextChanged: {
                // Syntax highlighting also emits `textChanged`, although `textArea.text` still equals
                // `lastText`.
                if (textArea.text === root.lastText)
                    return;
                root.lastText = textArea.text;
                if (!root.isSyncingText) {
                    root.scriptEditor.applyTextEdit(textArea.text);
                    completionList.names = LuaEditingService.findCompletions(root.getTextBeforeCursor());
                }
            }
            onCursorRectangleChanged: {
                const cursorRect = textArea.cursorRectangle;
                flickable.contentY = Math.max(0, Math.min(cursorRect.top - textArea.topPadding, Math.max(flickable.contentY, cursorRect.bottom + textArea.topPadding - flickable.height)));
            }
            onCursorPositionChanged: if (completionList.visible) completionList.names = LuaEditingService.findCompletions(root.getTextBeforeCursor())
            onActiveFocusChanged: completionList.names = []
            onVisibleChanged: textArea.focus = false

            Keys.onPressed: event => {
                event.accepted = true;
                if (event.matches(StandardKey.Undo))
                    root.document.undoAction();
                else if (event.matches(StandardKey.Redo) || (event.key === Qt.Key_Y && event.modifiers === Qt.ControlModifier))
                    root.document.redoAction();
                else
                    event.accepted = false;
            }
            Keys.onTabPressed: completionList.visible ? root.insertCompletion(completionList.currentName) : root.replaceTextBeforeCursor(0, "  ")
            Keys.onReturnPressed: {
                const textBeforeCursor = root.getTextBeforeCursor();
                if (completionList.visible && completionList.hasNavigated)
                    root.insertCompletion(completionList.currentName);
                else
                    root.replaceTextBeforeCursor(textBeforeCursor.length - textBeforeCursor.lastIndexOf("\n") - 1, LuaEditingService.buildAutoIndentedText(textBeforeCursor));
            }
            Keys.onEscapePressed: completionList.visible ? completionList.names = [] : textArea.focus = false
            Keys.onUpPressed: event => completionList.visible ? completionList.moveSelection(-1) : event.accepted = false
            Keys.onDownPressed: event => completionList.visible ? completionList.moveSelection(1) : event.accepted = false

            // `completionList` is a child of `textArea`, because a click outside `textArea` would clear the
            // editor's focus.
            CompletionList {
                id: completionList

                readonly property bool fitsBelow: textArea.cursorRectangle.bottom + completionList.height < flickable.contentY + flickable.height

                x: Math.max(0, Math.min(textArea.cursorRectangle.x - 2 * root.fontSize, textArea.width - completionList.width))
                y: completionList.fitsBelow ? textArea.cursorRectangle.bottom + 2 : Math.max(flickable.contentY, textArea.cursorRectangle.top - completionList.height)
                width: Math.min(textArea.width, 30 * root.fontSize)
                fontSize: root.fontSize
                onCompletionSelected: name => root.insertCompletion(name)
            }
        }
    }

    Rectangle {
        anchors.fill: parent
        color: "transparent"
        border.color: textArea.activeFocus ? Theme.accentColor : Theme.borderColor
    }
}
