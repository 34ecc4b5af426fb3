#pragma once

#include <QCoreApplication>
#include <QPageSize>

#include <functional>
#include <memory>
#include <span>

class QPagedPaintDevice;

// linux.cpp, windows.cpp and browser.cpp implement `ponglab::platform`. desktop.cpp and printing.cpp contain
// the code that Linux and Windows share.

namespace ponglab::platform {

#ifdef Q_OS_WASM
inline constexpr bool isBrowser = true;
#else
inline constexpr bool isBrowser = false;
#endif

/// Returns the first `argc` elements of `argv`. On Windows, instead returns the arguments of
/// `GetCommandLineW()` in UTF-8, and sets `stdout` to binary mode and the console code page to UTF-8.
[[nodiscard]] std::vector<std::string> initConsoleAndGetArguments(int argc, char** argv);

[[nodiscard]] bool hasDisplay();
/// Returns true if `stream` is a terminal. On Windows, also enables ANSI escape sequences for `stream`, and
/// returns false if that fails.
[[nodiscard]] bool isTerminal(std::FILE* stream);

/// Runs the event loop, destroys `window` and then `application`, and returns the exit code. If `isBrowser`
/// is true, returns 0 immediately and keeps both objects alive.
int runEventLoop(std::unique_ptr<QCoreApplication> application, std::unique_ptr<QObject> window);

/// Installs a handler that calls `onStop` on the thread of `owner` after `SIGINT`, or on Unix also after
/// `SIGTERM` or `SIGHUP`. A second occurrence of the same signal terminates the process. Does nothing if
/// `isBrowser` is true.
void installStopSignalHandler(QObject* owner, const std::function<void()>& onStop);

/// Terminates the process with the signal that the `installStopSignalHandler()` handler received, or on
/// Windows with `STATUS_CONTROL_C_EXIT`, so that a calling shell loop also stops. Does nothing if no signal
/// was received.
void reraiseStopSignal();

// `promptForFileToOpen()`, `promptForDirectory()` and `promptForSavePath()` return immediately, and call
// `callback` only if the user accepts the dialog.

using PathCallback = std::function<void(const QString&)>;

struct FileTypeFilter {
    QString label;
    QString suffix;
};

void promptForFileToOpen(const QString& directory, const PathCallback& callback);
void promptForDirectory(const QString& title, const QString& directory, const PathCallback& callback);

/// Shows a save dialog with `title`, and suggests `name`, a file name or path without a suffix. The path
/// passed to `callback` has the suffix of one of `fileTypes`. If `isBrowser` is false, `directory` is the
/// default directory, and the user must confirm overwriting an existing file.
void promptForSavePath(const QString& title, const QString& directory, const QString& name,
                       const QList<FileTypeFilter>& fileTypes, const PathCallback& callback);

/// Downloads the saved file at `path` if `isBrowser` is true, and otherwise does nothing.
void startBrowserDownload(const QString& path);

/// Throws `OperationError` on Windows if no printer is installed. Elsewhere the dialog can print to a file.
void showPrintDialog(const QPageSize& pageSize, int pageCount,
                     const std::function<void(const std::shared_ptr<QPagedPaintDevice>&)>& onAccepted);

/// Passes the text on the system clipboard to `callback`. A browser asks the user first, and does not call
/// `callback` if the user refuses.
void readClipboardText(const std::function<void(const QString&)>& callback);

/// While `isInhibited` is true, neither the screen saver nor power saving blanks the display.
void setScreenSaverInhibited(bool isInhibited);

inline constexpr int samplesPerSecond = 44'100;

class AudioOutput {
public:
    AudioOutput() = default;
    Q_DISABLE_COPY_MOVE(AudioOutput)
    virtual ~AudioOutput() = default;

    virtual void playSamples(std::span<const qint16> samples) = 0;
    virtual void setGamePlaying(bool /*isPlaying*/) {}
};

[[nodiscard]] std::unique_ptr<AudioOutput> makeAudioOutput();

} // namespace ponglab::platform
