ponglab_add_layer(ponglab_engine
    SOURCES
        csv_cells.cpp csv_cells.h
        game_renderer.h
        input_mapping.h
        replay_codec.h
        replay_stream.cpp replay_stream.h
        trace_format.h
    PUBLIC ponglab_script ponglab_core_director
    PRIVATE ${CSV_LIBRARY})
