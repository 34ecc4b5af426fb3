import QtQuick
import QtQuick.Templates as T
import PongLab

T.ProgressBar {
    id: root

    implicitWidth: 150 * Theme.zoom
    implicitHeight: Theme.spacing

    background: SliderTrack { control: root; endPosition: root.visualPosition }
}
