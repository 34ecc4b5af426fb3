#include "app/cli/commands.h"
#include "app/files/file_io.h"
#include "app/games/game_renderers.h"
#include "core/parameters/parameter.h"

namespace ponglab::cli {
namespace {

struct ParameterEntry {
    const Parameter* parameter = nullptr;
    std::string defaultValue;
    std::vector<std::string_view> games{};
};

std::vector<ParameterEntry> collectParameterEntries()
{
    std::vector<ParameterEntry> entries;
    for (const std::string_view game : getGameNames()) {
        const AnySettings defaults = AnySettings::makeDefaultSettings(game);
        for (const Parameter& parameter : defaults.getParameters()) {
            auto entry = std::ranges::find(entries, parameter.key, [](const ParameterEntry& candidate) {
                return candidate.parameter->key;
            });
            if (entry == entries.end())
                entry = entries.insert(
                    entry, {&parameter, parameter.formatValue(defaults.getParameterValue(parameter))});
            entry->games.push_back(game);
        }
    }
    return entries;
}

std::string formatParameterRow(const ParameterEntry& entry)
{
    const Parameter& parameter = *entry.parameter;
    const FormatArguments rangeArguments = {{"low", parameter.allowedRange.min},
                                            {"high", parameter.allowedRange.max},
                                            {"unit", translateMarkedText(parameter.unit)}};
    const std::string allowedValues = parameter.isChoice() ? joinNames(parameter.choices)
                                      : parameter.unit.empty()
                                          ? translateText("{low} to {high}", rangeArguments)
                                          : translateText("{low} to {high} ({unit})", rangeArguments);
    const std::string rightSideKey =
        parameter.getSection() == "left" ? ", `right." + std::string(parameter.getName()) + '`' : "";
    return "| `" + parameter.key + '`' + rightSideKey + " | " + joinNames(entry.games) + " | " +
           allowedValues + " | " + entry.defaultValue + " | " + translateMarkedText(parameter.help) + " |\n";
}

class ParametersCommand : public Command {
public:
    ParametersCommand() : Command("parameters", translateText("List every setting, with what it allows")) {}

    void executeCommand(QIODevice& standardOutput, JobContext& /*job*/) const override
    {
        std::string text =
            translateText("# Parameters\n\nThis page is the output of `ponglab parameters`. A key works in a "
                          "preset, with `--set` and with `--vary`.\n\n"
                          "| Key | Game | Allowed | Default | Meaning |\n|---|---|---|---|---|\n");
        for (const ParameterEntry& entry : collectParameterEntries()) {
            if (entry.parameter->getSection() != "right")
                text += formatParameterRow(entry);
        }
        text +=
            translateText("\n## Overlays\n\nFor `show` in a preset, and for `--overlays`.\n\n| Name | Shows "
                          "|\n|---|---|\n");
        for (const Overlay& overlay : getAllOverlays())
            text +=
                "| `" + std::string(overlay.name) + "` | " + translateMarkedText(overlay.helpText) + " |\n";
        writeAllBytes(standardOutput, text);
    }
};

} // namespace

std::unique_ptr<Command> makeParametersCommand()
{
    return std::make_unique<ParametersCommand>();
}

} // namespace ponglab::cli
