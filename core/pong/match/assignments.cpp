#include "core/base/text.h"
#include "core/pong/match/game.h"
#include "core/pong/rules/rules.h"

// The `ParameterTable` excludes `textSettings`, which hold free text, and `startKeys`, whose position ranges
// depend on the court size.

namespace ponglab::pong {
namespace {

constexpr std::array<std::string_view, 3> startKeys = {"start.ball", "start.velocity", "start.paddles"};

struct TextSetting {
    std::string_view key;
    Side side;
    SharedValue<std::string> SideSettings::* member;
    std::size_t maxBytes;
};

constexpr std::size_t maxNameBytes = 300;
constexpr auto textSettings = std::to_array<TextSetting>({
    {"left.name", Side::Left, &SideSettings::name, maxNameBytes},
    {"left.script", Side::Left, &SideSettings::script, script::maxScriptBytes},
    {"left.draft", Side::Left, &SideSettings::draftScript, script::maxScriptBytes},
    {"right.name", Side::Right, &SideSettings::name, maxNameBytes},
    {"right.script", Side::Right, &SideSettings::script, script::maxScriptBytes},
    {"right.draft", Side::Right, &SideSettings::draftScript, script::maxScriptBytes},
});

const TextSetting* findTextSetting(const Assignment& assignment)
{
    const auto iterator =
        std::ranges::find(textSettings, convertToId(assignment.key),
                          [](const TextSetting& setting) { return convertToId(setting.key); });
    return iterator == textSettings.end() ? nullptr : &*iterator;
}

void assignTextSetting(Settings& settings, const TextSetting& setting, const std::string& value)
{
    if (value.size() > setting.maxBytes)
        throw InputError(makeMessage("found {size} bytes, but the limit is {limit}",
                                     {{"size", value.size()}, {"limit", setting.maxBytes}}));
    if (SharedValue<std::string>& text = settings[setting.side].*setting.member; *text != value)
        text = value;
}

bool isStartAssignment(const Assignment& assignment)
{
    const std::string id = convertToId(assignment.key);
    return id == "start" || id.starts_with("start-");
}

Vec2 parseNumberPair(std::string_view text, Interval firstRange, Interval secondRange)
{
    const std::vector<std::string_view> parts = splitAndTrimText(text, ',');
    if (parts.size() != 2)
        throw InputError(makeMessage("found {text}, but it must be two numbers with a comma between them",
                                     {{"text", quoteText(text)}}));
    return {parseNumber(parts[0], firstRange), parseNumber(parts[1], secondRange)};
}

void assignStartPlacement(Settings& settings, std::string_view key, std::string_view value)
{
    if (convertToId(key) == "start") {
        if (convertToId(value) != "serve")
            throw InputError(
                makeMessage("found {text}, but it must be \"serve\", or have a ball, velocity or paddles",
                            {{"text", quoteText(value)}}));
        settings.startPlacement.reset();
        return;
    }
    const Vec2 center = getCourtCenter(settings);
    Placement placement = settings.startPlacement.value_or(
        Placement{{center, {settings.ball.serveSpeed, 0}}, {{center.y, center.y}}});
    const std::string_view startKey = startKeys[parseChoice(key, startKeys)];
    if (startKey == "start.ball") {
        placement.ball.position = parseNumberPair(value, {0, settings.court.width}, getBallYRange(settings));
    } else if (startKey == "start.velocity") {
        placement.ball.velocity = parseNumberPair(value, velocityRange, velocityRange);
    } else {
        const Vec2 paddleYs = parseNumberPair(value, getPaddleYRange(settings, Side::Left),
                                              getPaddleYRange(settings, Side::Right));
        placement.paddleYs = {{paddleYs.x, paddleYs.y}};
    }
    settings.startPlacement = placement;
}

} // namespace

Settings applyAssignments(const Settings& settings, std::span<const Assignment> assignments)
{
    Assignments startAssignments;
    Assignments tableAssignments;
    Settings settingsWithText = settings;
    for (const Assignment& assignment : assignments) {
        if (const TextSetting* textSetting = findTextSetting(assignment))
            runWithErrorContext(assignment.getLocation(),
                                [&] { assignTextSetting(settingsWithText, *textSetting, assignment.value); });
        else
            (isStartAssignment(assignment) ? startAssignments : tableAssignments).push_back(assignment);
    }
    Settings result = Game::getParameterTable().applyAssignments(settingsWithText, tableAssignments);

    // `startAssignments` are applied last, because they are validated against the updated court.
    if (result.startPlacement)
        result.startPlacement = rescalePlacement(*result.startPlacement, settings, result);
    for (const Assignment& assignment : startAssignments)
        runWithErrorContext(assignment.getLocation(),
                            [&] { assignStartPlacement(result, assignment.key, assignment.value); });
    return result;
}

Assignments serializeSettings(const Settings& settings)
{
    Assignments assignments = Game::getParameterTable().serializeSettings(settings);
    for (const TextSetting& textSetting : textSettings) {
        const auto lastInSection =
            std::find_if(assignments.rbegin(), assignments.rend(), [&](const Assignment& assignment) {
                return assignment.key.starts_with(getSideKeyPrefix(textSetting.side));
            });
        assignments.insert(lastInSection.base(),
                           {std::string(textSetting.key), *(settings[textSetting.side].*textSetting.member)});
    }
    if (settings.startPlacement)
        return mergeAssignments(assignments, serializePlacement(*settings.startPlacement));
    return mergeAssignments(assignments, Assignments{{"start", "serve"}});
}

Assignments serializePlacement(const Placement& placement)
{
    const auto makePairAssignment = [](std::string_view key, double first, double second) {
        return Assignment{std::string(key), serializeNumber(first) + ", " + serializeNumber(second)};
    };
    const Ball& ball = placement.ball;
    return {
        makePairAssignment(startKeys[0], ball.position.x, ball.position.y),
        makePairAssignment(startKeys[1], ball.velocity.x, ball.velocity.y),
        makePairAssignment(startKeys[2], placement.paddleYs[Side::Left], placement.paddleYs[Side::Right])};
}

} // namespace ponglab::pong
