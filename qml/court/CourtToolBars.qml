import QtQuick
import PongLab

Column {
    id: root

    required property ShotSetupController shotSetup
    required property QuestionController questionController
    property bool isProjectorMode: false
    property bool hasAnswerControls: true
    readonly property bool hasAnswerBar: root.questionController.answers.isOpen

    visible: root.shotSetup.isOpen || root.hasAnswerBar

    ShotSetupBar {
        shotSetup: root.shotSetup
        visible: root.shotSetup.isOpen
        width: root.width
    }

    AnswerBar {
        questionController: root.questionController
        isProjectorMode: root.isProjectorMode
        hasControls: root.hasAnswerControls
        visible: root.hasAnswerBar
        width: root.width
    }
}
