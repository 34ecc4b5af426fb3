# One translation unit lets the compiler inline the rules into the loop that simulates many matches.
ponglab_add_layer(ponglab_core_pong UNITY_BATCH_SIZE 0
    SOURCES
        match/assignments.cpp
        match/director_state.cpp match/director_state.h
        match/game.cpp match/game.h
        match/match.cpp match/match.h
        match/metrics.cpp match/metrics.h
        match/miss_rate_formula.h
        match/numbered_grid.cpp match/numbered_grid.h
        match/parameters.cpp match/parameters.h
        match/problem_set.cpp match/problem_set.h
        match/problem_shots.cpp match/problem_shots.h
        match/shot_outcome.cpp match/shot_outcome.h
        opponent/decision.cpp opponent/decision.h
        opponent/decision_scheduler.cpp opponent/decision_scheduler.h
        opponent/misconception.cpp opponent/misconception.h
        opponent/miss_analysis.cpp opponent/miss_analysis.h
        opponent/prediction_steps.h
        opponent/predictors.cpp opponent/predictors.h
        opponent/script_runtime.cpp opponent/script_runtime.h
        opponent/solution_method.cpp opponent/solution_method.h
        rules/ball.h
        rules/court.h
        rules/deflection.h
        rules/rules.cpp rules/rules.h
        rules/settings.h
        rules/side.h
        rules/world.h
    PUBLIC ponglab_core_director ponglab_core_script)

# Inlining the script runtime into that loop as well would take the compiler several minutes.
set_source_files_properties(opponent/script_runtime.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
ponglab_set_directory_order(rules opponent match)
