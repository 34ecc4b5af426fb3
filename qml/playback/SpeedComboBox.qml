import QtQuick
import PongLab

NumberComboBox {
    accessibleName: qsTr("Speed")
    labelPattern: "{number}×"
    implicitWidth: 68 * Theme.zoom
}
