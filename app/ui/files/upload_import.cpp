#include "app/ui/files/upload_import.h"

#include "app/files/document_io.h"
#include "app/files/file_io.h"
#include "app/files/replay.h"
#include "app/platform/page.h"

#include <QFileInfo>

namespace ponglab {
namespace {

/// Throws `platform::StorageError` if the browser rejects the write.
void moveUploadToStore(const QString& uploadPath, const QString& storedPath)
{
    const QByteArray bytes = readFile(uploadPath, maxReplayBytes);
    platform::runStorageTransaction([&] {
        saveFile(storedPath, findFileFormat(storedPath).value(),
                 [&](QIODevice& file) { writeAllBytes(file, bytes); });
    });
    QFile::remove(uploadPath);
}

} // namespace

void importUpload(const QString& uploadPath, JobQueue& jobs, Notifier& notifier,
                  const platform::PathCallback& onImported)
{
    const auto storeUpload = [=, &jobs, &notifier](const QString& storedPath) {
        jobs.addWriteJob(storedPath, [=, &notifier](JobContext&) -> Continuation {
            try {
                moveUploadToStore(uploadPath, storedPath);
                return [=] { onImported(storedPath); };
            } catch (const platform::StorageError& error) {
                return [=, &notifier, reason = describeException(error)] {
                    onImported(uploadPath);
                    notifier.showError(
                        translateToQString("{file} is open, but was not stored: {reason}",
                                           {{"file", QFileInfo(uploadPath).fileName()}, {"reason", reason}}));
                };
            }
        });
    };
    jobs.addJob(translateToQString("Opening {file}", {{"file", QFileInfo(uploadPath).fileName()}}),
                [=](JobContext&) -> Continuation {
                    std::ignore = openDocument(uploadPath);
                    return [=] { platform::chooseStoredPath(uploadPath, storeUpload); };
                });
}

} // namespace ponglab
