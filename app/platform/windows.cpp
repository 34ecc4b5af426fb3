#include "app/platform/platform.h"

#ifdef Q_OS_WIN

#include <QDataStream>
#include <QIODevice>

#include <atomic>
#include <csignal>
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

#include <mmsystem.h>
#include <shellapi.h>

namespace ponglab::platform {

namespace {

std::atomic<bool> wasInterrupted = false;

/// An `AudioOutput` that passes each sound to `PlaySoundW()` as an in-memory WAV file. `playSamples()` stops
/// the previous sound.
class WaveAudioOutput : public AudioOutput {
public:
    ~WaveAudioOutput() override { PlaySoundW(nullptr, nullptr, 0); }

    void playSamples(std::span<const qint16> samples) override
    {
        PlaySoundW(nullptr, nullptr, 0);
        const auto byteCount = static_cast<qint32>(samples.size_bytes());
        QDataStream stream(&m_waveData, QIODevice::WriteOnly | QIODevice::Truncate);
        stream.setByteOrder(QDataStream::LittleEndian);
        stream.writeRawData("RIFF", 4);
        (stream << 36 + byteCount).writeRawData("WAVEfmt ", 8);
        stream << 16 << qint16{WAVE_FORMAT_PCM} << qint16{1} << samplesPerSecond << 2 * samplesPerSecond
               << qint16{2} << qint16{16};
        stream.writeRawData("data", 4);
        (stream << byteCount).writeRawData(reinterpret_cast<const char*>(samples.data()), byteCount);
        PlaySoundW(reinterpret_cast<LPCWSTR>(m_waveData.constData()), nullptr,
                   SND_MEMORY | SND_ASYNC | SND_NODEFAULT);
    }

private:
    QByteArray m_waveData;
};

} // namespace

std::vector<std::string> initConsoleAndGetArguments(int /*argc*/, char** /*argv*/)
{
    _setmode(_fileno(stdout), _O_BINARY);
    static const UINT originalCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(originalCodePage); });

    int argumentCount = 0;
    wchar_t** wideArguments = CommandLineToArgvW(GetCommandLineW(), &argumentCount);
    std::vector<std::string> arguments;
    for (const wchar_t* wideArgument : std::span(wideArguments, argumentCount))
        arguments.push_back(QString::fromWCharArray(wideArgument).toStdString());
    LocalFree(wideArguments);
    return arguments;
}

bool hasDisplay()
{
    return true;
}

bool isTerminal(std::FILE* stream)
{
    // `printProgressBar()` uses ANSI escape sequences, which require `ENABLE_VIRTUAL_TERMINAL_PROCESSING`.
    HANDLE handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) && SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void installStopSignalHandler(QObject* owner, const std::function<void()>& onStop)
{
    // Windows calls the `SIGINT` handler on a separate thread, and resets it to `SIG_DFL` on the first
    // signal.
    static std::function<void()> forwardStopSignal;
    forwardStopSignal = [owner, onStop] { QMetaObject::invokeMethod(owner, onStop, Qt::QueuedConnection); };
    std::signal(SIGINT, [](int) {
        wasInterrupted = true;
        forwardStopSignal();
    });
}

void reraiseStopSignal()
{
    if (wasInterrupted)
        ExitProcess(STATUS_CONTROL_C_EXIT);
}

void setScreenSaverInhibited(bool isInhibited)
{
    SetThreadExecutionState(isInhibited ? ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED
                                        : ES_CONTINUOUS);
}

std::unique_ptr<AudioOutput> makeAudioOutput()
{
    return std::make_unique<WaveAudioOutput>();
}

} // namespace ponglab::platform

#endif
