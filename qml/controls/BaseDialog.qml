import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

Dialog {
    id: root

    // The label of the accept button. If `acceptText` is empty, that button is hidden and `rejectText`
    // defaults to "Close".
    property string acceptText: ""
    property string alternateText: ""
    property string rejectText: root.acceptText === "" ? qsTr("Close") : qsTr("Cancel")
    property bool canAccept: true
    property bool isAlternateEnabled: true

    // If `staysOpenOnAccept` is true, the accept and alternate buttons do not close the dialog. Set it if
    // they open a file dialog, so that canceling the file dialog returns to this dialog.
    property bool staysOpenOnAccept: false

    // While `contentHandlesEnter` is true, Enter goes to `focusedItem` instead of accepting or rejecting the
    // dialog.
    property bool contentHandlesEnter: false

    // If `hasDefaultButton` is false, the Enter `Shortcut` is disabled. Set it to false if the dialog opens
    // without a user action, because Enter may then be intended for a text field.
    property bool hasDefaultButton: true
    property int rejectionCountBeforeInput: 0

    readonly property Item focusedItem: root.parent?.Window.activeFocusItem ?? null

    signal alternateButtonClicked

    // Commits the focused text field by clearing its focus. Returns false if `IntegerParser` has rejected any
    // text since the last `KeyboardController.inputEventReceived` signal.
    function commitFocusedField(): bool {
        KeyboardController.clearFieldFocus();
        return IntegerParser.rejectionCount === root.rejectionCountBeforeInput;
    }

    function tryAcceptDialog(): void {
        if (!root.commitFocusedField())
            return;
        if (root.canAccept && root.staysOpenOnAccept)
            root.accepted();
        else if (root.canAccept)
            root.accept();
    }

    parent: Overlay.overlay
    anchors.centerIn: parent
    modal: true
    focus: true
    closePolicy: Popup.CloseOnEscape
    padding: 2 * Theme.spacing
    verticalPadding: Theme.spacing

    Connections {
        function onInputEventReceived(): void {
            root.rejectionCountBeforeInput = IntegerParser.rejectionCount;
        }

        target: KeyboardController
    }

    background: Rectangle {
        color: Theme.cardColor
        border.color: Theme.borderColor
        radius: 1.5 * Theme.spacing
    }

    header: Label {
        text: root.title
        padding: 2 * Theme.spacing
        bottomPadding: Theme.spacing / 2
        font.pixelSize: 17 * Theme.zoom
        font.weight: Font.Bold
    }

    footer: Control {
        padding: 2 * Theme.spacing
        topPadding: Theme.spacing

        contentItem: RowLayout {
            spacing: Theme.spacing

            Button {
                objectName: "dialogAlternateButton"
                text: root.alternateText
                enabled: root.isAlternateEnabled
                visible: text !== ""
                onClicked: {
                    if (!root.commitFocusedField())
                        return;
                    if (!root.staysOpenOnAccept)
                        root.close();
                    root.alternateButtonClicked();
                }
            }

            Item {
                Layout.fillWidth: true

                // This `Shortcut` is disabled while `focusedItem` is an `AbstractButton` or a `ComboBox`,
                // because those controls handle Enter themselves.
                Shortcut {
                    sequences: ["Return", "Enter"]
                    autoRepeat: false
                    enabled: root.opened && root.hasDefaultButton && !root.contentHandlesEnter && !(root.focusedItem as AbstractButton || root.focusedItem as ComboBox)
                    onActivated: root.acceptText === "" ? root.reject() : root.tryAcceptDialog()
                }
            }

            Button {
                objectName: "dialogCancelButton"
                text: root.rejectText
                onClicked: root.reject()
            }

            Button {
                objectName: "dialogAcceptButton"
                text: root.acceptText
                visible: text !== ""
                enabled: root.canAccept
                highlighted: root.hasDefaultButton
                onClicked: root.tryAcceptDialog()
            }
        }
    }

    Overlay.modal: Rectangle { color: "#70000000" }
}
