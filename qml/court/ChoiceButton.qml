import QtQuick
import QtQuick.Controls
import PongLab

// One choice of a question, with the number of answers that selected it.
Button {
    id: root

    required property int answerCount
    required property bool isCorrect
    readonly property string countText: (root.isCorrect ? "✓ " : "") + (root.answerCount > 0 ? root.answerCount : "")

    implicitWidth: Math.ceil(choiceMetrics.advanceWidth + countLabel.width) + root.leftPadding + root.rightPadding + 2
    implicitHeight: Math.max(Theme.controlHeight, Math.ceil(choiceLabel.implicitHeight) + Theme.spacing)
    Accessible.description: root.countText

    TextMetrics { id: choiceMetrics; text: root.text; font: root.font }

    contentItem: Item {}

    Item {
        anchors { fill: parent; leftMargin: root.leftPadding; rightMargin: root.rightPadding }

        Label {
            id: choiceLabel

            width: parent.width - countLabel.width
            height: parent.height
            text: root.text
            font: root.font
            color: root.isCorrect ? Theme.successColor : Theme.textColor
            wrapMode: Text.Wrap
            elide: Text.ElideNone
        }

        Label {
            id: countLabel

            anchors.right: parent.right
            // The width is constant, so that the buttons stay in position while they are clicked.
            width: 2.4 * root.font.pixelSize
            height: parent.height
            text: root.countText
            font.pixelSize: 0.9 * root.font.pixelSize
            font.weight: Font.Bold
            color: root.isCorrect ? Theme.successColor : Theme.guessColor
            horizontalAlignment: Text.AlignRight
            elide: Text.ElideNone
        }
    }

    Rectangle {
        anchors.fill: parent
        radius: Theme.spacing * 0.75
        color: "transparent"
        border.width: 3
        border.color: Theme.successColor
        visible: root.isCorrect
    }
}
