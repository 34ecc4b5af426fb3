import QtQuick
import QtQuick.Controls
import PongLab

// The timeline and the tick counter. They are not in a layout, so that moving the handle does not trigger a
// relayout.
Item {
    id: root

    required property PlaybackController playback
    required property Playhead playhead

    implicitHeight: Theme.controlHeight

    Item {
        width: root.width - tickLabel.width
        height: root.height

        ScrubberMarkers {
            playhead: root.playhead
            tickCount: root.playback.scrubberLength
        }
        ValueSlider {
            objectName: "scrubber"
            accessibleName: qsTr("Time")
            width: parent.width
            to: root.playback.scrubberLength
            stepSize: 1
            modelValue: root.playhead.tick
            onMoved: root.playback.scrubToTick(value, pressed)
            onPressedChanged: root.playback.scrubToTick(value, pressed)
        }
    }
    Label {
        id: tickLabel

        objectName: "tickLabel"
        anchors.right: parent.right
        width: (root.playback.scrubberLength > 99999 ? 88 : 72) * Theme.zoom
        height: root.height
        text: TextFormatter.formatText(qsTr("tick {tick}"), { tick: root.playhead.tick })
        leftPadding: Theme.spacing / 2
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 0.7 * Theme.bodyFontSize
        color: Theme.mutedColor
    }
}
