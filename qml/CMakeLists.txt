add_subdirectory(style)

set(qml_files
    controls/BaseDialog.qml
    controls/CharacterCountLabel.qml
    controls/Command.qml
    controls/CommandMenuItem.qml
    controls/ConfirmationDialog.qml
    controls/FormField.qml
    controls/IconButton.qml
    controls/JobProgressBar.qml
    controls/LabeledTabBar.qml
    controls/CharacterCountTextArea.qml
    controls/MenuButton.qml
    controls/NumberComboBox.qml
    controls/TextInputDialog.qml
    controls/ToggleChip.qml
    controls/ToggleCommand.qml
    controls/ValueComboBox.qml
    controls/ValueField.qml
    controls/ValueSlider.qml
    document/DocumentCommands.qml
    document/OverridesBar.qml
    playback/PlaybackBar.qml
    playback/Scrubber.qml
    playback/PlaybackCommands.qml
    playback/ScrubberMarkers.qml
    playback/SpeedComboBox.qml
    comparison/ComparisonBar.qml
    comparison/ComparisonCommands.qml
    editor/OpponentCard.qml
    editor/ParameterEditor.qml
    editor/SettingsPanel.qml
    experiment/ChartPane.qml
    experiment/ChartView.qml
    experiment/ExperimentForm.qml
    experiment/TuningDialog.qml
    experiment/WinRateCard.qml
    files/FileCommands.qml
    files/PresetList.qml
    files/PresetPopup.qml
    files/RecoveryBar.qml
    court/AnswerBar.qml
    court/AnswerField.qml
    court/AnswerInputRow.qml
        court/AnswerListDialog.qml
    court/ChoiceButton.qml
    court/CourtCommands.qml
    court/CourtToolBars.qml
    court/CourtToolStrip.qml
    court/CourtView.qml
    court/DerivationPanel.qml
    court/OverlayChips.qml
    court/ShotSetupBar.qml
    lesson/LessonBanner.qml
    lesson/LessonCard.qml
    lesson/LessonCommands.qml
    lesson/LessonEditorCard.qml
    lesson/NumberedGridDialog.qml
    lesson/QuestionDialog.qml
    lesson/StepControls.qml
    lesson/StepForm.qml
    lesson/StepListPane.qml
    code/ChallengePane.qml
    code/CodeCommands.qml
    code/CodeEditor.qml
    code/CodePanel.qml
    code/CompletionList.qml
    code/TournamentDialog.qml
    export/ExportCommands.qml
    export/GifDialog.qml
    export/GifOptionsPanel.qml
    export/IncludeNotesDialog.qml
    export/WorksheetDialog.qml
    shell/AboutDialog.qml
    shell/ApplicationCommands.qml
    shell/BlankScreenOverlay.qml
    shell/CourtPane.qml
    shell/DialogManager.qml
    shell/Main.qml
    shell/NotificationArea.qml
    shell/PanelSplitView.qml
    shell/PresenterToolBar.qml
    shell/PresenterWindow.qml
    shell/ProjectorView.qml
    shell/ShortcutScope.qml
    shell/ShortcutsDialog.qml
    shell/ThemedWindow.qml
    shell/TopBar.qml
    shell/Workspace.qml)
ponglab_set_directory_order(
    style controls "document playback comparison editor experiment files" "court lesson code" export shell)

set(icons
    bin bookmark bottom-panel close code copy edit event-back event-forward film help layers list moon more
    mute pause play plus ponglab projector redo restart right-panel sound step-back step-forward undo)
list(TRANSFORM icons REPLACE ".+" "icons/\\0.svg")

# All components share one resource directory, so that they use each other without imports.
foreach(qml_file IN LISTS qml_files)
    cmake_path(GET qml_file FILENAME file_name)
    set_source_files_properties(${qml_file} PROPERTIES QT_RESOURCE_ALIAS ${file_name})
endforeach()

# One static module serves the program and its tests.
ponglab_add_qml_layer(ponglab_views URI PongLabViews QML_FILES ${qml_files} RESOURCES ${icons})
target_link_libraries(ponglab_views PUBLIC ponglab_ui PRIVATE ponglab_uiplugin ponglab_styleplugin)
