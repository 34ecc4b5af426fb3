import QtQuick
import QtQuick.Controls
import PongLab

// Every answer to the current question, one on each line.
BaseDialog {
    id: root

    required property AnswerController answers

    title: qsTr("Answers")
    contentWidth: 560 * Theme.zoom
    contentHeight: Math.min(listLabel.implicitHeight, 0.65 * (root.parent?.height ?? 0))

    Flickable {
        anchors.fill: parent
        contentHeight: listLabel.implicitHeight
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: ScrollBar { policy: size < 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff }

        Label {
            id: listLabel

            objectName: "answerListLabel"
            width: root.contentWidth - 2 * Theme.spacing
            text: root.answers.answerListText
            wrapMode: Text.Wrap
            lineHeight: 1.2
            font.pixelSize: 16 * Theme.sceneZoom * Theme.textScale
        }
    }
}
