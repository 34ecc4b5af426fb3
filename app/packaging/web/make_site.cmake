# Copies the page and the program into `site_directory`. `version` is a hash of all the copied files.
set(support_files dialogs.js elements.js file_store.js file_transfer.js page_bridge.js sessions.js startup.js ../../../qml/icons/ponglab.svg)
list(TRANSFORM support_files PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
list(APPEND support_files ${build_directory}/ponglab.js)
set(files ${support_files} ${program} ${CMAKE_CURRENT_LIST_DIR}/../notices.txt)

foreach(file IN LISTS files ITEMS ${CMAKE_CURRENT_LIST_DIR}/index.html ${CMAKE_CURRENT_LIST_DIR}/service_worker.js)
    file(SHA256 ${file} hash)
    string(SHA256 version ${version}${hash})
endforeach()
string(SUBSTRING ${version} 0 12 version)
file(SIZE ${program} bytes)

# Each version has its own directory, so that no cache can mix files from two versions.
file(REMOVE_RECURSE ${site_directory})
include(${CMAKE_CURRENT_LIST_DIR}/../license_files.cmake)
file(COPY ${files} ${license_files} DESTINATION ${site_directory}/${version})
list(TRANSFORM support_files REPLACE "^.*/" ${version}/ OUTPUT_VARIABLE support_paths)
list(JOIN support_paths "\", \"" support_paths)
configure_file(${CMAKE_CURRENT_LIST_DIR}/index.html ${site_directory}/index.html @ONLY)
# Browsers look for an update at the URL that they registered, so this name must not change.
configure_file(${CMAKE_CURRENT_LIST_DIR}/service_worker.js ${site_directory}/offline.js @ONLY)
