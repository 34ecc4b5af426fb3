pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

Item {
    id: root

    required property StepEditor stepEditor
    required property DocumentController document
    required property LessonCommands commands

    function focusTextInput(): void {
        textInput.focusAndSelectText();
    }

    implicitHeight: column.implicitHeight

    ColumnLayout {
        id: column

        width: parent.width
        spacing: Theme.spacing * 0.75

        CharacterCountTextArea {
            id: textInput

            objectName: "stepText"
            accessibleName: qsTr("What the class reads")
            placeholderText: qsTr("What should the class read?")
            value: root.stepEditor.text
            maxLength: root.document.maxTextLength
            onTextEdited: root.stepEditor.setText(textInput.inputText)
            onEditorFocusChanged: root.document.endDrag()
            Layout.fillWidth: true
            Layout.preferredHeight: 84 * Theme.zoom
        }

        CharacterCountTextArea {
            id: notesInput

            objectName: "stepNotes"
            accessibleName: qsTr("Your notes")
            placeholderText: qsTr("Your notes, which stay off the projector")
            value: root.stepEditor.notes
            maxLength: root.document.maxTextLength
            onTextEdited: root.stepEditor.setNotes(notesInput.inputText)
            onEditorFocusChanged: root.document.endDrag()
            Layout.fillWidth: true
            Layout.preferredHeight: 48 * Theme.zoom
        }

        Grid {
            id: kindGrid

            columns: 2
            spacing: Theme.spacing / 2
            Layout.fillWidth: true

            Repeater {
                model: root.stepEditor.kindLabels

                ToggleChip {
                    required property int index
                    required property string modelData

                    objectName: "stepKindChip " + modelData
                    text: modelData
                    width: (column.width - kindGrid.spacing) / 2
                    isOn: root.stepEditor.kindIndex === index
                    onClicked: {
                        root.stepEditor.selectStepKind(index);
                        if (root.stepEditor.hasQuestion)
                            root.commands.questionDialogRequested();
                    }
                }
            }

            Button {
                objectName: "editQuestionButton"
                text: qsTr("Answer and hints…")
                width: (column.width - kindGrid.spacing) / 2
                height: Theme.fieldHeight
                font.pixelSize: Theme.smallFontSize
                visible: root.stepEditor.hasQuestion
                onClicked: root.commands.questionDialogRequested()
            }
        }

        RowLayout {
            spacing: Theme.spacing / 2

            ValueComboBox {
                objectName: "stepOptionComboBox"
                accessibleName: root.stepEditor.kindLabels[root.stepEditor.kindIndex]
                enabled: root.stepEditor.optionLabels.length > 0
                opacity: enabled ? 1 : 0
                model: root.stepEditor.optionLabels
                value: root.stepEditor.optionLabels[root.stepEditor.optionIndex] ?? ""
                onActivated: index => root.stepEditor.selectStepOption(index)
                Layout.fillWidth: true
                Layout.preferredWidth: 1
            }

            MenuButton {
                objectName: "derivationMenuButton"
                text: qsTr("Working")
                ToolTip.text: qsTr("The lines of the working that this step shows")
                flat: false
                implicitHeight: Theme.fieldHeight

                menu: Menu {
                    MenuItem { objectName: "allPartsMenuItem"; text: qsTr("Every line"); onTriggered: root.stepEditor.setDerivationVisible(true) }
                    MenuItem { objectName: "noPartsMenuItem"; text: qsTr("None"); onTriggered: root.stepEditor.setDerivationVisible(false) }
                    MenuSeparator {}

                    Repeater {
                        model: root.stepEditor.getDerivationPartLabels()

                        MenuItem {
                            required property int index
                            required property string modelData

                            objectName: "derivationPartMenuItem " + modelData
                            text: modelData
                            checkable: true
                            checked: root.stepEditor.isDerivationPartVisible(index)
                            onTriggered: root.stepEditor.toggleDerivationPart(index)
                        }
                    }
                }
            }

            MenuButton {
                objectName: "slidersMenuButton"
                text: qsTr("Sliders")
                ToolTip.text: qsTr("Settings to have at hand on this step, also on the projector")
                flat: false
                implicitHeight: Theme.fieldHeight

                menu: Menu {
                    Repeater {
                        model: root.stepEditor.getParameterLabels()

                        MenuItem {
                            required property int index
                            required property string modelData

                            objectName: "sliderMenuItem " + modelData
                            text: modelData
                            checkable: true
                            checked: root.stepEditor.hasSlider(index)
                            onTriggered: root.stepEditor.toggleSlider(index)
                        }
                    }
                }
            }
        }

        RowLayout {
            spacing: Theme.spacing / 2

            Button {
                objectName: "recaptureStepButton"
                action: root.commands.recaptureStep
                highlighted: root.stepEditor.isStale
                ToolTip.text: qsTr("Makes this step open on the tick that is on show.")
                Layout.fillWidth: true
            }

            Button { objectName: "previewStepButton"; action: root.commands.previewStep }
        }
    }
}
