ponglab_add_layer(ponglab_games
    SOURCES
        comparison_chart.cpp comparison_chart.h
        comparison_scene.cpp comparison_scene.h
        comparison_text.cpp comparison_text.h
        frame_composer.cpp frame_composer.h
        game_dispatch.h
        game_renderers.cpp game_renderers.h
        input_mappings.h
        replay_codecs.h
        sweep_chart.cpp sweep_chart.h
        trace_formats.h
    PUBLIC ponglab_pong ponglab_shooter ponglab_core_experiment)
