ponglab_add_layer(ponglab_core_engine
    SOURCES
        controls.h
        event_categories.cpp event_categories.h
        game.h
        match_statistics.cpp match_statistics.h
        replay_log.h
        tick_expression.cpp tick_expression.h
        timeline.h
        timeline_impl.h
    PUBLIC ponglab_core_parameters)
