import QtQuick
import QtQuick.Templates as T
import PongLab

T.RangeSlider {
    id: root

    implicitWidth: 120 * Theme.zoom
    implicitHeight: 20 * Theme.zoom

    background: SliderTrack { control: root; startPosition: root.first.visualPosition; endPosition: root.second.visualPosition }
    first.handle: SliderKnob { control: root; position: root.first.visualPosition; isFocused: activeFocus }
    second.handle: SliderKnob { control: root; position: root.second.visualPosition; isFocused: activeFocus }
}
