# The target `site` writes the static web site to build/web.
set(site_program ${PROJECT_BINARY_DIR}/padded/ponglab.wasm)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/padded)
add_custom_command(OUTPUT ${site_program}
    COMMAND ${CMAKE_COMMAND} -Dinput_file=${PROJECT_BINARY_DIR}/ponglab.wasm -Doutput_file=${site_program} -P ${CMAKE_CURRENT_LIST_DIR}/pad_indirect_calls.cmake
    DEPENDS ponglab ${CMAKE_CURRENT_LIST_DIR}/pad_indirect_calls.cmake)
add_custom_target(site
    COMMAND ${CMAKE_COMMAND} -Dbuild_directory=${PROJECT_BINARY_DIR} -Dprogram=${site_program} -Dsite_directory=${PROJECT_SOURCE_DIR}/build/web -P ${CMAKE_CURRENT_LIST_DIR}/make_site.cmake
    DEPENDS ${site_program})
