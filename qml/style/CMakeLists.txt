# The Qt Quick Controls style. A control that is not listed here falls back to Qt's Fusion style.
ponglab_add_qml_layer(ponglab_style URI PongLabStyle
    QML_FILES
        Button.qml
        CheckBox.qml
        ComboBox.qml
        Frame.qml
        Label.qml
        Menu.qml
        MenuItem.qml
        Outline.qml
        Pane.qml
        ProgressBar.qml
        RangeSlider.qml
        ScrollBar.qml
        Slider.qml
        SliderKnob.qml
        SliderTrack.qml
        SpinBox.qml
        TabButton.qml
        TextArea.qml
        TextEditMenu.qml
        TextField.qml
        ToolTip.qml)
