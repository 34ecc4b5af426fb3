ponglab_add_layer(ponglab_cli
    SOURCES
        check.cpp
        clip_options.cpp clip_options.h
        command_line.cpp command_line.h
        commands.h
        common_options.cpp common_options.h
        compare.cpp
        export.cpp
        game_options.cpp game_options.h
        option.cpp option.h
        overrides.cpp overrides.h
        parameters.cpp
        predict.cpp
        presets.cpp
        record.cpp
        run_command.cpp
        show.cpp
        source_options.cpp source_options.h
        sweep.cpp
        tournament.cpp
        trace.cpp
        tune.cpp
        variant_option.cpp variant_option.h
        worksheet.cpp
    PUBLIC ponglab_platform ponglab_tournament
    PRIVATE CLI11::CLI11)
