pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

Pane {
    id: root

    required property ScriptEditorModel scriptEditor
    required property ScriptDebugger scriptDebugger
    required property DocumentController document
    required property CodeCommands commands
    required property int fontSize
    property bool hasHeader: true

    padding: Theme.spacing

    Connections {
        function onEditorFocusRequested(): void {
            if (root.visible)
                codeEditor.focusEditor();
        }

        target: root.commands
    }

    RowLayout {
        id: headerRow

        width: parent.width
        height: visible ? Theme.controlHeight : 0
        visible: root.hasHeader
        spacing: Theme.spacing / 2

        ValueComboBox {
            id: sideComboBox

            readonly property list<string> sideLabels: [qsTr("Left paddle"), qsTr("Right paddle")]

            objectName: "codeSideComboBox"
            accessibleName: qsTr("Whose script")
            model: sideComboBox.sideLabels
            value: sideComboBox.sideLabels[root.scriptEditor.isLeftSide ? 0 : 1]
            onActivated: index => root.scriptEditor.isLeftSide = index === 0
            Layout.preferredWidth: 120 * Theme.zoom
        }

        MenuButton {
            objectName: "examplesButton"
            text: qsTr("Start from…")

            menu: Menu {
                Repeater {
                    model: root.scriptEditor.exampleLabels

                    MenuItem {
                        required property int index
                        required property string modelData

                        objectName: "exampleMenuItem " + index
                        text: modelData
                        onTriggered: root.scriptEditor.loadExample(index)
                    }
                }
            }
        }

        Item { Layout.fillWidth: true }
        Button { objectName: "tournamentButton"; action: root.commands.openTournament; flat: true }
        IconButton { text: qsTr("Hide the code"); icon.source: "icons/close.svg"; onClicked: root.scriptEditor.isOpen = false }
    }

    CodeEditor {
        id: codeEditor

        anchors.fill: parent
        anchors.topMargin: headerRow.visible ? headerRow.height + Theme.spacing / 2 : 0
        anchors.bottomMargin: footerColumn.height + Theme.spacing / 2
        scriptEditor: root.scriptEditor
        scriptDebugger: root.scriptDebugger
        document: root.document
        fontSize: root.fontSize
    }

    Column {
        id: footerColumn

        anchors.bottom: parent.bottom
        width: parent.width
        spacing: Theme.spacing / 2

        Label {
            objectName: "codeMessageLabel"
            width: parent.width
            text: root.scriptEditor.statusMessage
            visible: text !== ""
            color: root.scriptEditor.hasError ? Theme.errorColor : Theme.mutedColor
            font.pixelSize: root.fontSize
            font.weight: root.scriptEditor.hasError ? Font.Medium : Font.Normal
            wrapMode: Text.Wrap
            maximumLineCount: 4
            Accessible.role: Accessible.AlertMessage
        }

        Label {
            objectName: "printedOutputLabel"
            width: parent.width
            text: root.scriptDebugger.printedOutput
            visible: text !== ""
            font.family: "DejaVu Sans Mono"
            font.pixelSize: root.fontSize - 1
            Accessible.name: qsTr("Printed")
        }

        Flow {
            width: parent.width
            spacing: Theme.spacing / 2

            Repeater {
                model: root.scriptDebugger.variables.length

                Label {
                    id: variableLabel

                    required property int index
                    readonly property bool isChanged: Array.from(root.scriptDebugger.changedVariables).includes(variableLabel.text)

                    objectName: (variableLabel.isChanged ? "changedVariableLabel " : "variableLabel ") + variableLabel.text
                    text: root.scriptDebugger.variables[variableLabel.index] ?? ""
                    leftPadding: Theme.spacing / 2
                    rightPadding: Theme.spacing / 2
                    color: variableLabel.isChanged ? Theme.cardColor : Theme.textColor
                    font.pixelSize: root.fontSize - 1
                    font.weight: variableLabel.isChanged ? Font.Bold : Font.Normal

                    background: Rectangle { color: variableLabel.isChanged ? Theme.modifiedColor : Theme.pageColor; radius: Theme.spacing / 2 }
                }
            }
        }

        RowLayout {
            width: parent.width
            spacing: Theme.spacing / 2

            IconButton { objectName: "previousLineButton"; action: root.commands.stepToPreviousLine; flat: false }
            Button { objectName: "nextLineButton"; action: root.commands.stepToNextLine }
            Button { objectName: "stopDebuggingButton"; text: qsTr("Stop"); opacity: enabled ? 1 : 0; enabled: root.scriptDebugger.tracePosition > 0; onClicked: root.scriptDebugger.setTracePosition(0) }

            Label {
                objectName: "invocationTitleLabel"
                text: root.scriptDebugger.tracePosition > 0 ? TextFormatter.formatText(qsTr("Lines run: {number} of {count}"), { number: root.scriptDebugger.tracePosition, count: root.scriptDebugger.stepCount }) : root.scriptEditor.invocationTitle
                color: Theme.mutedColor
                horizontalAlignment: Text.AlignRight
                Layout.fillWidth: true
                Layout.preferredWidth: 1
            }
        }
    }
}
