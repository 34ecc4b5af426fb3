# The view models, which QML imports as the module PongLab.
ponglab_add_layer(ponglab_ui
    SOURCES
        base/application_environment.h
        base/display_scale.cpp base/display_scale.h
        base/file_dialogs.h
        base/integer_parser.h
        base/job_queue.cpp base/job_queue.h
        base/key_layout.cpp base/key_layout.h
        base/keyboard_controller.cpp base/keyboard_controller.h
        base/localized_number.cpp base/localized_number.h
        base/notifier.h
        base/preferences.cpp base/preferences.h
        base/property_assignment.h
        base/qml_color_scheme.h
        base/scene_item.cpp base/scene_item.h
        base/text_formatter.h
        base/theme.h
        document/document_controller.cpp document/document_controller.h
        document/playhead.cpp document/playhead.h
        document/presentation_model.cpp document/presentation_model.h
        playback/bookmark_and_recording_model.cpp playback/bookmark_and_recording_model.h
        playback/input_controller.cpp playback/input_controller.h
        playback/playback_controller.cpp playback/playback_controller.h
        playback/scrubber_marker_item.cpp playback/scrubber_marker_item.h
        playback/sound_player.cpp playback/sound_player.h
        editor/parameter_row.cpp editor/parameter_row.h
        editor/settings_editor_model.cpp editor/settings_editor_model.h
        comparison/comparison_controller.cpp comparison/comparison_controller.h
        court/answer_controller.cpp court/answer_controller.h
        court/court_item.cpp court/court_item.h
        court/derivation_item.cpp court/derivation_item.h
        court/overlay_list_model.cpp court/overlay_list_model.h
        court/question_controller.cpp court/question_controller.h
        court/render_options_model.cpp court/render_options_model.h
        court/shot_setup_controller.cpp court/shot_setup_controller.h
        experiment/chart_item.cpp experiment/chart_item.h
        experiment/chart_model.cpp experiment/chart_model.h
        experiment/sketch_model.cpp experiment/sketch_model.h
        experiment/sweep_controller.cpp experiment/sweep_controller.h
        experiment/tuning_controller.cpp experiment/tuning_controller.h
        experiment/win_rate_estimator.cpp experiment/win_rate_estimator.h
        export/export_controller.cpp export/export_controller.h
        export/gif_export_controller.cpp export/gif_export_controller.h
        export/gif_preview_item.h
        export/page_preview_item.h
        export/qml_answer_key_mode.h
        export/worksheet_controller.cpp export/worksheet_controller.h
        lesson/lesson_controller.cpp lesson/lesson_controller.h
        lesson/numbered_grid_form.cpp lesson/numbered_grid_form.h
        lesson/question_form.cpp lesson/question_form.h
        lesson/stage_preview_item.cpp lesson/stage_preview_item.h
        lesson/step_editor.cpp lesson/step_editor.h
        lesson/step_kinds.cpp lesson/step_kinds.h
        lesson/stop_points.cpp lesson/stop_points.h
        lesson/thumbnail_item.cpp lesson/thumbnail_item.h
        lesson/volunteer_controller.cpp lesson/volunteer_controller.h
        files/browser_session.cpp files/browser_session.h
        files/file_controller.cpp files/file_controller.h
        files/file_watcher.cpp files/file_watcher.h
        files/preset_model.cpp files/preset_model.h
        files/recovery_controller.cpp files/recovery_controller.h
        files/upload_import.cpp files/upload_import.h
        code/challenge_chart_item.h
        code/challenge_controller.cpp code/challenge_controller.h
        code/lua_editing_service.cpp code/lua_editing_service.h
        code/editor_margins_item.cpp code/editor_margins_item.h
        code/lua_highlighter.cpp code/lua_highlighter.h
        code/script_debugger.cpp code/script_debugger.h
        code/script_editor_model.cpp code/script_editor_model.h
        code/standings_item.cpp code/standings_item.h
        code/tournament_controller.cpp code/tournament_controller.h
        shell/application_context.h
        shell/item_inspection.cpp shell/item_inspection.h
        shell/main_window.cpp shell/main_window.h
        shell/screen_controller.cpp shell/screen_controller.h
    PUBLIC ponglab_platform ponglab_tournament Qt6::Quick
    PRIVATE Qt6::QuickControls2)
ponglab_set_directory_order(base document playback "editor comparison" court "experiment export" lesson files code shell)
ponglab_embed_notices(ponglab_ui)

set_target_properties(ponglab_ui PROPERTIES AUTOMOC ON)
# The generated type registration includes each header by its file name alone.
target_include_directories(ponglab_ui PRIVATE 
    base document playback editor comparison court experiment export lesson files code shell)
qt_add_qml_module(ponglab_ui
    URI PongLab
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/PongLab
    DEPENDENCIES QtQuick)
