# Embeds the fonts in `target`, so that text has the same metrics on every platform.
function(ponglab_embed_fonts target)
    set(names Inter-Regular Inter-Medium Inter-SemiBold Inter-Bold Inter-Italic Inter-SemiBoldItalic DejaVuSans DejaVuSansMono)
    if(EMSCRIPTEN)
        list(APPEND names Symbola_hint)
    endif()
    foreach(name IN LISTS names)
        find_file(FONT_${name} NAMES ${name}.otf ${name}.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
            PATHS ${PONGLAB_SOURCES}/fonts /usr/share/fonts/opentype/inter /usr/share/fonts/truetype/dejavu /usr/share/fonts/truetype/ancient-scripts)
        set_source_files_properties(${FONT_${name}} PROPERTIES QT_RESOURCE_ALIAS ${name})
        list(APPEND fonts ${FONT_${name}})
    endforeach()
    qt_add_resources(${target} fonts PREFIX /fonts OPTIONS --no-compress FILES ${fonts})
endfunction()

# Embeds the third-party license notices in `target`.
function(ponglab_embed_notices target)
    set(directory ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    qt_add_resources(${target} notices PREFIX / BASE ${directory} FILES ${directory}/notices.txt)
endfunction()
