import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import PongLab

// A dialog that asks whether to include `LessonStep::notes` in a link or in slides. The answer,
// `includesNotes`, is never persisted.
BaseDialog {
    id: root

    readonly property bool includesNotes: notesCheckBox.checked

    contentWidth: 420 * Theme.zoom

    ColumnLayout {
        width: parent.width
        spacing: Theme.spacing

        Label {
            text: qsTr("This lesson has notes for the teacher, which may give the answers away. Leave them out of anything for students.")
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }

        CheckBox {
            id: notesCheckBox

            objectName: "includeNotesCheckBox"
            text: qsTr("Include the teacher's notes")
        }
    }
}
