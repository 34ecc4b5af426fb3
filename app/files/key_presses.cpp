#include "app/files/key_presses.h"

#include "app/games/input_mappings.h"
#include "core/base/text.h"

#include <format>

namespace ponglab {
namespace {

enum KeyNameIndex : std::size_t { W, S, Left, Right, Up, Down, Space, R, Pointer, None };
constexpr std::array<std::string_view, 10> keyNames = {"w",    "s",     "left", "right",   "up",
                                                       "down", "space", "r",    "pointer", "nothing"};

} // namespace

void appendKeyPress(TimeSeries<Controls>& controls, std::string_view keyPress)
{
    const std::vector<std::string_view> parts = splitAndTrimText(keyPress, ':');
    if (parts.size() != 2)
        throw InputError(
            makeMessage("found {text}, but it must be a tick and its keys, such as \"15: space\"",
                        {{"text", quoteText(keyPress)}}));
    const Tick tick =
        parseInteger(parts[0], {controls.empty() ? 1.0 : controls.getLastEntry().tick + 1, maxTick});

    Controls heldControls;
    std::vector<std::string_view> tokens = splitAndTrimText(parts[1], ' ');
    std::erase(tokens, "");
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const std::size_t key = parseChoice(tokens[index], keyNames);
        if (key <= Down)
            heldControls.direction[key < Up ? 0 : 1] = key % 2 == 0 ? -1 : 1;
        if (key == Pointer)
            heldControls.pointerY = parseNumber(++index < tokens.size() ? tokens[index] : "", {-1e6, 1e6});
        heldControls.isActionPressed = heldControls.isActionPressed || key == Space;
        heldControls.isRestartPressed = heldControls.isRestartPressed || key == R;
    }
    controls.putValue(tick, heldControls);
}

std::vector<std::string> serializeKeyPresses(const TimeSeries<Controls>& controls,
                                             const AnySettings& settings)
{
    const auto firstAxisKeys = visitInputMapping(
        settings, [](const auto& mapping, const auto&) { return mapping.firstAxisKeyNames; });
    std::vector<std::string> keyPresses;
    for (const auto& [tick, heldControls] : controls) {
        std::string keys;
        const auto appendKeyIfHeld = [&](bool isHeld, std::size_t key) {
            keys += isHeld ? ' ' + std::string(keyNames[key]) : "";
        };
        if (heldControls.direction[0] != 0)
            (keys += ' ') += firstAxisKeys[heldControls.direction[0] > 0 ? 1 : 0];
        appendKeyIfHeld(heldControls.direction[1] != 0, heldControls.direction[1] > 0 ? Down : Up);
        appendKeyIfHeld(heldControls.isActionPressed, Space);
        appendKeyIfHeld(heldControls.isRestartPressed, R);
        if (heldControls.pointerY)
            keys += " pointer " + serializeNumber(*heldControls.pointerY);
        appendKeyIfHeld(keys.empty(), None);
        keyPresses.push_back(std::format("{}:{}", tick, keys));
    }
    return keyPresses;
}

} // namespace ponglab
