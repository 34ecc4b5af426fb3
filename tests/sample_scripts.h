#pragma once

#include "core/experiment/script_trial.h"
#include "core/script/interpreter.h"
#include "tests/support.h"

inline const std::string foldScript = R"(
if coming then
  u = ball.y + ball.vy * (me.x - ball.x) / ball.vx
  h = walls.high - walls.low
  aim = walls.high - math.abs((u - walls.low) % (2 * h) - h)
end
)";

inline const std::string beatableScript =
    foldScript +
    "if new_shot then memory.error = random(-15.5, 15.5) end if coming then aim = aim + memory.error end";

inline const std::string placementScript = foldScript + R"(
if coming then
  slope = ((rival.y < 90 and 170 or 10) - aim) / (me.x - rival.x)
  aim = aim - math.deg(math.atan(slope)) / 60 * me.height / 2
else
  aim = 90
end
)";

inline Settings makeScriptedSettings(const std::string& text, std::string_view changes = "",
                                     Side side = Side::Right)
{
    return pong::copySettingsWithScript(makeAutoplaySettings(changes), side, text);
}

/// Returns the `ScriptInput` of `Side::Right` for a ball at (106, 40) with velocity (2, 3), which reaches the
/// paddle in 100 ticks.
inline script::ScriptInput makeSampleScriptInput()
{
    const Settings settings = makeAutoplaySettings("start.ball=106,40; start.velocity=2,3");
    return makeScriptInput({}, pong::createMatch(settings).world, settings, Side::Right);
}

inline script::ExecutionTrace traceSampleScript(const std::string& text)
{
    return script::traceScript(text, makeSampleScriptInput());
}
