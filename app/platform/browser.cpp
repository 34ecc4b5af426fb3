#include "app/platform/platform.h"

#ifdef Q_OS_WASM

#include "app/base/text_formatting.h"
#include "app/platform/page.h"
#include "app/platform/page_bridge.h"
#include "app/platform/storage.h"

#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>
#include <QWindow>

#include <emscripten/val.h>

namespace ponglab::platform {

namespace {

using emscripten::val;

/// Returns a callback that passes a reply to `callback` if it is a string. A canceled dialog replies null.
ReplyCallback makeTextReplyCallback(const std::function<void(const QString&)>& callback)
{
    return [callback](const QJsonValue& reply) {
        if (reply.isString())
            callback(reply.toString());
    };
}

/// Returns the texts of the dialog that appears if a stored file already has the name `{file}`.
QJsonObject makeReplacementPrompt()
{
    return {
        {"title", translateToQString("This browser already has a file named {file}.", {{"file", "{file}"}})},
        {"keepBothText", translateToQString("Keep both")},
        {"replaceText", translateToQString("Replace")},
        {"cancelText", translateToQString("Cancel")}};
}

QJsonValue deliverDroppedFiles(const QJsonObject& event)
{
    QList<QUrl> urls;
    for (const QJsonValue path : event["paths"].toArray())
        urls << QUrl::fromLocalFile(path.toString());
    QMimeData data;
    data.setUrls(urls);

    QWindow* window = QGuiApplication::topLevelWindows().constLast();
    const QPoint windowCenter(window->width() / 2, window->height() / 2);
    QDragEnterEvent dragEnterEvent(windowCenter, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropEvent(windowCenter, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window, &dragEnterEvent);
    QCoreApplication::sendEvent(window, &dropEvent);
    return {};
}

class BrowserAudioOutput : public AudioOutput {
public:
    void playSamples(std::span<const qint16> samples) override
    {
        val::global("pageBridge")
            .call<void>("playSamples", val(emscripten::typed_memory_view(samples.size(), samples.data())),
                        samplesPerSecond);
    }
};

} // namespace

std::vector<std::string> initConsoleAndGetArguments(int argc, char** argv)
{
    return {argv, argv + argc};
}

bool hasDisplay()
{
    return true;
}

bool isTerminal(std::FILE* /*stream*/)
{
    return false;
}

int runEventLoop(std::unique_ptr<QCoreApplication> application, std::unique_ptr<QObject> window)
{
    QGuiApplication::setQuitOnLastWindowClosed(false);
    installPageEventHandler("dropFiles", window.get(), deliverDroppedFiles);
    std::ignore = application.release();
    std::ignore = window.release();
    return 0;
}

void installStopSignalHandler(QObject* /*owner*/, const std::function<void()>& /*onStop*/) {}

void reraiseStopSignal() {}

void promptForFileToOpen(const QString& /*directory*/, const PathCallback& callback)
{
    sendPageRequest("uploadFile", {}, makeTextReplyCallback(callback));
}

void promptForDirectory(const QString& /*title*/, const QString& /*directory*/, const PathCallback& callback)
{
    sendPageRequest("uploadDirectory", {}, makeTextReplyCallback(callback));
}

void promptForSavePath(const QString& title, const QString& /*directory*/, const QString& name,
                       const QList<FileTypeFilter>& fileTypes, const PathCallback& callback)
{
    QJsonArray types;
    for (const FileTypeFilter& fileType : fileTypes)
        types.append(QJsonObject{{"label", fileType.label}, {"suffix", fileType.suffix}});
    sendPageRequest("chooseSavePath",
                    {{"title", title},
                     {"name", name.section('/', -1)},
                     {"fileTypes", types},
                     {"acceptText", translateToQString("Download")},
                     {"cancelText", translateToQString("Cancel")},
                     {"replacementPrompt", makeReplacementPrompt()}},
                    makeTextReplyCallback(callback));
}

void chooseStoredPath(const QString& uploadPath, const PathCallback& callback)
{
    sendPageRequest("chooseStoredPath",
                    {{"uploadPath", uploadPath}, {"replacementPrompt", makeReplacementPrompt()}},
                    makeTextReplyCallback(callback));
}

void refreshUploads(const QStringList& paths, const std::function<void()>& callback)
{
    sendPageRequest("refreshUploads", {{"paths", QJsonArray::fromStringList(paths)}},
                    [callback](const QJsonValue& isRefreshed) {
                        if (isRefreshed.toBool())
                            callback();
                    });
}

void startBrowserDownload(const QString& path)
{
    sendPageRequest("downloadFile", {{"path", path}});
}

void showPrintDialog(const QPageSize& /*pageSize*/, int /*pageCount*/,
                     const std::function<void(const std::shared_ptr<QPagedPaintDevice>&)>& /*onAccepted*/)
{
}

void readClipboardText(const std::function<void(const QString&)>& callback)
{
    sendPageRequest("readClipboardText", {}, makeTextReplyCallback(callback));
}

void setScreenSaverInhibited(bool isInhibited)
{
    sendPageRequest("setWakeLock", {{"isEnabled", isInhibited}});
}

QString getPageUrl()
{
    return convertToQString(val::global("location")["href"].as<std::string>()).section('#', 0, 0);
}

bool isPageInFrame()
{
    return val::global("pageBridge")["isInFrame"].as<bool>();
}

std::unique_ptr<AudioOutput> makeAudioOutput()
{
    return std::make_unique<BrowserAudioOutput>();
}

} // namespace ponglab::platform

#endif
