// A libFuzzer target for the parser that the `READER` environment variable selects: preset, keys, script,
// link or replay. A parser may throw `InputError`. Accepted input must simulate, and an accepted preset must
// round-trip through serialization.
#include "app/files/key_script.h"
#include "app/files/link.h"
#include "app/files/preset_file.h"
#include "app/files/replay.h"
#include "app/games/game_renderers.h"
#include "core/experiment/script_trial.h"
#include "core/script/runtime_diagnostics.h"

#include <QBuffer>
#include <QCryptographicHash>

using namespace ponglab;

namespace {

void simulateInputs(const AnyInputs& inputs)
{
    AnyTimeline timeline(inputs);
    timeline.extendToTick(200);
    std::ignore = buildFrameDerivation(timeline.computeFrame(200), {});
}

void fuzzPreset(QByteArrayView bytes)
{
    Preset preset = getValueOrThrow(readPreset(bytes, "fuzz.toml"));
    simulateInputs({resolveSettings(preset)});
    for (const LessonStep& step : preset.lesson)
        simulateInputs(buildStepInputs(step, resolveSettings(preset)));

    preset.summary += '!';
    preset.lesson.insert(preset.lesson.begin(), LessonStep{"new"});
    if (getValueOrThrow(readPreset(serializePreset(preset, "fuzz.toml"), "fuzz.toml")) != preset)
        std::abort();
}

void fuzzScript(const script::Script& text)
{
    std::ignore = script::findScriptWarning(*text);
    std::ignore = pong::runScriptSmokeTest(text);
    simulateInputs({pong::copySettingsWithScript(pong::makeTournamentSettings(), pong::Side::Right, text)});
}

/// Appends a valid checksum to `bytes` before calling `readReplay`, which would otherwise reject the input
/// before parsing its fields.
void fuzzReplay(QByteArray bytes)
{
    bytes += QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    AnyTimeline timeline = getValueOrThrow(readReplay(buffer)).recordings.front().timeline;
    const Tick middleTick = timeline.getEndTick() / 2;
    std::ignore = buildFrameDerivation(timeline.computeFrame(middleTick), {});
    timeline.truncateInputs(middleTick);
    timeline.extendToTick(middleTick + 200);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const QByteArray readerName = qgetenv("READER");
    try {
        if (readerName == "preset")
            fuzzPreset({data, static_cast<qsizetype>(size)});
        else if (readerName == "script")
            fuzzScript(std::string(data, size));
        else if (readerName == "link")
            simulateInputs({getValueOrThrow(parseLink(QString::fromUtf8(data, static_cast<qsizetype>(size))))
                                .document.getPersistentSettings()});
        else if (readerName == "keys")
            simulateInputs({.settings = {}, .controls = getValueOrThrow(parseKeyScript({data, size}, {}))});
        else
            fuzzReplay({data, static_cast<qsizetype>(size)});
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
