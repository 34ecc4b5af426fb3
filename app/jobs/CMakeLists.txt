ponglab_add_layer(ponglab_jobs
    SOURCES
        experiments.cpp experiments.h
        job_context.cpp job_context.h
    PUBLIC ponglab_base ponglab_core_experiment
    PRIVATE Qt6::Concurrent)
