ponglab_add_layer(ponglab_core_script
    SOURCES
        api_names.h
        base_library.cpp base_library.h
        conditions.cpp conditions.h
        execution_trace.h
        interpreter.cpp interpreter.h
        library.cpp library.h
        library_host.h
        line_events.cpp line_events.h
        lua_sandbox.cpp lua_sandbox.h
        lua_values.cpp lua_values.h
        math_library.cpp math_library.h
        runtime_diagnostics.cpp runtime_diagnostics.h
        script_error.h
        script_io.h
        syntax_diagnostics.cpp syntax_diagnostics.h
        table_library.cpp table_library.h
        table_sort.cpp table_sort.h
        tokenizer.cpp tokenizer.h
        trace_recorder.cpp trace_recorder.h
        transcendental.cpp transcendental.h
    PUBLIC ponglab_core_base
    PRIVATE lua)
