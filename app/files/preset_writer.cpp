#include "app/files/preset_writer.h"

#include "app/files/key_presses.h"
#include "app/files/preset_file.h"
#include "app/files/step_kind_format.h"
#include "app/files/toml_library.h"
#include "app/games/game_renderers.h"
#include "core/base/text.h"

#include <format>
#include <sstream>

// `toml::toml_formatter` is used only to quote strings, because it sorts keys and formats 0.1 with 17 digits.

namespace ponglab {
namespace {

/// Returns `text` as a `'''` literal string if it contains a newline and needs no escaping. Returns
/// `formatTomlString(text)` otherwise.
std::string formatTomlMultilineString(const std::string& text)
{
    const bool canUseLiteralString = !text.contains("'''") && std::ranges::none_of(text, [](char character) {
        return character == '\x7f' ||
               (0 <= character && character < ' ' && character != '\n' && character != '\t');
    });
    return canUseLiteralString && text.contains('\n') ? "'''\n" + text + "'''" : formatTomlString(text);
}

std::string formatOverlayList(const NameSet& overlays)
{
    std::vector<std::string> names;
    for (const Overlay& overlay : getAllOverlays()) {
        if (overlays.contains(overlay.name))
            names.emplace_back(overlay.name);
    }
    return formatTomlArray(names);
}

TomlKeyValuePairs prefixStatementKeys(const std::string& prefix, TomlKeyValuePairs statements)
{
    for (TomlKeyValuePair& statement : statements)
        statement.key.insert(0, prefix);
    return statements;
}

std::string formatStatements(const TomlKeyValuePairs& statements)
{
    std::string text;
    for (const TomlKeyValuePair& statement : statements)
        text += statement.key + " = " + statement.value + '\n';
    return text;
}

std::string formatPresetToml(const Preset& preset, const TomlKeyValuePairs& headerStatements,
                             const Assignments& settings)
{
    const AnySettings gameSettings = resolveSettings(preset);
    std::string text = formatStatements({{"format", std::to_string(presetFormatVersion)}}) +
                       formatStatements(headerStatements);
    std::string section;
    for (const TomlKeyValuePair& statement : makeSettingStatements(settings, gameSettings)) {
        const std::size_t dotIndex = statement.key.find('.');
        if (dotIndex != std::string::npos &&
            std::exchange(section, statement.key.substr(0, dotIndex)) != statement.key.substr(0, dotIndex))
            text += "\n[" + section + "]\n";
        text += formatStatements({{statement.key.substr(dotIndex + 1), statement.value}});
    }
    for (const LessonStep& step : preset.lesson)
        text += '\n' + serializeLessonStep(step, gameSettings, "lesson");
    return text;
}

} // namespace

std::string formatTomlString(std::string_view text)
{
    std::ostringstream stream;
    stream << toml::toml_formatter(toml::value<std::string>(text), toml::format_flags::allow_unicode_strings);
    return stream.str();
}

std::string formatTomlArray(const std::vector<std::string>& items, std::string_view itemSpacing)
{
    std::string list;
    for (const std::string& item : items)
        list += (list.empty() ? "" : ',' + std::string(itemSpacing)) + formatTomlString(item);
    return '[' + list + ']';
}

TomlKeyValuePairs makeHeaderStatements(const Preset& preset)
{
    return {
        {"title", formatTomlString(preset.title)},          {"source", formatTomlString(preset.postTitle)},
        {"summary", formatTomlString(preset.summary)},      {"game", formatTomlString(preset.game)},
        {"show", formatOverlayList(preset.overlays), true}, {"playback", serializeNumber(preset.speed)}};
}

TomlKeyValuePairs makeSettingStatements(const Assignments& assignments, const AnySettings& gameSettings)
{
    TomlKeyValuePairs statements;
    for (const Assignment& assignment : assignments) {
        const bool isPair = gameSettings.isPlacementAssignment(assignment) && assignment.value.contains(',');
        const bool isNumber = gameSettings.isParameterAssignment(assignment) &&
                              !gameSettings.getParameter(assignment.key).isChoice();
        statements.push_back({assignment.key, isPair     ? '[' + assignment.value + ']'
                                              : isNumber ? assignment.value
                                                         : formatTomlMultilineString(assignment.value)});
    }
    return statements;
}

TomlKeyValuePairs makeStepStatements(const LessonStep& step, const AnySettings& gameSettings)
{
    TomlKeyValuePairs statements =
        prefixStatementKeys("set.", makeSettingStatements(step.settings, gameSettings));
    if (!step.notes.empty())
        statements.insert(statements.begin(), {"notes", formatTomlString(step.notes)});
    statements.insert(statements.begin(), {"text", formatTomlString(step.text)});
    if (step.overlays)
        statements.push_back({"show", formatOverlayList(*step.overlays), true});
    if (step.speed)
        statements.push_back({"playback", serializeNumber(*step.speed)});
    if (!step.controls.empty())
        statements.push_back(
            {"press", formatTomlArray(serializeKeyPresses(step.controls, gameSettings), "\n         ")});
    if (step.startExpression != TickExpression{})
        statements.push_back({"from", formatTomlString(serializeTickExpression(step.startExpression))});
    statements.append_range(makeStepKindStatements(step));
    if (step.chart)
        statements.push_back({"chart", formatTomlString(*step.chart)});
    if (step.derivationParts)
        statements.push_back({"working",
                              step.derivationParts->empty() ? "false"
                                                            : formatTomlArray({step.derivationParts->begin(),
                                                                               step.derivationParts->end()}),
                              true});
    if (!step.sliderKeys.empty())
        statements.push_back({"sliders", formatTomlArray(step.sliderKeys)});
    return statements;
}

TomlKeyValuePairs makeChangeStatements(Tick tick, const Assignments& change, const AnySettings& gameSettings)
{
    TomlKeyValuePairs statements = prefixStatementKeys("set.", makeSettingStatements(change, gameSettings));
    statements.insert(statements.begin(), {"tick", std::to_string(tick)});
    return statements;
}

std::string serializeSettingsChange(Tick tick, const Assignments& change, const AnySettings& gameSettings,
                                    const std::string& tableName)
{
    return std::format("\n[[{}]]\n{}", tableName,
                       formatStatements(makeChangeStatements(tick, change, gameSettings)));
}

std::string serializeLessonStep(const LessonStep& step, const AnySettings& gameSettings,
                                const std::string& tableName)
{
    std::string text = "[[" + tableName + "]]\n" + formatStatements(makeStepStatements(step, gameSettings));
    for (const auto& [tick, change] : step.changes)
        text += serializeSettingsChange(tick, change, gameSettings, tableName + ".change");
    return text;
}

std::string serializeMinimalPreset(const Preset& preset)
{
    const TomlKeyValuePairs defaults = makeHeaderStatements({.overlays = getDefaultOverlays()});
    TomlKeyValuePairs headerStatements = makeHeaderStatements(preset);
    std::erase_if(headerStatements, [&](const TomlKeyValuePair& statement) {
        return std::ranges::contains(defaults, statement);
    });
    return formatPresetToml(preset, headerStatements, preset.settings);
}

std::string serializeFullPreset(const Preset& preset)
{
    const AnySettings settings = resolveSettings(preset);
    Assignments assignments = settings.serializeSettings();
    std::erase_if(assignments, [&](const Assignment& assignment) {
        return !settings.isParameterAssignment(assignment) &&
               !std::ranges::contains(preset.settings, assignment);
    });
    return formatPresetToml(preset, makeHeaderStatements(preset), assignments);
}

} // namespace ponglab
