# Each platform's source file is empty on the other platforms.
ponglab_add_layer(ponglab_platform
    SOURCES
        browser.cpp
        browser_storage.cpp
        desktop.cpp
        desktop_storage.cpp
        linux.cpp
        linux_screen_saver.cpp
        memory_limit.cpp memory_limit.h
        page.cpp page.h
        page_bridge.cpp page_bridge.h
        platform.h
        printing.cpp printing.h
        sample_mixer.h
        storage.h
        windows.cpp
    PUBLIC ponglab_export Qt6::Widgets)
# The macros of <windows.h> must not reach the other files.
set_source_files_properties(windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(NOT EMSCRIPTEN)
    find_package(Qt6 REQUIRED GLOBAL COMPONENTS PrintSupport)
    target_link_libraries(ponglab_platform PUBLIC Qt6::PrintSupport)
endif()
if(WIN32)
    target_link_libraries(ponglab_platform PRIVATE winmm)
elseif(NOT EMSCRIPTEN)
    find_package(Qt6 REQUIRED GLOBAL COMPONENTS DBus Multimedia)
    find_library(XCB_LIBRARY xcb REQUIRED)
    find_library(XCB_SCREENSAVER_LIBRARY xcb-screensaver REQUIRED)
    target_link_libraries(ponglab_platform PRIVATE Qt6::DBus Qt6::Multimedia ${XCB_LIBRARY} ${XCB_SCREENSAVER_LIBRARY})
endif()
