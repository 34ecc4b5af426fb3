# Merges the current source strings into each .ts file, for the targets in translations.cmake.
# With mode=update it rewrites the files, and creates one for each code in the environment's NEW_LANGUAGES.
# With mode=check it changes nothing, and fails if a file is out of date or has unfinished messages.
cmake_minimum_required(VERSION 4.4)

set(ts_directory ${CMAKE_CURRENT_LIST_DIR})
set(extracted_file ${work_directory}/extracted.ts)
set(template_file ${work_directory}/template.ts)
file(REMOVE_RECURSE ${work_directory})
file(MAKE_DIRECTORY ${work_directory})

# lupdate warns about each call outside a QObject. That is harmless, as make_template.py replaces the contexts,
# except for a call in the global namespace, which lupdate omits.
execute_process(
    COMMAND ${lupdate} -silent -extensions cpp,h,qml
        -tr-function-alias tr+=translateText,tr+=translatePlural,tr+=translateToQString,tr+=translatePluralToQString,tr+=markForTranslation,tr+=makeMessage
        app core qml -ts ${extracted_file}
    WORKING_DIRECTORY ${source_directory}
    ERROR_VARIABLE warnings
    RESULT_VARIABLE exit_code)
string(REGEX REPLACE "[^\n]*(lacks Q_OBJECT macro|Qualifying with unknown namespace)[^\n]*\n" "" errors "${warnings}")
if(NOT exit_code EQUAL 0 OR errors)
    message(FATAL_ERROR "lupdate could not extract every string (exit code ${exit_code}):\n${errors}")
endif()

execute_process(
    COMMAND python3 ${ts_directory}/make_template.py ${extracted_file} ${source_directory}/presets ${template_file}
    COMMAND_ERROR_IS_FATAL ANY)

file(GLOB ts_files ${ts_directory}/*.ts)
if(ts_files)
    file(COPY ${ts_files} DESTINATION ${work_directory})
endif()
separate_arguments(languages UNIX_COMMAND "$ENV{NEW_LANGUAGES}")
foreach(ts_file IN LISTS ts_files)
    cmake_path(GET ts_file STEM language)
    list(APPEND languages ${language})
endforeach()

foreach(language IN LISTS languages)
    set(ts_file ${ts_directory}/${language}.ts)
    set(merged_file ${work_directory}/${language}.ts)
    execute_process(
        COMMAND ${lupdate} -silent ${template_file} -locations none -no-obsolete -target-language ${language} -ts ${merged_file}
        COMMAND_ERROR_IS_FATAL ANY)
    if(mode STREQUAL "update")
        file(COPY_FILE ${merged_file} ${ts_file} ONLY_IF_DIFFERENT)
        continue()
    endif()

    file(READ ${ts_file} committed_text)
    file(READ ${merged_file} merged_text)
    if(NOT committed_text STREQUAL merged_text)
        message(FATAL_ERROR "${language}.ts does not match the sources. Run ./run translations.")
    elseif(merged_text MATCHES "type=\"unfinished\"")
        message(FATAL_ERROR "${language}.ts has unfinished translations. See docs/reference/languages.md.")
    endif()
endforeach()
