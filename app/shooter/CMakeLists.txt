ponglab_add_layer(ponglab_shooter
    SOURCES
        derivation.cpp derivation.h
        field_renderer.cpp
        game_renderer.cpp game_renderer.h
        input_mapping.cpp input_mapping.h
        replay_codec.cpp replay_codec.h
        trace_format.cpp trace_format.h
    PUBLIC ponglab_director ponglab_core_shooter)
