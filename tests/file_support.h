#pragma once

#include "app/files/document_io.h"
#include "app/files/file_io.h"
#include "tests/support.h"

#include <QBuffer>
#include <QSaveFile>
#include <QTemporaryDir>

inline QString getProjectPath(const QString& path)
{
    return PROJECT_DIRECTORY "/" + path;
}

inline QByteArray readFileBytes(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline Preset openPreset(const QString& name)
{
    return openDocument(name).document.preset;
}

/// Returns the active recording of `name`, a file path or built-in preset ID. Throws `InputError` if `name`
/// cannot be loaded.
inline Recording openRecording(const QString& name)
{
    return openDocument(name).document.getActiveRecording();
}

inline AnySettings loadPresetSettings(const QString& name, std::string_view changes = "")
{
    return makeSettings(changes, resolveSettings(openPreset(name)));
}

inline QByteArray captureWrittenBytes(const std::function<void(QIODevice&)>& writeData)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeData(buffer);
    return buffer.data();
}

class TemporaryDirectory : public QTemporaryDir {
public:
    QString writeFile(const QString& name, const QByteArray& bytes)
    {
        QSaveFile file(filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
            throw std::runtime_error("failed to write test file " + name.toStdString());
        return filePath(name);
    }

    [[nodiscard]] QStringList listFileNames() const
    {
        return QDir(path()).entryList(QDir::Files | QDir::Hidden);
    }
};
