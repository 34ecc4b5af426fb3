import QtQuick
import QtQuick.Controls.Fusion as Fusion

Fusion.Label {
    // `text` may come from a file, so it must never be interpreted as markup.
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter
    elide: Text.ElideRight
}
