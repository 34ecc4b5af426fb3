ponglab_add_layer(ponglab_core_base
    SOURCES
        axis_step.h
        deterministic_math.h
        error.cpp error.h
        flags.h
        fold.h
        fraction.h
        hash.h
        interval.h
        memory_check.cpp memory_check.h
        message.cpp message.h
        random.cpp random.h
        shared_value.h
        statistics.cpp statistics.h
        text.cpp text.h
        tick.h
        time_series.h
        translation.cpp translation.h
        vec2.h
    PRIVATE FastFloat::fast_float)
