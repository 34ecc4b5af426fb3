import QtQuick
import PongLab

ChartItem {
    id: root

    objectName: "chartView"
    colorScheme: Theme.colorScheme
    zoom: Theme.sceneZoom
    Accessible.role: Accessible.Chart
    Accessible.name: root.description

    MouseArea {
        id: plotMouseArea

        objectName: "plotArea"
        x: root.plotArea.x
        y: root.plotArea.y
        width: root.plotArea.width
        height: root.plotArea.height
        enabled: root.chartModel.isExperimentSelected
        preventStealing: true
        cursorShape: !enabled ? Qt.ArrowCursor : root.sweepController.sketch.isResultHidden ? Qt.CrossCursor : Qt.PointingHandCursor
        onPressed: mouse => root.handlePointerPress(Qt.point(plotMouseArea.x + mouse.x, plotMouseArea.y + mouse.y))
        onPositionChanged: mouse => root.handlePointerDrag(Qt.point(plotMouseArea.x + mouse.x, plotMouseArea.y + mouse.y))
        onReleased: root.handlePointerRelease()
        onCanceled: root.handlePointerRelease()

        Rectangle {
            readonly property bool isLine: root.chartModel.cursorPosition.y < 0

            objectName: "chartCursor"
            x: Math.round(root.chartModel.cursorPosition.x * plotMouseArea.width - width / 2)
            y: isLine ? 0 : Math.round(root.chartModel.cursorPosition.y * plotMouseArea.height - height / 2)
            width: isLine ? 2 : Theme.spacing
            height: isLine ? plotMouseArea.height : Theme.spacing
            radius: isLine ? 0 : Theme.spacing / 2
            color: Theme.textColor
            visible: root.chartModel.cursorPosition.x >= 0
        }
    }
}
