# Embeds the presets in `target`. The number in each resource alias gives the order of the Lessons list.
function(ponglab_embed_presets target)
    set(number 100)
    foreach(id
        unfold-the-court other-ways-to-predict wrong-on-purpose write-an-opponent
        predicts-the-bounce jittery-opponent
        one-player-computer-no-bounce one-player-computer-no-mistakes
        computer-offset-no-mistakes zero-player-standard
        classic-two-player classic-solo speed-cap tunnelling
        smarter-than-1981 testing-the-director scripted-like-1981 pong-director)
        math(EXPR number "${number} + 1")
        set(file ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${id}.toml)
        set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${number}-${id}.toml)
        list(APPEND files ${file})
    endforeach()
    qt_add_resources(${target} presets PREFIX /presets FILES ${files})

    file(GLOB scripts CONFIGURE_DEPENDS ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/scripts/*.lua)
    qt_add_resources(${target} scripts PREFIX / BASE ${CMAKE_CURRENT_FUNCTION_LIST_DIR} FILES ${scripts})

    # The template for New lesson, which the Lessons list omits.
    qt_add_resources(${target} new_lesson PREFIX / BASE ${CMAKE_CURRENT_FUNCTION_LIST_DIR} FILES ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/new-lesson.toml)
endfunction()
