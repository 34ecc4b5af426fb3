ponglab_add_layer(ponglab_base
    SOURCES
        arithmetic_parser.cpp arithmetic_parser.h
        language.cpp language.h
        main_thread.cpp main_thread.h
        parameter_formatting.cpp parameter_formatting.h
        text_formatting.cpp text_formatting.h
    PUBLIC ponglab_core_parameters Qt6::Core)
target_compile_definitions(ponglab_base PUBLIC PONGLAB_VERSION="${PROJECT_VERSION}")
ponglab_embed_translations(ponglab_base)
