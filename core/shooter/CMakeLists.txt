ponglab_add_layer(ponglab_core_shooter
    SOURCES
        attack_families.cpp attack_families.h
        game.cpp game.h
        match.cpp match.h
        parameters.cpp
        pilots.cpp pilots.h
        rules.cpp rules.h
        settings.h
        world.h
    PUBLIC ponglab_core_director)
