ponglab_add_layer(ponglab_tournament
    SOURCES
        challenge_chart.cpp challenge_chart.h
        standings_renderer.cpp standings_renderer.h
    PUBLIC ponglab_engine ponglab_core_experiment)
