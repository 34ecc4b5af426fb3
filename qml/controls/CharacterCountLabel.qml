import QtQuick
import QtQuick.Controls
import PongLab

Label {
    id: root

    required property string inputText
    required property int maxLength
    readonly property int characterCount: TextFormatter.getTrimmedGraphemeCount(root.inputText)

    objectName: "characterCountLabel"
    text: TextFormatter.formatText(root.characterCount > root.maxLength ? qsTr("{count} characters: {excess} more than the limit of {limit}") : qsTr("{count} of {limit} characters"),
                     { count: root.characterCount, limit: root.maxLength, excess: root.characterCount - root.maxLength })
    visible: root.characterCount > 0.75 * root.maxLength
    color: root.characterCount > root.maxLength ? Theme.errorColor : Theme.mutedColor
    font.pixelSize: Theme.smallFontSize
}
