# The target `installer` writes an NSIS installer and a zip to build/.
set(staging_directory ${PROJECT_BINARY_DIR}/PongLab-${PROJECT_VERSION})
set(output_prefix ${PROJECT_SOURCE_DIR}/build/ponglab-${PROJECT_VERSION}-windows)
include(${CMAKE_CURRENT_LIST_DIR}/../license_files.cmake)
add_custom_target(installer
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${staging_directory}
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/docs ${staging_directory}/docs
    COMMAND ${CMAKE_COMMAND} -E make_directory ${staging_directory}/notices
    COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_LIST_DIR}/../notices.txt ${license_files} ${staging_directory}/notices
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:ponglab> $<TARGET_FILE:ponglab_console> ${PROJECT_SOURCE_DIR}/README.md ${staging_directory}
    COMMAND ${CMAKE_COMMAND} -E tar cf ${output_prefix}.zip --format=zip ${staging_directory}
    COMMAND makensis -V2 -Dversion=${PROJECT_VERSION} -Dstaging_directory=${staging_directory} -Dinstaller=${output_prefix}-setup.exe ${CMAKE_CURRENT_LIST_DIR}/installer.nsi
    DEPENDS ponglab ponglab_console
    WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
