#pragma once

#include "app/platform/platform.h"
#include "app/ui/base/preferences.h"

// `showOpenFileDialog()`, `showOpenDirectoryDialog()` and `showSaveFileDialog()` start in
// `readLastDirectory()`, and pass the selected path to `storeLastDirectory()` and then to `callback`. A
// browser has no directories to store.

namespace ponglab {

using platform::FileTypeFilter, platform::PathCallback;

[[nodiscard]] inline PathCallback makeDirectoryStoringCallback(const PathCallback& callback)
{
    return [callback](const QString& path) {
        if constexpr (!platform::isBrowser)
            storeLastDirectory(path);
        callback(path);
    };
}

inline void showOpenFileDialog(const PathCallback& callback)
{
    platform::promptForFileToOpen(readLastDirectory(), makeDirectoryStoringCallback(callback));
}

inline void showOpenDirectoryDialog(const QString& title, const PathCallback& callback)
{
    platform::promptForDirectory(title, readLastDirectory(), makeDirectoryStoringCallback(callback));
}

inline void showSaveFileDialog(const QString& title, const QString& defaultName,
                               const QList<FileTypeFilter>& filters, const PathCallback& callback)
{
    platform::promptForSavePath(title, readLastDirectory(), defaultName, filters,
                                makeDirectoryStoringCallback(callback));
}

} // namespace ponglab
