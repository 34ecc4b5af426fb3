import QtQuick
import QtQuick.Templates as T
import PongLab

T.Slider {
    id: root

    focusPolicy: Qt.TabFocus
    implicitWidth: 120 * Theme.zoom
    implicitHeight: 20 * Theme.zoom

    background: SliderTrack { control: root; endPosition: root.visualPosition }
    handle: SliderKnob { control: root; position: root.visualPosition; isFocused: root.visualFocus }
}
