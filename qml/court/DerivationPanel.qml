import QtQuick
import QtQuick.Controls
import PongLab

Pane {
    id: root

    required property RenderOptionsModel renderOptions
    required property PlaybackController playback
    // `minFontSize` and `maxFontSize` are in pixels. `derivationItem` scrolls if it does not fit at
    // `minFontSize`.
    required property real minFontSize
    required property real maxFontSize
    // If `hideCommand` is null or disabled, `recomputeChip` and the button that triggers `hideCommand` are
    // hidden.
    property Command hideCommand: null

    verticalPadding: Theme.spacing / 2
    horizontalPadding: Theme.spacing

    Flickable {
        id: flickable

        objectName: "derivationFlickable"
        anchors.fill: parent
        anchors.bottomMargin: recomputeChip.visible ? recomputeChip.height + Theme.spacing : 0
        contentHeight: derivationItem.height
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: ScrollBar {}

        DerivationItem {
            id: derivationItem

            objectName: "derivationItem"
            width: flickable.width
            height: Math.max(flickable.height, derivationItem.implicitHeight)
            availableHeight: flickable.height
            minFontSize: root.minFontSize
            maxFontSize: root.maxFontSize
            renderOptions: root.renderOptions
            playback: root.playback
            colorScheme: Theme.colorScheme
            activeFocusOnTab: true
            Accessible.role: Accessible.StaticText
            Accessible.name: qsTr("Working")
            Accessible.description: derivationItem.plainText
            onQuestionBottomChanged: bottom => flickable.contentY = Math.max(0, bottom - flickable.height)
            onActiveFocusChanged: derivationItem.activeFocus ? derivationItem.moveHighlight(1) : derivationItem.highlightLineAtY(-1)
            Keys.onUpPressed: derivationItem.moveHighlight(-1)
            Keys.onDownPressed: derivationItem.moveHighlight(1)

            MouseArea {
                anchors.fill: parent
                hoverEnabled: true
                onPositionChanged: mouse => derivationItem.highlightLineAtY(mouse.y)
                onEntered: derivationItem.highlightLineAtY(mouseY)
                onExited: derivationItem.highlightLineAtY(-1)
            }
        }
    }

    ToggleChip {
        id: recomputeChip

        objectName: "recomputeEachTickChip"
        text: qsTr("Follow each tick")
        ToolTip.text: qsTr("Work it out again from the ball on every tick, and not only when the computer decides.")
        isOn: root.renderOptions.recomputesEachTick
        visible: root.hideCommand !== null && root.hideCommand.enabled && root.renderOptions.hasCourt
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.spacing / 2
        onClicked: root.renderOptions.recomputesEachTick = !root.renderOptions.recomputesEachTick
    }

    IconButton {
        objectName: "hideDerivationButton"
        text: qsTr("Hide the working")
        icon.source: "icons/close.svg"
        visible: root.hideCommand !== null && root.hideCommand.enabled
        anchors.right: parent.right
        onClicked: root.hideCommand.trigger()
    }
}
