#include "app/platform/platform.h"

#if defined(Q_OS_UNIX) && !defined(Q_OS_WASM)

#include "app/platform/sample_mixer.h"

#include <QAudioSink>
#include <QMediaDevices>
#include <QSocketNotifier>
#include <QTimer>

#include <array>
#include <atomic>
#include <csignal>
#include <unistd.h>

namespace ponglab::platform {

namespace {

// `handleStopSignal()` may call only async-signal-safe functions, so it notifies the event loop through
// `signalPipe`.
std::array<int, 2> signalPipe{};
std::atomic<int> receivedSignal = 0;

void handleStopSignal(int signal)
{
    receivedSignal = signal;
    std::signal(signal, SIG_DFL);
    std::ignore = write(signalPipe[1], "!", 1);
}

/// An `AudioOutput` that keeps `m_sink` open during playback, because opening a `QAudioSink` per sound drops
/// some sounds.
class StreamAudioOutput : public AudioOutput {
public:
    StreamAudioOutput()
    {
        m_mixer.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
        m_drainTimer.setSingleShot(true);
        m_drainTimer.setInterval(800);
        m_drainTimer.callOnTimeout([this] { m_sink.reset(); });
    }

    void playSamples(std::span<const qint16> samples) override
    {
        if (!m_sink)
            startAudioStream();
        if (m_sink)
            m_mixer.mixSamples(samples);
    }

    void setGamePlaying(bool isPlaying) override
    {
        if (isPlaying)
            m_drainTimer.stop();
        else if (m_sink)
            m_drainTimer.start();
    }

private:
    void startAudioStream()
    {
        // `m_sink` is recreated instead of restarted, because restarting a `QAudioSink` blocks indefinitely
        // in Qt 6.4 if the output device has been removed.
        if (!m_devices) {
            m_devices = std::make_unique<QMediaDevices>();
            QObject::connect(m_devices.get(), &QMediaDevices::audioOutputsChanged, &m_drainTimer,
                             [this] { m_sink.reset(); });
        }
        const QAudioDevice output = QMediaDevices::defaultAudioOutput();
        if (output.isNull())
            return;

        constexpr int bufferMicroseconds = 60'000;
        QAudioFormat format;
        format.setSampleRate(samplesPerSecond);
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Int16);
        m_sink = std::make_unique<QAudioSink>(output, format);
        m_sink->setBufferSize(format.bytesForDuration(bufferMicroseconds));
        m_sink->start(&m_mixer);
    }

    SampleMixer m_mixer;

    /// `startAudioStream()` creates `m_devices` lazily, because enumerating the output devices is slow.
    std::unique_ptr<QMediaDevices> m_devices;
    std::unique_ptr<QAudioSink> m_sink;

    /// `m_drainTimer` delays destroying `m_sink` after `setGamePlaying(false)`, so that the pending samples
    /// finish playing.
    QTimer m_drainTimer;
};

} // namespace

std::vector<std::string> initConsoleAndGetArguments(int argc, char** argv)
{
    return {argv, argv + argc};
}

bool hasDisplay()
{
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
}

bool isTerminal(std::FILE* stream)
{
    return isatty(fileno(stream)) != 0;
}

void installStopSignalHandler(QObject* owner, const std::function<void()>& onStop)
{
    if (pipe(signalPipe.data()) != 0)
        return;
    auto* notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, owner);
    QObject::connect(notifier, &QSocketNotifier::activated, owner, [notifier, onStop] {
        notifier->setEnabled(false);
        onStop();
    });
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // `SIGHUP` must remain ignored under `nohup`.
        if (std::signal(signal, handleStopSignal) == SIG_IGN && signal == SIGHUP)
            std::signal(signal, SIG_IGN);
    }
    // With `SIGXFSZ` ignored, a write beyond the file size limit fails with `EFBIG` instead of terminating
    // the process.
    std::signal(SIGXFSZ, SIG_IGN);
}

void reraiseStopSignal()
{
    if (const int signal = receivedSignal; signal != 0)
        std::raise(signal);
}

std::unique_ptr<AudioOutput> makeAudioOutput()
{
    return std::make_unique<StreamAudioOutput>();
}

} // namespace ponglab::platform

#endif
