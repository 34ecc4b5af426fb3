ponglab_add_layer(ponglab_director
    SOURCES
        charts.cpp charts.h
        decision_derivation.cpp
        decision_serialization.h
        presentation.cpp presentation.h
    PUBLIC ponglab_engine)
