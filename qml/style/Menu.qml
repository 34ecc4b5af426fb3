import QtQuick
import QtQuick.Controls.Fusion as Fusion
import QtQuick.Templates as T
import PongLab

Fusion.Menu {
    id: root

    padding: Theme.spacing / 2
    margins: Theme.spacing
    delegate: MenuItem {}

    // Qt limits the popup to the window height, so the `ListView` must scroll when `contentHeight` exceeds
    // `height`.
    contentItem: ListView {
        implicitHeight: contentHeight
        model: root.contentModel
        currentIndex: root.currentIndex
        interactive: contentHeight > height
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        T.ScrollBar.vertical: ScrollBar {}
    }

    background: Outline { implicitWidth: 360 * Theme.zoom }
}
