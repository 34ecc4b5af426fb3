import QtQuick
import PongLab

// The margins align the markers with the `SliderTrack` of a sibling `Slider`.
ScrubberMarkerItem {
    objectName: "scrubberMarkers"
    anchors.fill: parent
    anchors.leftMargin: Theme.spacing - 1
    anchors.rightMargin: Theme.spacing - 1
    anchors.topMargin: Math.round(14 * Theme.zoom)
    colorScheme: Theme.colorScheme
    zoom: Theme.zoom
}
