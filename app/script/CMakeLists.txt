ponglab_add_layer(ponglab_script
    SOURCES
        listing.cpp listing.h
    PUBLIC ponglab_render ponglab_core_script)
