ponglab_add_layer(ponglab_core_document
    SOURCES
        actions.cpp actions.h
        answer_sheet.h
        any_settings.cpp any_settings.h
        any_timeline.cpp any_timeline.h
        challenge.h
        comparison.cpp comparison.h
        document.cpp document.h
        games.cpp games.h
        level.h
        preset.cpp preset.h
        question.h
        recording.cpp recording.h
        step_editing.cpp step_editing.h
        step_kind.h
        step_timing.cpp step_timing.h
        undo_history.cpp undo_history.h
        variant.cpp variant.h
    PUBLIC ponglab_core_pong ponglab_core_shooter)
