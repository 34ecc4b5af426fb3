ponglab_add_layer(ponglab_files
    SOURCES
        answer_parser.cpp answer_parser.h
        answer_sheet_format.cpp answer_sheet_format.h
        csv.cpp csv.h
        document_io.cpp document_io.h
        document_workflow.cpp document_workflow.h
        encoding.cpp encoding.h
        file_attributes.cpp file_attributes.h
        file_format.cpp file_format.h
        file_io.cpp file_io.h
        key_presses.cpp key_presses.h
        key_script.cpp key_script.h
        link.cpp link.h
        preset_file.h
        preset_reader.cpp
        preset_updater.cpp
        preset_writer.cpp preset_writer.h
        question_format.cpp question_format.h
        recovery_file.cpp recovery_file.h
        replay.cpp replay.h
        saved_state.cpp saved_state.h
        script_file.cpp script_file.h
        step_kind_format.cpp step_kind_format.h
        toml_array.cpp toml_array.h
        toml_editor.cpp toml_editor.h
        toml_items.cpp toml_items.h
        toml_library.h
        toml_parsing.cpp toml_parsing.h
        toml_table_reader.cpp toml_table_reader.h
        tournament_entries.cpp tournament_entries.h
    PUBLIC ponglab_games ponglab_jobs
    PRIVATE ${CSV_LIBRARY} toml_headers)
ponglab_embed_presets(ponglab_files)
