#include "app/files/encoding.h"
#include "app/files/file_io.h"
#include "app/files/key_presses.h"
#include "app/files/preset_file.h"
#include "app/files/step_kind_format.h"
#include "app/files/toml_parsing.h"
#include "app/files/toml_table_reader.h"
#include "app/games/game_renderers.h"
#include "core/base/text.h"
#include "core/document/step_timing.h"

namespace ponglab {
namespace {

void readViewOptions(TomlTableReader& table, auto& overlays, auto& speed)
{
    table.consumeValue("show", [&](const std::string& list) { overlays = parseOverlays(list); });
    table.consumeValue("playback",
                       [&](const std::string& value) { speed = parseNumber(value, playbackSpeedRange); });
}

/// Returns the unconsumed entries of `tables` as `Assignments`. For a text setting (a key of `settings` that
/// is neither a parameter nor a placement), a TOML number or boolean keeps its source spelling.
Assignments readAssignments(std::span<const TomlTableReader> tables, const AnySettings& settings)
{
    std::set<std::string> textKeyIds;
    for (const Assignment& setting : settings.serializeSettings()) {
        if (!settings.isParameterAssignment(setting) && !settings.isPlacementAssignment(setting))
            textKeyIds.insert(convertToId(setting.key));
    }
    Assignments assignments;
    for (const TomlTableReader& table : tables)
        assignments.append_range(table.getRemainingAssignments(
            [&](const std::string& key) { return textKeyIds.contains(convertToId(key)); }));

    return assignments;
}

/// Applies `assignments` to `settings`, and returns equivalent `Assignments` in the order and spelling of
/// `serializeSettings()`. Throws `InputError` if an element of `assignments` is invalid.
Assignments applySettingsLayer(AnySettings& settings, const Assignments& assignments)
{
    const AnySettings previousSettings = std::exchange(settings, settings.copyWithAssignments(assignments));
    return rebaseLayer(previousSettings, assignments, settings);
}

void readSettingsChange(TomlTableReader& table, TimeSeries<Assignments>& changes, AnySettings& settings)
{
    const Tick previousTick = changes.empty() ? 0 : changes.getLastEntry().tick;
    Tick tick = 0;
    table.consumeValue(
        "tick", [&](const std::string& value) { tick = parseInteger(value, {previousTick + 1.0, maxTick}); });
    const Assignments assignments = readAssignments(table.consumeTables("set"), settings);
    table.rejectUnknownKeys();
    if (tick == 0)
        throw InputError(makeMessage("a \"change\" table needs the key \"tick\""), table.getLocation());
    changes.putValue(tick, applySettingsLayer(settings, assignments));
}

void readDerivationParts(TomlTableReader& table, LessonStep& step, const AnySettings& settings)
{
    table.consumeValue("working", [&](const std::string& list) {
        const std::vector<ScenePartId> partNames = getScenePartNames(settings);
        if (convertToId(list) == "on")
            return;
        step.derivationParts.emplace();
        for (const std::string_view name : splitAndTrimText(list, ',')) {
            if (!name.empty() && convertToId(name) != "off")
                step.derivationParts->emplace(partNames[parseChoice(name, partNames)]);
        }
    });
}

LessonStep readLessonStep(TomlTableReader& table, AnySettings settings)
{
    LessonStep step{.settings =
                        applySettingsLayer(settings, readAssignments(table.consumeTables("set"), settings))};
    table.consumeText("text", step.text);
    table.consumeText("notes", step.notes);
    readViewOptions(table, step.overlays, step.speed);
    table.consumeEachValue("press",
                           [&](const std::string& keyPress) { appendKeyPress(step.controls, keyPress); });
    table.consumeValue("from", [&](const std::string& expression) {
        step.startExpression = parseTickExpression(expression, getStepEventNames());
    });
    table.consumeValue("chart", [&](const std::string& name) {
        step.chart = getAllChartNames()[parseChoice(name, getAllChartNames())];
    });
    readDerivationParts(table, step, settings);
    table.consumeEachValue("sliders", [&](const std::string& key) {
        const std::string& canonicalKey = settings.getParameter(key).key;
        if (!std::ranges::contains(step.sliderKeys, canonicalKey))
            step.sliderKeys.push_back(canonicalKey);
        validateSliderCount(step);
    });

    for (TomlTableReader& changeTable : table.consumeTables("change"))
        readSettingsChange(changeTable, step.changes, settings);
    readStepKinds(table, settings, step);
    table.rejectUnknownKeys();
    return step;
}

Preset parsePreset(QByteArrayView bytes, const QString& path)
{

    if (bytes.size() > maxPresetBytes)
        throw InputError(makeMessage("the preset has {size} bytes, but the limit is {limit} MB; remove the "
                                     "lesson step with the longest recording",
                                     {{"size", bytes.size()}, {"limit", maxPresetBytes / bytesPerMegabyte}}));
    const DecodedText decoded = decodeText(bytes);
    if (decoded.firstInvalidLine > 0)
        throw InputError(makeMessage("the file is not encoded as UTF-8; save it again as UTF-8 text"),
                         {.line = decoded.firstInvalidLine});
    const toml::table root = getValueOrThrow(parseToml(decoded.text));
    const TomlSourceMap sourceMap(decoded.text);
    TomlTableReader table(root, sourceMap);

    Preset preset{.sourceText = {SharedValue(std::string(bytes.data(), bytes.size()))}};
    table.consumeValue("format", [](const std::string& value) {
        if (parseInteger(value, {1, 1e6}) > presetFormatVersion)
            throw InputError(makeMessage("this preset was saved by a newer Pong Lab: found format {found}, "
                                         "expected at most {supported}; update to open it",
                                         {{"found", value}, {"supported", presetFormatVersion}}));
    });
    table.consumeValue("game", [&](const std::string& name) {
        preset.game = getGameNames()[parseChoice(name, getGameNames())];
    });
    table.consumeText("title", preset.title);
    if (preset.title.empty())
        preset.title = getFileBaseName(path).trimmed().toStdString();
    table.consumeText("source", preset.postTitle);
    table.consumeText("summary", preset.summary);
    preset.overlays = getDefaultOverlays();
    readViewOptions(table, preset.overlays, preset.speed);

    std::vector<TomlTableReader> stepTables = table.consumeTables("lesson");
    if (stepTables.size() > maxLessonSteps)
        throw InputError(makeMessage("found {count} steps, but a lesson can have at most {limit}",
                                     {{"count", stepTables.size()}, {"limit", maxLessonSteps}}));
    table.rejectMisspelledKeys();
    const AnySettings settings =
        resolveSettings(preset).copyWithAssignments(readAssignments({&table, 1}, resolveSettings(preset)));
    setPresetSettings(preset, settings);
    for (TomlTableReader& stepTable : stepTables) {
        preset.lesson.push_back(readLessonStep(stepTable, settings));
        preset.lesson.back().sourceIndex = {preset.lesson.size() - 1};
    }
    return preset;
}

} // namespace

bool isTextTooLong(const QString& text)
{
    return text.size() > maxTextLength && countGraphemes(text) > maxTextLength;
}

void validateTextLength(const QString& text)
{
    if (isTextTooLong(text))
        throw InputError(makeMessage("found {count} characters, but the limit is {limit}",
                                     {{"count", countGraphemes(text)}, {"limit", maxTextLength}}));
}

void validateTextLength(const LessonStep& step, int stepNumber)
{
    if (isTextTooLong(convertToQString(step.text)) || isTextTooLong(convertToQString(step.notes)))
        throw InputError(makeMessage("The text or the notes of step {step} exceed the limit of {limit} "
                                     "characters each. Shorten them, and try again.",
                                     {{"step", stepNumber}, {"limit", maxTextLength}}));
}

ParseResult<Preset> readPreset(QByteArrayView bytes, const QString& path)
{
    return catchInputError([&] {
        return runWithErrorContext(makeFileLocation(path.toStdString()),
                                   [&] { return parsePreset(bytes, path); });
    });
}

} // namespace ponglab
