# Declares the layers of docs/architecture.md as targets, and records the rules that tests/check_layers.cmake enforces.

# Returns the current source directory relative to the project's, such as core/base.
function(ponglab_get_layer_directory output_variable)
    cmake_path(RELATIVE_PATH CMAKE_CURRENT_SOURCE_DIR BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE directory)
    set(${output_variable} ${directory} PARENT_SCOPE)
endfunction()

# Appends `set(name ARGN...)` to the script that tests/check_layers.cmake includes.
function(ponglab_record_layer_rule name)
    set_property(GLOBAL APPEND_STRING PROPERTY PONGLAB_LAYER_RULES "set(${name} \"${ARGN}\")\n")
endfunction()

# Records that the build lists these files of the current directory.
function(ponglab_record_sources)
    ponglab_get_layer_directory(directory)
    foreach(source IN LISTS ARGN)
        ponglab_record_layer_rule(layer_of_${directory}/${source} ${directory})
    endforeach()
endfunction()

# Adds the static library `target` for the current directory. Its files may include headers from that directory
# and from the layers in PUBLIC, directly or transitively. UNITY_BATCH_SIZE is the number of files in one
# translation unit, or 0 for all of them.
function(ponglab_add_layer target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" UNITY_BATCH_SIZE "SOURCES;PUBLIC;PRIVATE")
    if(NOT DEFINED arg_UNITY_BATCH_SIZE)
        set(arg_UNITY_BATCH_SIZE 12)
    endif()

    add_library(${target} STATIC ${arg_SOURCES})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ${PONGLAB_UNITY} UNITY_BUILD_BATCH_SIZE ${arg_UNITY_BATCH_SIZE})
    add_dependencies(${target} check_layers)
    set_property(GLOBAL APPEND PROPERTY PONGLAB_LAYERS ${target})

    ponglab_get_layer_directory(directory)
    set(visible_layers ${directory})
    list(FILTER arg_PUBLIC INCLUDE REGEX ^ponglab_)
    foreach(dependency IN LISTS arg_PUBLIC)
        # This fails for a layer that is declared later, so the links cannot form a cycle.
        get_target_property(inherited_layers ${dependency} PONGLAB_VISIBLE_LAYERS)
        list(APPEND visible_layers ${inherited_layers})
    endforeach()
    list(REMOVE_DUPLICATES visible_layers)
    set_target_properties(${target} PROPERTIES PONGLAB_VISIBLE_LAYERS "${visible_layers}")
    ponglab_record_layer_rule(layers_visible_from_${directory} ${visible_layers})
    ponglab_record_sources(${arg_SOURCES})
endfunction()

# Adds the static QML module `target` for the current directory.
function(ponglab_add_qml_layer target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" URI "QML_FILES;RESOURCES")
    qt_add_library(${target} STATIC)
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON QT_QMLCACHEGEN_ARGUMENTS --only-bytecode UNITY_BUILD ${PONGLAB_UNITY} UNITY_BUILD_BATCH_SIZE 0)
    qt_add_qml_module(${target}
        URI ${arg_URI}
        VERSION 1.0
        RESOURCE_PREFIX /qt/qml
        OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${arg_URI}
        IMPORT_PATH ${PROJECT_BINARY_DIR}
        QML_FILES ${arg_QML_FILES}
        RESOURCES ${arg_RESOURCES})
    # qmlcachegen and qmllint read the type descriptions that the build of ponglab_ui generates.
    add_dependencies(${target} ponglab_ui)
    ponglab_record_sources(${arg_QML_FILES})
endfunction()

# Orders the subdirectories of the current layer. Each argument is one rank, with its subdirectories separated
# by spaces. A file may use its own subdirectory and those of a lower rank.
function(ponglab_set_directory_order)
    ponglab_get_layer_directory(directory)
    set(rank 0)
    foreach(subdirectories IN LISTS ARGN)
        math(EXPR rank "${rank} + 1")
        separate_arguments(subdirectories)
        foreach(subdirectory IN LISTS subdirectories)
            ponglab_record_layer_rule(rank_of_${directory}/${subdirectory} ${rank})
        endforeach()
    endforeach()
endfunction()

# Adds the target check_layers. Call it after the last layer. It checks the files under the given directories.
function(ponglab_add_layer_check)
    get_property(rules GLOBAL PROPERTY PONGLAB_LAYER_RULES)
    set(patterns ${ARGN})
    list(TRANSFORM patterns REPLACE ".+" "\\0/*.h;\\0/*.cpp;\\0/*.qml")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${patterns})
    set(rules_file ${PROJECT_BINARY_DIR}/layer_rules.cmake)
    file(CONFIGURE OUTPUT ${rules_file} CONTENT "${rules}set(files \"${files}\")\n" @ONLY)

    set(script ${PROJECT_SOURCE_DIR}/tests/check_layers.cmake)
    add_custom_command(OUTPUT layers.checked
        COMMAND ${CMAKE_COMMAND} -Dsource_directory=${PROJECT_SOURCE_DIR} -Drules_file=${rules_file} -P ${script}
        COMMAND ${CMAKE_COMMAND} -E touch layers.checked
        DEPENDS ${files} ${rules_file} ${script}
        COMMENT "Checking the dependencies between layers"
        VERBATIM)
    add_custom_target(check_layers DEPENDS layers.checked)
endfunction()
