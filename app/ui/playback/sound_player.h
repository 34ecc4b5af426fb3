#pragma once

#include "app/engine/game_renderer.h"
#include "app/platform/platform.h"
#include "app/ui/base/preferences.h"

namespace ponglab {

/// Mixes `tones`, all starting at sample 0, into one mono buffer with the sample rate
/// `platform::samplesPerSecond`.
[[nodiscard]] std::vector<qint16> synthesizeSamples(const std::vector<Tone>& tones);

class SoundPlayer : public QObject {
    Q_OBJECT

public:
    explicit SoundPlayer(const Preferences& preferences) : m_preferences(preferences) {}

    void playTones(const std::vector<Tone>& tones);
    void setGamePlaying(bool isPlaying) { m_audioOutput->setGamePlaying(isPlaying); }

private:
    const Preferences& m_preferences;
    std::unique_ptr<platform::AudioOutput> m_audioOutput = platform::makeAudioOutput();
};

} // namespace ponglab
