import QtQuick
import PongLab

Item {
    id: root

    required property ApplicationContext context
    required property ApplicationCommands commands
    // If `hasPresenterWindow` is true, the answer field is on the teacher's screen.
    required property bool hasPresenterWindow
    readonly property real minFontSize: Math.ceil(root.Window.height / 24 * Theme.textScale)
    readonly property bool hasChart: root.context.presentation.isChartVisible
    // While `hasChart` and `chartModel.isExperimentSelected` are true, the chart replaces the court, unless
    // the session has uncommitted changes, such as the overrides of a selected match.
    readonly property bool hasCourt: !root.hasChart || !root.context.chartModel.isExperimentSelected || root.context.document.hasUncommittedSessionChanges
    
    // The side panel has the parameters, or else the code, or else the derivation.
    readonly property bool hasParameters: root.hasCourt && root.commands.showsProjectorParameters
    readonly property bool hasCode: root.hasCourt && !root.hasParameters && root.context.scriptEditor.isOpen
    readonly property bool hasSidePanel: root.hasParameters || root.hasCode || (root.hasCourt && root.commands.court.toggleDerivation.isOn)
    readonly property bool isChartBesideCourt: root.hasChart && root.hasCourt && !root.hasSidePanel && root.width > 1.5 * root.height

    Column {
        id: headerColumn

        width: root.width
        spacing: Theme.spacing

        LessonBanner {
            width: root.width
            lessonController: root.context.lessonController
            title: root.context.document.title
            minFontSize: root.minFontSize
            maxHeight: 0.45 * root.height
        }

        CourtToolBars {
            width: root.width
            shotSetup: root.context.shotSetup
            questionController: root.context.questionController
            isProjectorMode: true
            hasAnswerControls: !root.hasPresenterWindow
        }

        StepControls {
            width: root.width
            volunteerController: root.context.volunteerController
            settingsEditor: root.context.settingsEditor
        }
        ComparisonBar {
            width: root.width
            visible: root.context.presentation.hasComparison && !root.hasParameters
            comparison: root.context.comparison
            presentation: root.context.presentation
            hasCourt: root.context.renderOptions.hasCourt
            hasControls: false
            fontSize: Theme.largeFontSize
        }
    }
    Item {
        id: contentArea

        readonly property real panelWidth: Math.round(Math.min(0.7, (root.hasCode ? 0.56 : 0.43) * Theme.textScale) * contentArea.width)
        readonly property real sideColumnWidth: root.hasSidePanel ? contentArea.panelWidth : root.isChartBesideCourt ? Math.round(0.46 * width) : 0
        readonly property real courtWidth: contentArea.width - contentArea.sideColumnWidth - (contentArea.sideColumnWidth > 0 ? Theme.spacing : 0)


        // Beside the derivation, `toolBar` takes its space from the court alone, which has height to spare.
        readonly property bool isToolBarUnderCourt: root.hasSidePanel && !root.hasCode && !root.hasChart && contentArea.courtWidth >= 450 * Theme.zoom
        readonly property real courtColumnHeight: contentArea.height - (contentArea.isToolBarUnderCourt ? toolBar.height + Theme.spacing : 0)

        anchors.fill: parent
        anchors.topMargin: Math.ceil(headerColumn.height) + Theme.spacing
        anchors.bottomMargin: contentArea.isToolBarUnderCourt ? 0 : toolBar.height + Theme.spacing

        CourtView {
            id: court

            width: contentArea.courtWidth
            height: (root.hasChart && !root.isChartBesideCourt) || challengePane.visible ? Math.round(0.56 * contentArea.courtColumnHeight) : contentArea.courtColumnHeight
            visible: root.hasCourt
            showsDragHandles: pointerTracker.isPointerActive
            renderOptions: root.context.renderOptions
            playback: root.context.playback
            shotSetup: root.context.shotSetup
            questionController: root.context.questionController

            OverridesBar { document: root.context.document; hasButtons: false }
        }

        ChartPane {
            x: root.isChartBesideCourt ? contentArea.width - width : 0
            y: root.isChartBesideCourt || !root.hasCourt ? 0 : court.height + Theme.spacing
            width: root.isChartBesideCourt ? contentArea.sideColumnWidth : contentArea.courtWidth
            height: contentArea.height - y
            visible: root.hasChart
            hasControls: false
            chartModel: root.context.chartModel
            sweepController: root.context.sweepController
        }

        DerivationPanel {
            x: contentArea.width - width
            width: contentArea.panelWidth
            height: contentArea.height
            visible: root.hasSidePanel && !root.hasCode && !root.hasParameters
            renderOptions: root.context.renderOptions
            playback: root.context.playback
            minFontSize: root.minFontSize
            maxFontSize: 1.5 * root.minFontSize
        }

        Flickable {
            x: contentArea.width - width
            width: contentArea.panelWidth
            height: contentArea.height
            contentHeight: parameterColumn.implicitHeight
            visible: root.hasParameters
            clip: true
            interactive: contentHeight > height

            Column {
                id: parameterColumn

                width: contentArea.panelWidth
                spacing: Theme.spacing

                OpponentCard {
                    width: parameterColumn.width
                    settingsEditor: root.context.settingsEditor
                    isVariant: root.context.presentation.hasComparison
                }
                ComparisonBar {
                    width: parameterColumn.width
                    comparison: root.context.comparison
                    presentation: root.context.presentation
                    hasCourt: root.context.renderOptions.hasCourt
                    summaryLineCount: 4
                }
            }
        }
        CodePanel {
            x: contentArea.width - width
            width: contentArea.panelWidth
            height: contentArea.height
            visible: root.hasCode
            hasHeader: false
            scriptEditor: root.context.scriptEditor
            scriptDebugger: root.context.scriptDebugger
            document: root.context.document
            commands: root.commands.code
            fontSize: contentArea.panelWidth / 33
        }

        ChallengePane {
            id: challengePane

            y: court.height + Theme.spacing
            width: contentArea.courtWidth
            height: contentArea.courtColumnHeight - y
            visible: root.context.challengeController.isActive && !root.hasChart
            hasControls: false
            challengeController: root.context.challengeController
            preferences: root.context.preferences
            fontSize: 0.6 * root.minFontSize
        }
    }

    PresenterToolBar {
        id: toolBar

        anchors.bottom: parent.bottom
        width: contentArea.isToolBarUnderCourt ? contentArea.courtWidth : root.width
        context: root.context
        commands: root.commands
    }

    // The drag handles are drawn only while the pointer is in use. `HoverHandler` and `PointHandler` are
    // passive, so the items below still receive pointer and touch
    // events.
    Item {
        id: pointerTracker

        property point lastPosition: Qt.point(-1, -1)
        property bool isPointerActive: false

        function handlePointerActivity(): void {
            pointerTracker.isPointerActive = true;
            idleTimer.restart();
        }

        anchors.fill: parent

        HoverHandler {
            id: hoverHandler

            onPointChanged: {
                const position = hoverHandler.point.position;
                if (hoverHandler.hovered && pointerTracker.lastPosition.x >= 0 && (position.x !== pointerTracker.lastPosition.x || position.y !== pointerTracker.lastPosition.y))
                    pointerTracker.handlePointerActivity();
                pointerTracker.lastPosition = position;
            }
        }

        PointHandler {
            id: touchHandler

            onActiveChanged: if (touchHandler.active) pointerTracker.handlePointerActivity()
        }
    }

    Timer {
        id: idleTimer

        interval: 4000
        onTriggered: pointerTracker.isPointerActive = false
    }
}
