#include "core/experiment/script_trial.h"

namespace ponglab::pong {

namespace {

ScriptRuntime simulateSmokeTestMatch(const script::Script& script)
{
    // With this `paddleHeight` neither paddle can miss, so `script` always sees shots in both directions.
    Settings settings = copySettingsWithScript(makeTournamentSettings(), Side::Right, script);
    settings.left.paddleHeight = settings.right.paddleHeight = 176;
    settings.ball.speedGain = 0;
    settings.startPlacement = {{{100, 40}, {5, -4}}, {{90, 90}}};
    return simulateScriptedMatch(settings, 5 * ticksPerSecond, [](const Match&) { return true; })
        .scriptRuntimes[Side::Right];
}

} // namespace

Settings makeTournamentSettings()
{
    Settings settings;
    settings.left = settings.right = {.player = PlayerKind::Computer, .bias = 0.005};
    settings.ball.serveSpeed = 5;
    settings.ball.speedMode = SpeedMode::Horizontal;
    settings.ball.maxSpeed = 100;
    settings.rules.serveAngle = 20;
    settings.rules.winningScore = 5;
    return settings;
}

Settings copySettingsWithScript(Settings settings, Side side, const script::Script& script)
{
    settings[side].player = PlayerKind::Computer;
    settings[side].predictor = Predictor::Script;
    settings[side].script = script;
    settings[side].draftScript = {};
    return settings;
}

Assignments makeScriptAssignments(const Settings& settings, Side side, const script::Script& source)
{
    Settings updatedSettings = settings;
    if (simulateSmokeTestMatch(source).scriptState.hasFailed)
        updatedSettings[side].draftScript = source;
    else
        updatedSettings = copySettingsWithScript(settings, side, source);

    Assignments assignments = serializeSettings(updatedSettings);
    std::erase_if(
        assignments, [section = std::string(getSideKeyPrefix(side)) + '.'](const Assignment& assignment) {
            return std::ranges::none_of(std::array{"player", "predictor", "script", "draft"},
                                        [&](const char* name) { return assignment.key == section + name; });
        });
    return assignments;
}

std::optional<script::Diagnostic> runScriptSmokeTest(const script::Script& script)
{
    return findScriptDiagnostic(simulateSmokeTestMatch(script), script);
}

} // namespace ponglab::pong
