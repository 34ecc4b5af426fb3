# Dependencies other than Qt: system packages on Linux, or built from PONGLAB_SOURCES for WebAssembly and Windows.
set(PONGLAB_SOURCES "" CACHE PATH "A directory with lua5.4, giflib, libcsv, and headers in include. See fetch-sources.sh.")

add_library(toml_headers INTERFACE)

if(NOT PONGLAB_SOURCES)
    find_package(FastFloat REQUIRED)
    find_package(Lua 5.4 EXACT REQUIRED)
    add_library(lua INTERFACE)
    target_include_directories(lua SYSTEM INTERFACE ${LUA_INCLUDE_DIR})
    target_link_libraries(lua INTERFACE ${LUA_LIBRARIES})
    if(PONGLAB_APP)
        find_package(CLI11 REQUIRED)
        find_package(GIF 5.1 REQUIRED)
        # Only its headers, so that the tests cover the code that the other platforms compile: see app/files/toml_library.h.
        find_package(tomlplusplus 3.3 REQUIRED)
        target_include_directories(toml_headers SYSTEM INTERFACE $<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>)
        find_library(CSV_LIBRARY csv REQUIRED)
    endif()
    return()
endif()

enable_language(C)
include_directories(SYSTEM ${PONGLAB_SOURCES}/include)
if(EMSCRIPTEN)
    add_compile_options(-pthread -fwasm-exceptions)
endif()

function(ponglab_add_c_library name directory)
    list(TRANSFORM ARGN PREPEND ${PONGLAB_SOURCES}/${directory}/)
    list(TRANSFORM ARGN APPEND .c)
    add_library(${name} STATIC ${ARGN})
    target_include_directories(${name} SYSTEM PUBLIC ${PONGLAB_SOURCES}/${directory})
    target_compile_options(${name} PRIVATE -w)
endfunction()

# Of Lua's standard libraries, only base, math and table are compiled, since scripts can use no others.
ponglab_add_c_library(lua lua5.4/src lapi lauxlib lbaselib lcode lctype ldebug ldo ldump lfunc lgc llex lmathlib lmem
    lobject lopcodes lparser lstate lstring ltable ltablib ltm lundump lvm lzio)
ponglab_add_c_library(gif giflib dgif_lib egif_lib gif_err gif_hash gifalloc openbsd-reallocarray)
ponglab_add_c_library(csv libcsv libcsv)
add_library(GIF::GIF ALIAS gif)
set(CSV_LIBRARY csv)
add_library(FastFloat::fast_float INTERFACE IMPORTED GLOBAL)
add_library(CLI11::CLI11 INTERFACE IMPORTED GLOBAL)
