#include "app/platform/platform.h"

#ifndef Q_OS_WASM

#include "app/base/text_formatting.h"
#include "app/files/file_io.h"
#include "app/platform/page.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QWindow>

#include <QClipboard>
#include <ranges>

namespace ponglab::platform {
namespace {
/// Shows `dialog` as an application-modal dialog above `parentWindow`. Takes ownership of `dialog`, and
/// deletes it when it closes.
void showModalDialog(QWindow* parentWindow, QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowModality(Qt::ApplicationModal);
    dialog->winId();
    dialog->windowHandle()->setTransientParent(parentWindow);
    dialog->show();
}

void showOverwriteDialog(QWindow* parentWindow, const QString& path,
                         const std::function<void(bool)>& onAnswered)
{
    auto* messageBox = new QMessageBox(QMessageBox::Question, translateToQString("Replace the file?"),
                                       translateToQString("There is a file named {file} already. Replace it?",
                                                          {{"file", QFileInfo(path).fileName()}}),
                                       QMessageBox::Yes | QMessageBox::No);
    messageBox->button(QMessageBox::Yes)->setText(translateToQString("Replace"));
    messageBox->button(QMessageBox::No)->setText(translateToQString("Choose another name"));
    messageBox->setTextFormat(Qt::PlainText);
    messageBox->setDefaultButton(QMessageBox::No);
    QObject::connect(messageBox, &QDialog::finished, messageBox,
                     [onAnswered](int button) { onAnswered(button == QMessageBox::Yes); });
    showModalDialog(parentWindow, messageBox);
}

QString formatNameFilter(const FileTypeFilter& fileType)
{
    return fileType.label + " (*." + fileType.suffix + ')';
}

void showSaveDialog(QWindow* parentWindow, const QString& title, const QString& directory,
                    const QString& name, const QList<FileTypeFilter>& fileTypes, const PathCallback& callback)
{
    // Native dialogs differ in whether they append a suffix before or after the overwrite prompt, so
    // `DontConfirmOverwrite` is set and the `fileSelected` handler performs both steps.
    auto* dialog = new QFileDialog(nullptr, title, directory);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    const auto filters = fileTypes | std::views::transform(formatNameFilter) | std::ranges::to<QStringList>();
    dialog->setNameFilters(filters);
    dialog->selectFile(name);

    QObject::connect(dialog, &QFileDialog::fileSelected, dialog, [=](const QString& selectedPath) {
        const bool hasSuffix =
            std::ranges::contains(fileTypes, getFileSuffix(selectedPath), &FileTypeFilter::suffix);
        const FileTypeFilter& selectedType =
            fileTypes[std::max<qsizetype>(0, filters.indexOf(dialog->selectedNameFilter()))];
        const QString path = hasSuffix ? selectedPath : selectedPath + '.' + selectedType.suffix;
        if (!QFileInfo::exists(path))
            return callback(path);
        showOverwriteDialog(parentWindow, path, [=](bool shouldOverwrite) {
            shouldOverwrite
                ? callback(path)
                : showSaveDialog(parentWindow, title, directory, selectedPath, fileTypes, callback);
        });
    });
    showModalDialog(parentWindow, dialog);
}

} // namespace

void promptForFileToOpen(const QString& directory, const PathCallback& callback)
{
    auto* dialog =
        new QFileDialog(nullptr, translateToQString("Open"), directory,
                        translateToQString("Presets, replays and scripts") + " (*.toml *.ponglab *.lua)");
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog, callback);
    showModalDialog(QGuiApplication::focusWindow(), dialog);
}

void promptForDirectory(const QString& title, const QString& directory, const PathCallback& callback)
{
    auto* dialog = new QFileDialog(nullptr, title, directory);
    dialog->setFileMode(QFileDialog::Directory);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog, callback);
    showModalDialog(QGuiApplication::focusWindow(), dialog);
}

void promptForSavePath(const QString& title, const QString& directory, const QString& name,
                       const QList<FileTypeFilter>& fileTypes, const PathCallback& callback)
{
    showSaveDialog(QGuiApplication::focusWindow(), title, directory, name, fileTypes, callback);
}

void startBrowserDownload(const QString& /*path*/) {}

int runEventLoop(std::unique_ptr<QCoreApplication> application, std::unique_ptr<QObject> window)
{
    const int exitCode = QCoreApplication::exec();
    window.reset();
    application.reset();
    return exitCode;
}

void readClipboardText(const std::function<void(const QString&)>& callback)
{
    callback(QGuiApplication::clipboard()->text());
}

QString getPageUrl()
{
    return {};
}

bool isPageInFrame()
{
    return false;
}

} // namespace ponglab::platform

#endif
