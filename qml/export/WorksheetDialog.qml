import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

BaseDialog {
    id: root

    required property WorksheetController worksheetController
    property int requestedPageIndex: 0
    readonly property int currentPageIndex: Math.min(root.requestedPageIndex, root.worksheetController.pageCount - 1)

    function setMinBounceCount(count: int): void {
        root.worksheetController.maxBounces = Math.max(root.worksheetController.maxBounces, count);
        root.worksheetController.minBounces = count;
    }

    title: qsTr("Worksheet")
    acceptText: qsTr("Save PDF…")
    alternateText: ApplicationEnvironment.isBrowser ? "" : qsTr("Print…")
    staysOpenOnAccept: true
    onAccepted: root.worksheetController.saveWorksheet()
    onAlternateButtonClicked: root.worksheetController.printWorksheet()

    Connections {
        function onExportStarted(): void {
            root.close();
        }

        target: root.worksheetController
    }

    RowLayout {
        anchors.fill: parent
        spacing: 2 * Theme.spacing

        ColumnLayout {
            spacing: Theme.spacing / 2

            PagePreviewItem {
                id: preview

                objectName: "pagePreview"
                worksheetController: root.worksheetController
                pageIndex: root.currentPageIndex
                Layout.preferredHeight: Math.round(root.parent.height - 200 * Theme.zoom)
                Layout.preferredWidth: Math.round(preview.Layout.preferredHeight * (root.worksheetController.usesLetterPaper ? 8.5 / 11 : 210 / 297))
                Accessible.name: qsTr("Preview")

                Rectangle { anchors.fill: parent; color: "transparent"; border.color: Theme.borderColor }
            }

            RowLayout {
                Layout.alignment: Qt.AlignHCenter

                IconButton { text: qsTr("Previous page"); icon.source: "icons/step-back.svg"; enabled: root.currentPageIndex > 0; onClicked: root.requestedPageIndex = root.currentPageIndex - 1 }
                Label { objectName: "pageNumberLabel"; text: TextFormatter.formatText(qsTr("Page {page} of {count}"), { page: root.currentPageIndex + 1, count: root.worksheetController.pageCount }) }
                IconButton { objectName: "nextPageButton"; text: qsTr("Next page"); icon.source: "icons/step-forward.svg"; enabled: root.currentPageIndex + 1 < root.worksheetController.pageCount; onClicked: root.requestedPageIndex = root.currentPageIndex + 1 }
            }
        }

        GridLayout {
            columns: 2
            columnSpacing: Theme.spacing
            rowSpacing: Theme.spacing
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: 380 * Theme.zoom

            Label { text: qsTr("Problems"); Layout.fillWidth: true }
            SpinBox { objectName: "problemCountField"; from: 1; to: root.worksheetController.maxProblemCount; value: root.worksheetController.problemCount; onValueModified: root.worksheetController.problemCount = value; Accessible.name: qsTr("Problems"); Layout.alignment: Qt.AlignRight }
            Label { text: qsTr("Bounces, first problem") }
            SpinBox { to: 12; value: root.worksheetController.minBounces; onValueModified: root.setMinBounceCount(value); Accessible.name: qsTr("Bounces, first problem"); Layout.alignment: Qt.AlignRight }
            Label { text: qsTr("Bounces, last problem") }
            SpinBox { from: root.worksheetController.minBounces; to: 12; value: root.worksheetController.maxBounces; onValueModified: root.worksheetController.maxBounces = value; Accessible.name: qsTr("Bounces, last problem"); Layout.alignment: Qt.AlignRight }

            Label { text: qsTr("“Find the mistake” problems") }
            SpinBox { objectName: "mistakeCountField"; to: root.worksheetController.maxProblemCount; value: root.worksheetController.mistakeCount; onValueModified: root.worksheetController.mistakeCount = value; Accessible.name: qsTr("“Find the mistake” problems"); Layout.alignment: Qt.AlignRight }

            Label { text: qsTr("Method") }

            ValueComboBox {
                objectName: "worksheetMethodComboBox"
                accessibleName: qsTr("Method")
                model: root.worksheetController.methodLabels
                value: root.worksheetController.methodLabels[root.worksheetController.methodIndex]
                onActivated: index => root.worksheetController.methodIndex = index
                Layout.fillWidth: true
            }

            Label { text: qsTr("Lines to fill in") }

            ValueComboBox {
                id: scaffoldingComboBox

                readonly property list<string> levelLabels: [qsTr("At first"), qsTr("Throughout"), qsTr("None, and no example")]

                objectName: "scaffoldingComboBox"
                accessibleName: qsTr("Lines to fill in")
                model: scaffoldingComboBox.levelLabels
                value: scaffoldingComboBox.levelLabels[root.worksheetController.scaffoldingIndex]
                onActivated: index => root.worksheetController.scaffoldingIndex = index
                Layout.fillWidth: true
            }

            ToggleChip { objectName: "fractionsChip"; text: qsTr("Fractions"); isOn: root.worksheetController.usesFractions; onClicked: root.worksheetController.usesFractions = !root.worksheetController.usesFractions; Layout.fillWidth: true }
            ToggleChip { objectName: "worksheetGridChip"; text: qsTr("Grid"); isOn: root.worksheetController.showsGrid; onClicked: root.worksheetController.showsGrid = !root.worksheetController.showsGrid; Layout.fillWidth: true }

            Label { text: qsTr("Answer key") }

            ValueComboBox {
                id: answerKeyComboBox

                readonly property var modes: [AnswerKeyMode.Appended, AnswerKeyMode.Omitted, AnswerKeyMode.KeyOnly]
                readonly property list<string> modeLabels: [qsTr("After the problems"), qsTr("Left out"), qsTr("On its own")]

                objectName: "answerKeyComboBox"
                accessibleName: qsTr("Answer key")
                model: answerKeyComboBox.modeLabels
                value: answerKeyComboBox.modeLabels[answerKeyComboBox.modes.indexOf(root.worksheetController.answerKeyMode)]
                onActivated: index => root.worksheetController.answerKeyMode = answerKeyComboBox.modes[index]
                Layout.fillWidth: true
            }

            Label { text: qsTr("Paper") }

            ValueComboBox {
                accessibleName: qsTr("Paper")
                model: [qsTr("A4"), qsTr("Letter")]
                value: root.worksheetController.usesLetterPaper ? qsTr("Letter") : qsTr("A4")
                onActivated: index => root.worksheetController.usesLetterPaper = index === 1
                Layout.fillWidth: true
            }

            ToggleChip {
                objectName: "includeCurrentShotChip"
                text: qsTr("Add the shot that is on the court")
                enabled: root.worksheetController.hasCurrentShot
                isOn: root.worksheetController.includesCurrentShot
                onClicked: {
                    root.worksheetController.includesCurrentShot = !root.worksheetController.includesCurrentShot;
                    root.requestedPageIndex = root.worksheetController.lastProblemPageIndex;
                }
                Layout.columnSpan: 2
                Layout.fillWidth: true
            }

            ToggleChip {
                objectName: "includeLessonShotsChip"
                text: TextFormatter.formatText(qsTr("Add the shots of this lesson ({count})"), { count: root.worksheetController.lessonShotCount })
                enabled: root.worksheetController.lessonShotCount > 0
                isOn: root.worksheetController.includesLessonShots
                onClicked: {
                    root.worksheetController.includesLessonShots = !root.worksheetController.includesLessonShots;
                    root.requestedPageIndex = root.worksheetController.lastProblemPageIndex;
                }
                Layout.columnSpan: 2
                Layout.fillWidth: true
            }

            Button {
                objectName: "nextSeedButton"
                text: qsTr("Other numbers")
                ToolTip.text: qsTr("The next seed. It is printed at the foot, and the same seed always gives the same sheet.")
                onClicked: root.worksheetController.seedOffset += 1
                Layout.columnSpan: 2
                Layout.fillWidth: true
            }

            Button {
                objectName: "openProblemButton"
                text: qsTr("Go through problem")
                ToolTip.text: qsTr("Puts it on the court, with its answer hidden.")
                onClicked: {
                    if (!root.commitFocusedField())
                        return;
                    root.close();
                    root.worksheetController.openProblem(problemNumberField.value);
                }
                Layout.fillWidth: true
                Layout.topMargin: 2 * Theme.spacing
            }

            SpinBox { id: problemNumberField; from: 1; to: root.worksheetController.totalProblemCount; Accessible.name: qsTr("Problem to go through"); Layout.alignment: Qt.AlignRight; Layout.topMargin: 2 * Theme.spacing }
        }
    }
}
