ponglab_add_layer(ponglab_core_parameters
    SOURCES
        assignment.cpp assignment.h
        parameter.cpp parameter.h
        parameter_table.cpp parameter_table.h
    PUBLIC ponglab_core_base)
