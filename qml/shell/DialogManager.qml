pragma ComponentBehavior: Bound

import QtQuick
import PongLab

// `DialogManager` instantiates each dialog on demand, to reduce startup time.
Item {
    id: root

    required property ApplicationContext context
    required property ApplicationCommands commands
    property BaseDialog activeDialog: null
    property BaseDialog conflictDialog: null
    property string removalPath: ""

    function showDialog(component: Component): void {
        root.context.playback.pausePlayback();
        if (root.activeDialog) {
            root.activeDialog.close();
            root.activeDialog.destroy();
        }
        root.activeDialog = component.createObject(root) as BaseDialog;
        root.activeDialog.open();
    }

    function confirmFileRemoval(path: string): void {
        root.removalPath = path;
        root.showDialog(removalComponent);
    }

    Connections {
        function onGifExportRequested(): void {
            if (root.context.gifExportController.beginExportSession(Theme.colorScheme))
                root.showDialog(gifComponent);
        }
        function onWorksheetExportRequested(): void {
            root.context.playback.pausePlayback();
            root.context.worksheetController.captureSettingsAndShots();
            root.showDialog(worksheetComponent);
        }
        function onSlideExportRequested(): void {
            if (root.context.document.hasNotes)
                root.showDialog(slidesComponent);
            else
                root.context.exportController.saveSlides(Theme.colorScheme, false);
        }

        target: root.commands.exports
    }

    Connections {
        function onAnswerListRequested(): void {
            root.Window.window.requestActivate();
            root.showDialog(answerListComponent);
        }

        target: root.context.questionController.answers
    }

    Connections {
        function onLinkCopyRequested(): void {
            if (root.context.document.hasNotes)
                root.showDialog(linkComponent);
            else
                root.context.fileController.copyLinkToClipboard(false);
        }

        target: root.commands.files
    }

    Connections {
        function onTuningDialogRequested(): void { root.showDialog(tuningComponent); }
        function onAboutDialogRequested(): void { root.showDialog(aboutComponent); }
        function onShortcutsDialogRequested(): void { root.showDialog(shortcutsComponent); }

        target: root.commands
    }

    Connections {
        function onTournamentDialogRequested(): void { root.showDialog(tournamentComponent); }

        target: root.commands.code
    }

    Connections {
        function onQuestionDialogRequested(): void { root.showDialog(questionComponent); }
        function onNumberedGridDialogRequested(): void { root.showDialog(numberedGridComponent); }

        target: root.commands.lesson
    }

    Connections {
        function onBookmarkDialogRequested(): void { root.showDialog(bookmarkComponent); }

        target: root.commands.playback
    }

    Connections {
        function onSavePromptRequested(): void { root.showDialog(unsavedChangesComponent); }

        target: root.context.fileController
    }

    Connections {
        // This handler does not call `showDialog()`, which would destroy `activeDialog` and any text entered
        // in that dialog.
        function onConflictDetected(): void {
            root.context.playback.pausePlayback();
            if (!root.conflictDialog)
                root.conflictDialog = conflictComponent.createObject(root) as BaseDialog;
            root.conflictDialog.open();
        }

        target: root.context.fileController.watcher
    }

    Component { id: gifComponent; GifDialog { gifExportController: root.context.gifExportController; playhead: root.context.playhead } }
    Component { id: worksheetComponent; WorksheetDialog { worksheetController: root.context.worksheetController } }
    Component { id: tuningComponent; TuningDialog { tuningController: root.context.tuningController } }
    Component { id: tournamentComponent; TournamentDialog { tournamentController: root.context.tournamentController } }
    Component { id: questionComponent; QuestionDialog { document: root.context.document } }
    Component { id: numberedGridComponent; NumberedGridDialog { document: root.context.document } }
    Component { id: aboutComponent; AboutDialog {} }
    Component { id: shortcutsComponent; ShortcutsDialog { commands: root.commands } }

    Component {
        id: slidesComponent

        IncludeNotesDialog {
            title: qsTr("Save the slides")
            acceptText: qsTr("Save PDF…")
            onAccepted: root.context.exportController.saveSlides(Theme.colorScheme, includesNotes)
        }
    }

    Component {
        id: linkComponent

        IncludeNotesDialog {
            title: qsTr("Copy link")
            acceptText: qsTr("Copy link")
            onAccepted: root.context.fileController.copyLinkToClipboard(includesNotes)
        }
    }

    Component {
        id: bookmarkComponent

        TextInputDialog {
            title: TextFormatter.formatText(qsTr("Bookmark tick {tick}"), { tick: root.context.playhead.tick })
            placeholderText: qsTr("A name for this moment")
            maxLength: root.context.document.maxTextLength
            acceptText: qsTr("Add bookmark")
            onAccepted: root.context.bookmarks.addBookmark(inputText)
        }
    }

    Component {
        id: unsavedChangesComponent

        ConfirmationDialog {
            title: qsTr("Save your changes?")
            text: TextFormatter.formatText(qsTr("“{title}” has settings, code, lesson steps or bookmarks that are not saved."), { title: root.context.document.title }) + (root.context.fileController.hasUnsavedMatch() ? " " + qsTr("Discarding them also deletes the match that was played.") : "")
            acceptText: root.context.document.hasFile ? qsTr("Save") : qsTr("Save…")
            alternateText: qsTr("Discard them")
            onAccepted: root.context.fileController.saveChangesAndContinue()
            onAlternateButtonClicked: root.context.fileController.discardChangesAndContinue()
            onRejected: root.context.fileController.cancelSavePrompt()
        }
    }

    Component {
        id: removalComponent

        ConfirmationDialog {
            title: qsTr("Remove the file?")
            text: TextFormatter.formatText(ApplicationEnvironment.isBrowser ? qsTr("{file} will be deleted from this browser. A copy that you downloaded is not affected.") : qsTr("{file} will be removed from this list. The file itself is not deleted."), { file: ApplicationEnvironment.formatPath(root.removalPath) })
            acceptText: qsTr("Remove")
            hasDefaultButton: false
            onAccepted: root.context.fileController.removeUserFile(root.removalPath)
        }
    }

    Component {
        id: conflictComponent

        ConfirmationDialog {
            title: qsTr("The file has changed")
            text: TextFormatter.formatText(ApplicationEnvironment.isBrowser ? qsTr("Another tab has changed the file of “{title}”, and it now differs from your work here. If you load the file, Undo brings your version back. If you keep yours, saving replaces the file.") : qsTr("Another program has changed the file of “{title}”, and it now differs from your work here. If you load the file, Undo brings your version back. If you keep yours, saving replaces the file."), { title: root.context.document.title })
            acceptText: qsTr("Load the file")
            alternateText: qsTr("Keep mine")
            hasDefaultButton: false
            onAccepted: root.context.fileController.watcher.loadExternalChanges()
            onAlternateButtonClicked: root.context.fileController.watcher.keepLocalChanges()
            onRejected: root.context.fileController.watcher.cancelConflictPrompt()
        }
    }

    Component {
        id: answerListComponent

        AnswerListDialog { answers: root.context.questionController.answers }
    }
}
