ponglab_add_layer(ponglab_pong
    SOURCES
        charts.cpp charts.h
        court_copies.cpp
        court_drawing.cpp court_drawing.h
        court_guesses.cpp
        court_layout.cpp court_layout.h
        court_markers.cpp
        court_overlay.cpp court_overlay.h
        court_paths.cpp
        court_render_options.h
        court_solution_steps.cpp
        court_tool_overlays.cpp
        derivation.cpp derivation.h
        game_renderer.cpp game_renderer.h
        guided_solution.cpp guided_solution.h
        input_mapping.cpp input_mapping.h
        miss_derivation.cpp miss_derivation.h
        post_equations.cpp post_equations.h
        prediction_lines.cpp
        problem_drawing.cpp problem_drawing.h
        problem_text.cpp problem_text.h
        replay_codec.cpp replay_codec.h
        script_presentation.cpp script_presentation.h
        shot_analysis.cpp shot_analysis.h
        shot_derivation.cpp
        rounded_shot_terms.cpp rounded_shot_terms.h
        trace_format.cpp trace_format.h
    PUBLIC ponglab_director ponglab_core_pong)
