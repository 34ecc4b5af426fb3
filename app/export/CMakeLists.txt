ponglab_add_layer(ponglab_export
    SOURCES
        clip.cpp clip.h
        gif.cpp gif.h
        gif_encoder.cpp gif_encoder.h
        gif_palette.cpp gif_palette.h
        paged_document.cpp paged_document.h
        slides.cpp slides.h
        step_animation.cpp step_animation.h
        trace.cpp trace.h
        worksheet.cpp worksheet.h
    PUBLIC ponglab_lesson
    PRIVATE GIF::GIF Qt6::Svg)
