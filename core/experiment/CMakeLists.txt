ponglab_add_layer(ponglab_core_experiment
    SOURCES
        challenges.cpp challenges.h
        levels.cpp levels.h
        paired_experiment.cpp paired_experiment.h
        script_trial.cpp script_trial.h
        shot_comparison.cpp shot_comparison.h
        sweep_grid.cpp sweep_grid.h
        tournament.cpp tournament.h
        tuner.cpp tuner.h
    PUBLIC ponglab_core_document)
