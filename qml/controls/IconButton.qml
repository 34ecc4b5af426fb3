import QtQuick.Controls

Button {
    flat: true
    display: AbstractButton.IconOnly
}
