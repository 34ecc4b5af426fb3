#include "app/ui/export/export_controller.h"

#include "app/export/clip.h"
#include "app/export/slides.h"
#include "app/export/trace.h"
#include "app/files/file_io.h"
#include "app/render/painter.h"
#include "app/ui/base/file_dialogs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QQuickItem>
#include <QQuickItemGrabResult>

namespace ponglab {

ExportController::ExportController(Playhead& playhead, RenderOptionsModel& renderOptions,
                                   PlaybackController& playback, Notifier& notifier, JobQueue& exportJobs)
    : m_playhead(playhead), m_renderOptions(renderOptions), m_playback(playback), m_notifier(notifier),
      m_exportJobs(exportJobs)
{
}

Scene ExportController::buildCurrentScene() const
{
    constexpr QSizeF size(1920, 1080);
    return composeFrameScene(m_playhead.getFrame(),
                             m_renderOptions.makeExportOptions(size, computeRenderScale(size)));
}

void ExportController::saveImage(qml_color_scheme::Value colorScheme)
{
    m_playback.pausePlayback();
    const QString fileName =
        m_playhead.getDocument().makeExportBaseName() + '-' + QString::number(m_playhead.getTick());
    showSaveFileDialog(
        translateToQString("Save the picture"), fileName,
        {{translateToQString("PNG picture"), "png"}, {translateToQString("SVG drawing"), "svg"}},
        [this, scene = buildCurrentScene(), scheme = convertToColorScheme(colorScheme)](const QString& path) {
            const FileFormat format =
                findFileFormat(path) == FileFormat::Svg ? FileFormat::Svg : FileFormat::Png;
            m_exportJobs.addSaveJob(path, format, [=](QIODevice& file, JobContext&) {
                format == FileFormat::Svg ? writeSvg(file, scene, scheme)
                                          : writePng(file, renderScene(scene, scheme));
            });
        });
}

void ExportController::copyImageToClipboard(qml_color_scheme::Value colorScheme)
{
    QGuiApplication::clipboard()->setImage(
        renderScene(buildCurrentScene(), convertToColorScheme(colorScheme)));
    m_notifier.showInfo(translateToQString("The picture is on the clipboard."));
}

void ExportController::saveItemImage(QObject* item)
{
    // `grabToImage()` is asynchronous. The callback below assumes that it completes on the next frame, before
    // the user confirms the file dialog.
    const QSharedPointer<QQuickItemGrabResult> grabResult = qobject_cast<QQuickItem*>(item)->grabToImage();
    showSaveFileDialog(
        translateToQString("Save the chart"), "chart", {{translateToQString("PNG picture"), "png"}},
        [this, grabResult](const QString& path) {
            m_exportJobs.addSaveJob(
                path, FileFormat::Png,
                [image = grabResult->image()](QIODevice& file, JobContext&) { writePng(file, image); });
        });
}

void ExportController::saveRallyTable()
{
    m_playback.pausePlayback();
    const auto writeContents =
        [timeline = m_playhead.getTimeline(),
         range = findRallyAtTick(m_playhead.getTimeline().getEventSeries(),
                                 m_playhead.getTimeline().getEndTick(), m_playhead.getTick())](
            QIODevice& file, JobContext& job) { writeTrace(file, timeline, range, job); };
    showSaveFileDialog(translateToQString("Save the rally's table"),
                       m_playhead.getDocument().makeExportBaseName() + "-rally",
                       {{translateToQString("Table"), "csv"}}, [this, writeContents](const QString& path) {
                           m_exportJobs.addSaveJob(path, FileFormat::Csv, writeContents);
                       });
}

void ExportController::saveSlides(qml_color_scheme::Value colorScheme, bool includesNotes)
{
    m_playback.pausePlayback();
    const auto writeContents = [preset = m_playhead.getDocument().getState().preset, colorScheme,
                                includesNotes](QIODevice& file, JobContext& job) {
        writePdf(file, buildSlides(preset, convertToColorScheme(colorScheme), job, includesNotes), job);
    };
    showSaveFileDialog(translateToQString("Save the slides"),
                       m_playhead.getDocument().makeExportBaseName() + "-slides",
                       {{translateToQString("PDF"), "pdf"}}, [this, writeContents](const QString& path) {
                           m_exportJobs.addSaveJob(path, FileFormat::Pdf, writeContents);
                       });
}

} // namespace ponglab
