import QtQuick
import PongLab

Item {
    id: root

    required property ExportController exportController
    required property RenderOptionsModel renderOptions
    required property bool hasLesson

    readonly property Command exportGif: Command {
        text: qsTr("Export GIF")
        primaryShortcut: "Ctrl+G"
        icon.source: "icons/film.svg"
        onTriggered: root.gifExportRequested()
    }
    readonly property Command saveImage: Command {
        text: qsTr("Save picture (PNG or SVG)…")
        primaryShortcut: "Ctrl+I"
        onTriggered: root.exportController.saveImage(Theme.colorScheme)
    }
    readonly property Command copyImage: Command {
        text: qsTr("Copy picture")
        primaryShortcut: "Ctrl+C"
        onTriggered: root.exportController.copyImageToClipboard(Theme.colorScheme)
    }
    readonly property Command saveRallyTable: Command {
        text: qsTr("Save this rally's table (CSV)…")
        primaryShortcut: "Ctrl+T"
        onTriggered: root.exportController.saveRallyTable()
    }
    readonly property Command saveSlides: Command {
        text: qsTr("Save slides (PDF)…")
        enabled: root.hasLesson
        onTriggered: root.slideExportRequested()
    }
    readonly property Command exportWorksheet: Command {
        text: qsTr("Worksheet")
        primaryShortcut: "Ctrl+W"
        enabled: root.renderOptions.hasCourt
        onTriggered: root.worksheetExportRequested()
    }

    signal gifExportRequested
    signal slideExportRequested
    signal worksheetExportRequested
}
