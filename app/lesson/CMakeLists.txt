ponglab_add_layer(ponglab_lesson
    SOURCES
        answer_feedback.cpp answer_feedback.h
        answer_grading.cpp answer_grading.h
        presentation.cpp presentation.h
        presentation_rendering.cpp presentation_rendering.h
        question_stages.cpp question_stages.h
        shot_answer_keys.cpp shot_answer_keys.h
        step_stages.cpp step_stages.h
    PUBLIC ponglab_files)
