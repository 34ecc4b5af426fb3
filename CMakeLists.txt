cmake_minimum_required(VERSION 4.4)
project(ponglab VERSION 1.0.0 DESCRIPTION "See how a game opponent thinks" LANGUAGES CXX)

# docs/reference/building.md gives the versions of the cross compilers.
if(NOT CMAKE_CROSSCOMPILING)
    set(minimum_version_GNU 16)
    set(minimum_version_Clang 22)
    if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS "${minimum_version_${CMAKE_CXX_COMPILER_ID}}")
        message(FATAL_ERROR "Pong Lab requires GCC ${minimum_version_GNU} or Clang ${minimum_version_Clang}, "
            "but ${CMAKE_CXX_COMPILER} is version ${CMAKE_CXX_COMPILER_VERSION}.")
    endif()
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# No source uses C++ modules, and scanning for them takes files out of the unity build.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Otherwise GCC will not inline a function that a shared library might replace.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

option(PONGLAB_APP "Build the Qt application as well as the core" ON)
option(PONGLAB_TESTS "Define the test and benchmark targets" ON)
option(PONGLAB_UNITY "Use unity builds, which compile much faster" ON)

if(NOT MSVC)
    # A fused multiply-add rounds once instead of twice, and would make replays differ between computers.
    add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math -Wall -Wextra)
endif()

# Debian 12's libstdc++ lacks symbols that GCC 16 emits, so a release links its own copy. --exclude-libs keeps
# that copy private: Qt goes on using the system's.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_link_options("$<$<CONFIG:Release>:-static-libstdc++;LINKER:--exclude-libs,ALL>")
    # std::format calls libgcc's bfloat16 conversions, which Debian 12 also lacks. libgcc.a has those, but not
    # the unwinder, which must stay shared for exceptions to cross libraries.
    string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -lgcc")
endif()

include(app/layers.cmake)
include(app/packaging/libraries.cmake)
add_subdirectory(core)

if(PONGLAB_APP)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Charts Concurrent LinguistTools Quick QuickControls2 Svg Widgets)
    add_subdirectory(app)
    add_subdirectory(qml)
    if(EMSCRIPTEN)
        include(app/packaging/web/package.cmake)
    elseif(WIN32)
        include(app/packaging/windows/package.cmake)
    else()
        include(app/packaging/debian.cmake)
    endif()
    ponglab_add_layer_check(core app qml)
else()
    ponglab_add_layer_check(core)
endif()

if(PONGLAB_TESTS)
    enable_testing()
    add_subdirectory(tests EXCLUDE_FROM_ALL)
endif()
