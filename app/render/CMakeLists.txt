ponglab_add_layer(ponglab_render
    SOURCES
        camera.h
        chart_data.cpp chart_data.h
        chart_renderer.cpp chart_renderer.h
        decimals.cpp decimals.h
        derivation.cpp derivation.h
        derivation_builder.cpp derivation_builder.h
        derivation_layout.cpp derivation_layout.h
        display_precision.cpp display_precision.h
        formula_layout.cpp formula_layout.h
        formula_term.cpp formula_term.h
        painter.cpp painter.h
        palette.cpp palette.h
        qt_chart.cpp qt_chart.h
        render_options.h
        scene.h
        scene_builder.cpp scene_builder.h
        scene_recorder.cpp scene_recorder.h
    PUBLIC ponglab_base ponglab_core_document Qt6::Gui
    PRIVATE Qt6::Charts Qt6::Widgets)
ponglab_embed_fonts(ponglab_render)
