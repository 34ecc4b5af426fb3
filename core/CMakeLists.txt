# Standard C++, Lua and fast_float only. Nothing here links Qt, so a Qt header cannot be included by mistake.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(ponglab_core STATIC ${sources})
target_include_directories(ponglab_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(ponglab_core PRIVATE FastFloat::fast_float lua)

# With the games in one translation unit, the compiler inlines their rules into the loop that plays many matches.
# Whatever runs a script is kept out of it, as inlining that too would take it many minutes.
set(rest ${sources})
list(FILTER rest INCLUDE REGEX "core/(script|document|experiment)/|/script_runtime.cpp")
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP games)
set_source_files_properties(${rest} PROPERTIES UNITY_GROUP rest)
set_target_properties(ponglab_core PROPERTIES UNITY_BUILD ${PONGLAB_UNITY} UNITY_BUILD_MODE GROUP)
