# Each file named *_test.cpp is one Qt Test suite. The target `tests` builds them all.
find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
add_custom_target(tests)
add_custom_target(test_mocs)

add_library(test_support INTERFACE)
target_link_libraries(test_support INTERFACE ponglab_core_experiment Qt6::Test)
target_compile_definitions(test_support INTERFACE
    PROJECT_DIRECTORY="${PROJECT_SOURCE_DIR}" PROGRAM_PATH="${PROJECT_BINARY_DIR}/ponglab${CMAKE_EXECUTABLE_SUFFIX}")

set(environment
    QT_QPA_PLATFORM=offscreen:configfile=${CMAKE_CURRENT_SOURCE_DIR}/ui/screen.json
    XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/config)

# Adds the executable `target`, which contains the suites in FILES, and one CTest entry for each suite.
# Parsing headers dominates a suite's compile time, so suites share unity translation units. Each is therefore
# enclosed in a namespace named after its file, where QTEST_MAIN defines the suite's `main`.
function(ponglab_add_test_program target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" LABEL "FILES;LIBRARIES")
    foreach(file IN LISTS arg_FILES)
        cmake_path(GET file STEM name)
        string(APPEND suite_declarations "namespace ${name} { int main(int, char**); }\n")
        string(APPEND suite_entries "{\"${name}\", ${name}::main},\n")
        add_test(NAME ${name} COMMAND ${target} ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${arg_LABEL} ENVIRONMENT "${environment}")
    endforeach()
    configure_file(test_main.cpp.in ${target}_main.cpp @ONLY)

    add_executable(${target} ${arg_FILES} ${CMAKE_CURRENT_BINARY_DIR}/${target}_main.cpp)
    target_link_libraries(${target} PRIVATE test_support ${arg_LIBRARIES})
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF UNITY_BUILD ${PONGLAB_UNITY} UNITY_BUILD_BATCH_SIZE 9)
    add_dependencies(tests ${target})
    add_dependencies(test_mocs ${target}_autogen)
endfunction()

# Links every object of each layer against that layer's declared links alone. A static library defers symbol
# resolution to the program, so a call into an unlinked layer would otherwise go unnoticed.
if(NOT CMAKE_CROSSCOMPILING)
    file(CONFIGURE OUTPUT empty_main.cpp CONTENT "int main() {}\n")
    add_library(empty_main OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty_main.cpp)
    get_property(layers GLOBAL PROPERTY PONGLAB_LAYERS)
    foreach(layer IN LISTS layers)
        add_executable(link_${layer} $<TARGET_OBJECTS:empty_main>)
        target_link_libraries(link_${layer} PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,${layer}>)
        add_dependencies(tests link_${layer})
    endforeach()
endif()

foreach(directory core files app ui)
    file(GLOB ${directory}_suites CONFIGURE_DEPENDS ${directory}/*_test.cpp)
endforeach()

# determinism_test has its own executable, because CI builds it with several compilers and flags.
list(FILTER core_suites EXCLUDE REGEX /determinism_test.cpp$)
ponglab_add_test_program(determinism_tests LABEL core FILES core/determinism_test.cpp)
ponglab_add_test_program(core_tests LABEL core FILES ${core_suites} LIBRARIES lua)
add_dependencies(core_tests determinism_tests)
if(NOT PONGLAB_APP)
    return()
endif()

ponglab_add_test_program(file_tests LABEL file FILES ${files_suites} LIBRARIES ponglab_export)
if(WIN32)
    ponglab_add_test_program(windows_tests LABEL windows FILES windows/missing_printer_test.cpp LIBRARIES ponglab_platform)
else()
    # This target gives clang-tidy a compile command for the suite.
    add_library(windows_tests OBJECT EXCLUDE_FROM_ALL windows/missing_printer_test.cpp)
    target_link_libraries(windows_tests PRIVATE test_support ponglab_platform)
    set_target_properties(windows_tests PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    add_dependencies(test_mocs windows_tests_autogen)
endif()
if(CMAKE_CROSSCOMPILING)
    return()
endif()
if(NOT UNIX)
    list(FILTER app_suites EXCLUDE REGEX /memory_test.cpp$)
endif()
ponglab_add_test_program(app_tests LABEL app FILES ${app_suites}
    LIBRARIES ponglab_platform ponglab_tournament Qt6::Widgets)
# presenter_view_test adds and removes screens, for which Qt has only a private interface.
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.9)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()
ponglab_add_test_program(ui_tests LABEL ui FILES ${ui_suites} LIBRARIES ponglab_cli ponglab_views ponglab_viewsplugin Qt6::GuiPrivate)
add_dependencies(app_tests ponglab)
# These suites spend their time in the layers, so optimizing their own code costs more than it saves.
foreach(target file_tests app_tests ui_tests)
    target_compile_options(${target} PRIVATE -Og)
endforeach()

# The parser tests also run in a German locale, which has a decimal comma. The build generates the locale, so it is always present.
find_program(LOCALEDEF localedef REQUIRED)
set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
add_custom_command(OUTPUT ${locales}/de_DE.UTF-8/LC_NUMERIC
    COMMAND ${CMAKE_COMMAND} -E make_directory ${locales}
    COMMAND ${LOCALEDEF} -i de_DE -f UTF-8 ${locales}/de_DE.UTF-8)
add_custom_target(german_locale DEPENDS ${locales}/de_DE.UTF-8/LC_NUMERIC)
add_dependencies(tests german_locale)
set(programs file_tests file_tests file_tests app_tests)
set(names preset_test key_script_test replay_test commands_test)
foreach(program name IN ZIP_LISTS programs names)
    add_test(NAME ${name}_in_german COMMAND ${program} ${name})
    set_tests_properties(${name}_in_german PROPERTIES LABELS german
        ENVIRONMENT "${environment};LOCPATH=${locales};LC_ALL=de_DE.UTF-8")
endforeach()

add_executable(baseline_loop bench/baseline_loop.cpp)
add_executable(frame_time_bench bench/frame_time_bench.cpp)
add_executable(latency_bench bench/latency_bench.cpp)
add_executable(replay_bench bench/replay_bench.cpp)
add_executable(take_screenshots ui/take_screenshots.cpp)
add_executable(monkey fuzz/monkey.cpp)
target_link_libraries(replay_bench PRIVATE ponglab_files)
foreach(name frame_time_bench latency_bench take_screenshots monkey)
    target_link_libraries(${name} PRIVATE test_support ponglab_views ponglab_viewsplugin)
endforeach()
add_custom_target(benchmarks DEPENDS ponglab baseline_loop frame_time_bench latency_bench replay_bench)

add_custom_target(manual_images
    COMMAND ${CMAKE_COMMAND} -E env ${environment} $<TARGET_FILE:take_screenshots> images
    COMMAND ponglab export unfold-the-court --step 7 --fps 20 -o images/unfold.gif
    COMMAND ponglab parameters > reference/parameters.md
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/docs
    COMMENT "Generating the manual's images and parameter page")

# fuzz_readers links only with Clang's -fsanitize=fuzzer. See docs/architecture.md.
add_executable(fuzz_readers fuzz/fuzz_readers.cpp)
target_link_libraries(fuzz_readers PRIVATE ponglab_files)
target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
