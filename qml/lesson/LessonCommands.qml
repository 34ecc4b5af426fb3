import QtQuick
import PongLab

Item {
    id: root

    required property LessonController lessonController
    required property StepEditor stepEditor
    // While `isProjectorMode` is true, the arrow keys trigger `nextStep` and `previousStep`, because
    // presentation remotes send those keys.
    required property bool isProjectorMode
    readonly property bool isEditingStep: root.lessonController.isEditing && root.lessonController.stepNumber > 0

    readonly property Command nextStep: Command {
        text: root.lessonController.nextActionLabel || qsTr("Next")
        primaryShortcut: "PgDown"
        alternateShortcuts: root.isProjectorMode ? ["Right", "Down"] : root.lessonController.isEditing ? ["Right"] : []
        enabled: root.lessonController.nextActionLabel !== ""
        onTriggered: root.lessonController.executeNextAction()
    }
    readonly property Command previousStep: Command {
        text: qsTr("Back")
        primaryShortcut: "PgUp"
        alternateShortcuts: root.isProjectorMode ? ["Left", "Up"] : root.lessonController.isEditing ? ["Left"] : []
        enabled: root.lessonController.canGoBack
        onTriggered: root.lessonController.executeBackAction()
    }
    readonly property Command nextLesson: Command {
        text: qsTr("Next lesson")
        primaryShortcut: "Ctrl+PgDown"
        onTriggered: root.nextLessonRequested()
    }
    readonly property Command repeatStep: Command {
        text: qsTr("Show this step again")
        primaryShortcut: "A"
        icon.source: "icons/restart.svg"
        onTriggered: root.lessonController.previewStep()
    }
    readonly property Command addStep: Command {
        text: qsTr("Add this moment as a step")
        primaryShortcut: "Ctrl+L"
        icon.source: "icons/plus.svg"
        enabled: !root.isProjectorMode
        onTriggered: root.stepEditor.addStep()
    }
    readonly property Command toggleEditing: Command {
        text: qsTr("Edit the lesson")
        primaryShortcut: "Ctrl+E"
        icon.source: "icons/edit.svg"
        enabled: !root.isProjectorMode
        onTriggered: root.lessonController.isEditing = !root.lessonController.isEditing
    }
    readonly property Command editTitle: Command {
        text: qsTr("Title and summary")
        primaryShortcut: "F2"
        enabled: !root.isProjectorMode
        onTriggered: {
            root.lessonController.isEditing = true;
            if (root.lessonController.stepNumber > 0)
                root.lessonController.goToStep(0);
            root.titleEditRequested();
        }
    }
    readonly property Command recaptureStep: Command {
        text: qsTr("Take the picture again")
        primaryShortcut: "Ctrl+K"
        enabled: root.isEditingStep
        onTriggered: root.stepEditor.recaptureStep()
    }
    readonly property Command previewStep: Command {
        text: qsTr("Try it")
        icon.source: "icons/play.svg"
        onTriggered: root.lessonController.previewStep()
    }
    readonly property Command duplicateStep: Command {
        text: qsTr("Duplicate this step")
        primaryShortcut: "Ctrl+D"
        icon.source: "icons/copy.svg"
        enabled: root.isEditingStep
        onTriggered: root.stepEditor.duplicateStep()
    }
    readonly property Command moveStepEarlier: Command {
        text: qsTr("Move this step earlier")
        primaryShortcut: "Ctrl+Left"
        icon.source: "icons/step-back.svg"
        enabled: root.isEditingStep && root.lessonController.stepNumber > 1
        onTriggered: root.stepEditor.moveStep(root.lessonController.stepNumber, root.lessonController.stepNumber - 1)
    }
    readonly property Command moveStepLater: Command {
        text: qsTr("Move this step later")
        primaryShortcut: "Ctrl+Right"
        icon.source: "icons/step-forward.svg"
        enabled: root.isEditingStep && root.lessonController.stepNumber < root.lessonController.stepCount
        onTriggered: root.stepEditor.moveStep(root.lessonController.stepNumber, root.lessonController.stepNumber + 1)
    }
    readonly property Command removeStep: Command {
        text: qsTr("Remove this step")
        primaryShortcut: "Del"
        icon.source: "icons/bin.svg"
        enabled: root.isEditingStep
        onTriggered: root.stepEditor.removeStep()
    }
    readonly property Command removeAllSteps: Command {
        text: qsTr("Remove all steps")
        enabled: root.lessonController.stepCount > 0
        onTriggered: root.stepEditor.removeAllSteps()
    }

    signal titleEditRequested
    signal questionDialogRequested
    signal numberedGridDialogRequested
    signal nextLessonRequested

    Connections {
        function onLessonFinished(): void {
            root.nextLessonRequested();
        }

        target: root.lessonController
    }
}
