include(${PROJECT_SOURCE_DIR}/presets/presets.cmake)
include(packaging/resources.cmake)
include(translations/translations.cmake)

# Lowest layer first.
add_subdirectory(base)
add_subdirectory(render)
add_subdirectory(script)
add_subdirectory(engine)
add_subdirectory(director)
add_subdirectory(pong)
add_subdirectory(shooter)
add_subdirectory(games)
add_subdirectory(tournament)
add_subdirectory(jobs)
add_subdirectory(files)
add_subdirectory(lesson)
add_subdirectory(export)
add_subdirectory(platform)
add_subdirectory(cli)
add_subdirectory(ui)
# Under the sanitizers, optimizing these two layers takes longer than it saves in the tests.
foreach(layer ponglab_cli ponglab_ui)
    target_compile_options(${layer} PRIVATE $<$<CONFIG:Debug>:-O0>)
endforeach()

qt_add_executable(ponglab main.cpp)
target_link_libraries(ponglab PRIVATE ponglab_cli ponglab_views ponglab_viewsplugin)
qt_import_qml_plugins(ponglab)
set_target_properties(ponglab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# On Windows, ponglab.exe has no console. ponglab.com is the same program with one, and a shell finds it first.
if(WIN32)
    qt_add_executable(ponglab_console main.cpp)
    target_link_libraries(ponglab_console PRIVATE ponglab_cli ponglab_views ponglab_viewsplugin)
    qt_import_qml_plugins(ponglab_console)
    set_target_properties(ponglab_console PROPERTIES OUTPUT_NAME ponglab SUFFIX .com RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    set_target_properties(ponglab PROPERTIES WIN32_EXECUTABLE ON QT_TARGET_RC_ICONS ${CMAKE_CURRENT_SOURCE_DIR}/packaging/windows/ponglab.ico
        QT_TARGET_VERSION ${PROJECT_VERSION} QT_TARGET_DESCRIPTION "Pong Lab" QT_TARGET_PRODUCT_NAME "Pong Lab")
    foreach(program ponglab ponglab_console)
        qt_import_plugins(${program} INCLUDE Qt6::QOffscreenIntegrationPlugin)
    endforeach()
elseif(EMSCRIPTEN)
    # iPads are reported to reject shared memory with a larger maximum.
    set_target_properties(ponglab PROPERTIES
        NO_WASM_DEFAULT_FILES ON QT_WASM_PTHREAD_POOL_SIZE 4 QT_WASM_INITIAL_MEMORY 128MB QT_WASM_MAXIMUM_MEMORY 512MB)

    # Emscripten 3.1.58 would strip __embind_initialize_bindings, which threads need, and the page would hang.
    target_link_options(ponglab PRIVATE -sEXPORTED_FUNCTIONS=_main,__embind_initialize_bindings -sDEFAULT_PTHREAD_STACK_SIZE=2MB)
endif()
