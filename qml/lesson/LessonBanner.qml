import QtQuick
import QtQuick.Controls
import PongLab

// Displays `lessonController.displayText` in `ProjectorView`. The font size is the largest that fits, between
// `minFontSize` and 1.7 × `minFontSize`.
Pane {
    id: root

    required property LessonController lessonController
    required property string title
    required property real minFontSize
    // `maxHeight` is in pixels. `textLabel` scrolls if the banner would exceed `maxHeight`.
    required property real maxHeight

    // 3.7 × `minFontSize` reserves three lines of text, so that the court has the same position in most
    // steps.
    implicitHeight: Math.ceil(Math.min(root.maxHeight, Math.max(3.7 * root.minFontSize, minSizeText.height) + root.topPadding + root.bottomPadding))
    topPadding: Theme.spacing / 2
    bottomPadding: Theme.spacing

    Text {
        id: minSizeText

        width: parent.width
        text: textLabel.text
        textFormat: Text.PlainText
        wrapMode: Text.Wrap
        font.family: textLabel.font.family
        font.pixelSize: root.minFontSize
        visible: false
    }

    Flickable {
        id: flickable

        objectName: "lessonFlickable"
        anchors.fill: parent
        contentHeight: textLabel.height
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: ScrollBar {}

        Label {
            id: textLabel

            objectName: "lessonTextLabel"
            width: flickable.width
            height: Math.max(flickable.height, minSizeText.height)
            text: root.lessonController.stepNumber > 0 ? root.lessonController.displayText : (root.title + "\n" + root.lessonController.displayText).trim()
            wrapMode: Text.Wrap
            elide: Text.ElideNone
            fontSizeMode: Text.Fit
            minimumPixelSize: root.minFontSize
            font.pixelSize: 1.7 * root.minFontSize
            onTextChanged: flickable.contentY = 0
        }
    }

    Rectangle {
        y: parent.height + Theme.spacing / 2
        width: parent.width * root.lessonController.stepNumber / Math.max(1, root.lessonController.stepCount)
        height: Theme.spacing / 2
        radius: Theme.spacing / 4
        color: Theme.accentColor
        Accessible.role: Accessible.ProgressBar
        Accessible.name: TextFormatter.formatText(qsTr("Step {step} of {count}"), { step: root.lessonController.stepNumber, count: root.lessonController.stepCount })
    }
}
