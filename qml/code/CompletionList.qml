pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import PongLab

Rectangle {
    id: root

    required property int fontSize
    property list<string> names
    property int currentIndex: 0
    property bool hasNavigated: false
    readonly property string currentName: root.names[root.currentIndex] ?? ""

    signal completionSelected(name: string)

    function moveSelection(delta: int): void {
        root.currentIndex = (root.currentIndex + delta + root.names.length) % root.names.length;
        root.hasNavigated = true;
    }

    objectName: "completionList"
    height: rowColumn.height + 2
    visible: root.names.length > 0
    color: Theme.cardColor
    border.color: Theme.mutedColor
    onNamesChanged: {
        root.currentIndex = 0;
        root.hasNavigated = false;
    }

    Column {
        id: rowColumn

        x: 1
        y: 1

        Repeater {
            model: root.names.length

            Rectangle {
                id: row

                required property int index
                readonly property string name: root.names[row.index] ?? ""

                objectName: "completionRow " + row.name
                width: root.width - 2
                height: 1.6 * root.fontSize
                color: row.index === root.currentIndex ? Theme.selectionColor : Theme.cardColor

                Label {
                    x: Theme.spacing / 2
                    height: row.height
                    text: row.name
                    color: Theme.accentColor
                    font.family: "DejaVu Sans Mono"
                    font.pixelSize: root.fontSize
                }

                Label {
                    x: 8 * root.fontSize
                    width: row.width - x
                    height: row.height
                    text: LuaEditingService.getHelpText(row.name)
                    color: Theme.mutedColor
                    font.family: "Inter"
                    font.pixelSize: root.fontSize - 1
                }

                MouseArea { anchors.fill: parent; onClicked: root.completionSelected(row.name) }
            }
        }
    }
}
