#pragma once

#include <QIODevice>

#include <cstring>
#include <span>
#include <vector>

namespace ponglab::platform {

/// An unbounded stream of 16-bit PCM samples. `readData()` returns the samples queued by `mixSamples()`,
/// followed by zeros.
class SampleMixer : public QIODevice {
public:
    void mixSamples(std::span<const qint16> samples)
    {
        m_pendingSamples.resize(std::max(m_pendingSamples.size(), samples.size()));
        std::ranges::transform(
            samples, m_pendingSamples, m_pendingSamples.begin(), [](int sample, int pendingSample) {
                return static_cast<qint16>(std::clamp(sample + pendingSample, -32767, 32767));
            });
    }

    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 bytesAvailable() const override { return 1 << 16; }

protected:
    qint64 readData(char* data, qint64 size) override
    {
        const std::size_t sampleCount = size / sizeof(qint16);
        if (sampleCount == 0)
            return 0;
        m_pendingSamples.resize(std::max(m_pendingSamples.size(), sampleCount));
        std::memcpy(data, m_pendingSamples.data(), sampleCount * sizeof(qint16));
        m_pendingSamples.erase(m_pendingSamples.begin(),
                               m_pendingSamples.begin() + static_cast<qsizetype>(sampleCount));
        return size - size % qint64{sizeof(qint16)};
    }

    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    std::vector<qint16> m_pendingSamples;
};

} // namespace ponglab::platform
