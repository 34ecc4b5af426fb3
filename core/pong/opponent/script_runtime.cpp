#include "core/pong/opponent/script_runtime.h"

#include "core/script/interpreter.h"

namespace ponglab::pong {

script::ScriptInput makeScriptInput(const ScriptRuntime& runtime, const World& world,
                                    const Settings& settings, Side side)
{
    const Ball ball = computeBallState(world, settings, world.tick);
    const bool isInPlay = world.phase == MatchPhase::Play;
    const auto makeScriptPaddle = [&](Side paddleSide, Side mirroredSide) {
        return script::PaddleSnapshot{getContactX(settings, mirroredSide),
                                      computePaddleY(world, settings, paddleSide, world.tick),
                                      settings[paddleSide].paddleHeight, settings[paddleSide].speed};
    };
    const Tick lastInvocationTick = runtime.lastInput ? runtime.lastInput->tick : -1;
    const int replenishedBudget =
        std::min(world.tick - lastInvocationTick, 1000) * script::instructionBudgetPerTick;

    return {.ballPosition = mirrorPositionIfLeftSide(ball.position, settings, side),
            .ballVelocity = {getDirectionSign(side) * ball.velocity.x, ball.velocity.y},
            .ownPaddle = makeScriptPaddle(side, Side::Right),
            .rivalPaddle = makeScriptPaddle(getOppositeSide(side), Side::Left),
            .ballYRange = getBallYRange(settings),
            .isBallApproaching = isInPlay && world.getReceiver() == side,
            .isNewShot = isInPlay && lastInvocationTick < world.approach.launchTick,
            .tick = world.tick,
            .randomSeed = getRandomBits(
                settings.seed, side == Side::Left ? RandomStream::LeftScript : RandomStream::RightScript,
                world.tick),
            .memory = runtime.scriptState.memory,
            .instructionBudget = script::maxInstructionBudget -
                                 std::max(0, runtime.scriptState.budgetDeficit - replenishedBudget)};
}

std::optional<double> invokeScript(ScriptRuntime& runtime, const World& world, const Settings& settings,
                                   Side side)
{
    const script::ScriptInput& input =
        runtime.lastInput.emplace(makeScriptInput(runtime, world, settings, side));
    script::ScriptOutput output = executeScript(settings[side].script, input);

    // The ball's velocity is 0 between rallies, so even a correct script can divide by 0 there. Only a
    // failure during `MatchPhase::Play` sets `hasFailed`.
    runtime.scriptState = {
        .memory = std::move(output.memory),
        .scheduledInvocationTick =
            output.nextInvocationDelayTicks ? world.tick + *output.nextInvocationDelayTicks : neverTick,
        .budgetDeficit =
            std::min(script::maxInstructionBudget,
                     script::maxInstructionBudget - input.instructionBudget + output.instructionCount),
        .hasFailed = output.hasFailed && world.phase == MatchPhase::Play};
    return output.aim;
}

std::optional<script::Diagnostic> findScriptDiagnostic(const ScriptRuntime& runtime,
                                                       const script::Script& script)
{
    if (!runtime.scriptState.hasFailed || !runtime.lastInput)
        return std::nullopt;
    return traceScript(script, *runtime.lastInput).diagnostic;
}

} // namespace ponglab::pong
