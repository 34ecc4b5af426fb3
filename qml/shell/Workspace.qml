import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

// Each panel has an integer size, because the software renderer leaves a seam at a fractional edge.
PanelSplitView {
    id: root

    required property ApplicationContext context
    required property ApplicationCommands commands
    // If `isPortrait` is true, the side panels are above and below the court, and their sizes are not stored.
    required property bool isPortrait
    readonly property Preferences preferences: root.context.preferences
    // The total width in pixels available to `lessonPanel` and `settingsPanel` when `centerSplitView` has its
    // minimum width.
    readonly property real maxSidePanelsWidth: root.width - 520 * Theme.zoom - 2 * Theme.spacing
    readonly property bool hasCode: root.context.scriptEditor.isOpen && !root.context.lessonController.isEditing
    readonly property int minSettingsWidth: Math.round(310 * Theme.zoom)

    // A lesson step has its own sliders, and the settings panel has every parameter.
    readonly property bool hasOpponentCard: !settingsPanel.visible && !root.hasCode && (root.context.lessonController.isEditing ? root.context.presentation.hasComparison : root.context.lessonController.stepNumber === 0 || root.context.presentation.hasUserComparison)
    readonly property bool hasChart: root.commands.toggleCharts.isOn

    orientation: root.isPortrait ? Qt.Vertical : Qt.Horizontal
    onResizingChanged: {
        if (!root.resizing && !root.isPortrait) {
            if (root.hasCode)
                root.preferences.codeWidth = lessonPanel.width / Theme.zoom;
            else
                root.preferences.lessonWidth = lessonPanel.width / Theme.zoom;
            if (settingsPanel.visible)
                root.preferences.settingsWidth = settingsPanel.width / Theme.zoom;
        }
    }

    Item {
        id: lessonPanel

        readonly property real cardWidth: root.isPortrait && (derivationPanel.visible || root.hasCode) ? Math.round(0.42 * lessonPanel.width) : lessonPanel.width

        SplitView.preferredHeight: Math.round(0.28 * root.height)
        SplitView.minimumHeight: Math.round(Math.max(220 * Theme.zoom, lessonEditorCard.visible ? lessonEditorCard.height : 0))
        SplitView.preferredWidth: Math.round((root.hasCode ? root.preferences.codeWidth : root.preferences.lessonWidth) * Theme.zoom)
        SplitView.minimumWidth: Math.round(280 * Theme.zoom)
        SplitView.maximumWidth: Math.round(root.maxSidePanelsWidth - (settingsPanel.visible ? root.minSettingsWidth : 0))

        LessonCard {
            id: lessonCard

            width: lessonPanel.cardWidth
            visible: !root.context.lessonController.isEditing
            lessonController: root.context.lessonController
            title: root.context.document.title
            commands: root.commands.lesson
            preferences: root.preferences
            maxTextHeight: root.isPortrait ? lessonPanel.height - 130 * Theme.zoom : root.hasCode ? 0.2 * lessonPanel.height : derivationPanel.visible ? 0.42 * lessonPanel.height : lessonPanel.height - 150 * Theme.zoom
            minLineCount: root.hasCode ? 3 : 5
        }

        LessonEditorCard {
            id: lessonEditorCard

            width: lessonPanel.cardWidth
            visible: root.context.lessonController.isEditing
            lessonController: root.context.lessonController
            stepEditor: root.context.stepEditor
            hasCourt: root.context.renderOptions.hasCourt
            document: root.context.document
            commands: root.commands.lesson
        }

        DerivationPanel {
            id: derivationPanel

            anchors.fill: parent
            anchors.leftMargin: root.isPortrait ? lessonPanel.cardWidth + Theme.spacing : 0
            anchors.topMargin: root.isPortrait ? 0 : (lessonCard.visible ? lessonCard.height : lessonEditorCard.height) + Theme.spacing
            visible: root.commands.court.toggleDerivation.isOn && !root.hasCode
            renderOptions: root.context.renderOptions
            playback: root.context.playback
            hideCommand: root.commands.court.toggleDerivation
            minFontSize: (root.context.questionController.isSolutionOpen ? 14 : 11) * Theme.zoom * Theme.textScale
            maxFontSize: 15 * Theme.zoom * Theme.textScale
        }

        CodePanel {
            anchors.fill: derivationPanel
            visible: root.hasCode
            scriptEditor: root.context.scriptEditor
            scriptDebugger: root.context.scriptDebugger
            document: root.context.document
            commands: root.commands.code
            fontSize: 13 * Theme.zoom * Theme.textScale
        }
    }

    PanelSplitView {
        id: centerSplitView

        orientation: Qt.Vertical
        onResizingChanged: {
            if (!centerSplitView.resizing && root.hasChart && !root.context.chartModel.isExperimentSelected)
                root.preferences.chartsHeight = chartPane.height / Theme.zoom;
        }
        SplitView.fillWidth: true
        SplitView.fillHeight: true
        SplitView.minimumHeight: Math.round(420 * Theme.zoom)
        SplitView.minimumWidth: Math.round(520 * Theme.zoom)

        CourtPane {
            context: root.context
            commands: root.commands
            SplitView.fillHeight: true
            SplitView.minimumHeight: Math.round(260 * Theme.zoom)
        }

        ChallengePane {
            visible: root.context.challengeController.isActive && !root.hasChart
            challengeController: root.context.challengeController
            preferences: root.preferences
            fontSize: 14 * Theme.zoom
            SplitView.preferredHeight: Math.round(210 * Theme.zoom)
            SplitView.minimumHeight: Math.round(190 * Theme.zoom)
        }

        Item {
            id: bottomRow

            // The experiment form needs the full width.
            readonly property bool hasCard: root.hasOpponentCard && !(root.hasChart && root.context.chartModel.isExperimentSelected)

            visible: root.hasChart || bottomRow.hasCard
            SplitView.preferredHeight: Math.round((root.preferences.chartsHeight + (root.context.chartModel.isExperimentSelected ? 160 : 0)) * Theme.zoom)
            SplitView.minimumHeight: Math.round(Math.max(root.hasChart ? 150 * Theme.zoom : 0, bottomRow.hasCard ? opponentCard.implicitHeight : 0))
            SplitView.maximumHeight: Math.round(root.hasChart ? centerSplitView.height - 260 * Theme.zoom - Theme.spacing : opponentCard.implicitHeight)

            ChartPane {
                id: chartPane

                width: bottomRow.width - (bottomRow.hasCard ? opponentCard.width + Theme.spacing : 0)
                height: bottomRow.height
                visible: root.hasChart
                hasControls: !root.context.presentation.isTitleScreen
                chartModel: root.context.chartModel
                sweepController: root.context.sweepController
                onImageExportRequested: chart => root.context.exportController.saveItemImage(chart)
            }
            OpponentCard {
                id: opponentCard

                anchors.right: parent.right
                width: root.hasChart ? root.minSettingsWidth : bottomRow.width
                height: bottomRow.height
                visible: bottomRow.hasCard
                settingsEditor: root.context.settingsEditor
                isVariant: root.context.presentation.hasComparison
                showAllCommand: root.commands.toggleSettings
            }
        }
    }

    SettingsPanel {
        id: settingsPanel

        settingsEditor: root.context.settingsEditor
        visible: root.preferences.showsSettings
        SplitView.preferredWidth: Math.round(root.preferences.settingsWidth * Theme.zoom)
        SplitView.minimumWidth: root.minSettingsWidth
        SplitView.preferredHeight: Math.round(0.3 * root.height)
        SplitView.minimumHeight: Math.round(220 * Theme.zoom)
        SplitView.maximumWidth: Math.round(root.maxSidePanelsWidth - lessonPanel.width)

        WinRateCard {
            winRateEstimator: root.context.winRateEstimator
            tuneCommand: root.commands.tuneOpponent
            Layout.fillWidth: true
        }
    }
}
