ponglab_add_layer(ponglab_core_director
    SOURCES
        chooser.cpp chooser.h
        director.cpp director.h
        director_settings.h
        governor.h
        heat_map.cpp heat_map.h
        metrics.cpp metrics.h
        parameters.h
    PUBLIC ponglab_core_engine)
