# Compiles each .ts file in this directory with lrelease, and embeds the .qm files in `target`.
function(ponglab_embed_translations target)
    file(GLOB ts_files CONFIGURE_DEPENDS ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/*.ts)
    foreach(ts_file IN LISTS ts_files)
        cmake_path(GET ts_file STEM language)
        set(qm_file ${CMAKE_CURRENT_BINARY_DIR}/${language}.qm)
        add_custom_command(OUTPUT ${qm_file}
            COMMAND Qt6::lrelease -silent -nounfinished ${ts_file} -qm ${qm_file}
            DEPENDS ${ts_file}
            VERBATIM)
        list(APPEND qm_files ${qm_file})
    endforeach()
    qt_add_resources(${target} translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
        OPTIONS --no-compress FILES ${qm_files})
endfunction()

foreach(mode update check)
    add_custom_target(${mode}_translations
        COMMAND ${CMAKE_COMMAND} -Dmode=${mode} -Dlupdate=$<TARGET_FILE:Qt6::lupdate>
            -Dsource_directory=${PROJECT_SOURCE_DIR} -Dwork_directory=${CMAKE_CURRENT_BINARY_DIR}/lupdate
            -P ${CMAKE_CURRENT_LIST_DIR}/run_lupdate.cmake
        VERBATIM)
endforeach()
