#include "app/ui/playback/sound_player.h"

#include <cmath>
#include <numbers>

namespace ponglab {
namespace {

void mixTone(std::vector<qint16>& samples, const Tone& tone)
{
    constexpr double amplitude = 6000;
    constexpr double attackSampleCount = 100;
    const auto sampleCount = static_cast<int>(tone.durationSeconds * platform::samplesPerSecond);
    samples.resize(std::max<std::size_t>(samples.size(), sampleCount));
    double phase = 0;
    for (int index = 0; index < sampleCount; ++index) {
        const double fraction = double(index) / sampleCount;
        phase += 2 * std::numbers::pi * std::lerp(tone.startHertz, tone.endHertz, fraction) /
                 platform::samplesPerSecond;
        const double envelope = std::min(1.0, index / attackSampleCount) * (1 - fraction);
        const double sum =
            samples[index] + amplitude * envelope * (std::sin(phase) + std::sin(3 * phase) / 4);
        samples[index] = static_cast<qint16>(std::clamp(sum, -32767.0, 32767.0));
    }
}

} // namespace

std::vector<qint16> synthesizeSamples(const std::vector<Tone>& tones)
{
    std::vector<qint16> samples;
    for (const Tone& tone : tones)
        mixTone(samples, tone);
    return samples;
}

void SoundPlayer::playTones(const std::vector<Tone>& tones)
{
    if (!m_preferences.isMuted)
        m_audioOutput->playSamples(synthesizeSamples(tones));
}

} // namespace ponglab
