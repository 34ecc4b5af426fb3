#include "app/ui/code/script_debugger.h"

#include "core/script/interpreter.h"

namespace ponglab {

namespace {

QString formatTruncatedEquation(const script::VariableSnapshot& variable)
{
    constexpr qsizetype maxEquationLength = 60;
    return formatVariableEquation(variable).left(maxEquationLength);
}

} // namespace

ScriptDebugger::ScriptDebugger(ScriptEditorModel& scriptEditor, PlaybackController& playback,
                               RenderOptionsModel& renderOptions)
    : m_scriptEditor(scriptEditor), m_playback(playback), m_renderOptions(renderOptions)
{
    const auto stopDebugging = [this] { setTracePosition(0); };
    connect(&scriptEditor, &ScriptEditorModel::traceChanged, this, &ScriptDebugger::updateDebugState);
    connect(&scriptEditor, &ScriptEditorModel::openStateChanged, this, stopDebugging);
    connect(&scriptEditor, &ScriptEditorModel::textChanged, this, stopDebugging);
    connect(&playback, &PlaybackController::playingChanged, this, stopDebugging);
    connect(&renderOptions.getPlayhead().getDocument(), &DocumentController::stepStarted, this,
            stopDebugging);
}

const script::TraceStep* ScriptDebugger::getCurrentStep() const
{
    return m_tracePosition > 0 && m_tracePosition <= getStepCount()
               ? &m_scriptEditor.getTrace().steps[m_tracePosition - 1]
               : nullptr;
}

void ScriptDebugger::setTracePosition(int position)
{
    if (const std::optional<script::ScriptInput>& input = m_scriptEditor.getScriptInput();
        position > 0 && m_tracePosition == 0 && input)
        m_playback.seekToTick(input->tick);
    m_tracePosition = std::max(0, position);
    updateDebugState();
}

void ScriptDebugger::updateDebugState()
{
    m_tracePosition = std::min(m_tracePosition, getStepCount());
    std::optional<pong::ScriptDebugState> debugOverlay;
    if (const std::optional<script::ScriptInput>& input = m_scriptEditor.getScriptInput();
        input && getCurrentStep()) {
        const script::ExecutionTrace& trace = m_scriptEditor.getTrace();
        const std::set<std::string> yVariableNames =
            findYCoordinateVariables(trace, m_scriptEditor.getScript(), *input);
        debugOverlay = {
            m_scriptEditor.getSide(),
            {},
            {trace.markers.begin(), trace.markers.begin() + std::ptrdiff_t(getCurrentStep()->markerCount)}};
        for (const script::VariableSnapshot& variable : getCurrentStep()->variables) {
            if (const auto* y = std::get_if<double>(&variable.value);
                y && yVariableNames.contains(variable.name))
                debugOverlay->variables.push_back(
                    {convertToQString(variable.name), Interval{-1e9, 1e9}.clampValue(*y),
                     std::ranges::contains(getCurrentStep()->changedNames, variable.name)});
        }
    }
    m_renderOptions.setDebugState(debugOverlay);
    emit debugStateChanged();
}

QStringList ScriptDebugger::getVariableEquations() const
{
    constexpr qsizetype maxVariableCount = 16;
    const script::ScriptInput input = m_scriptEditor.getScriptInput().value_or(script::ScriptInput{});
    const script::VariableSnapshots inputVariables = {
        {"ball.x", input.ballPosition.x},    {"ball.y", input.ballPosition.y},
        {"ball.vx", input.ballVelocity.x},   {"ball.vy", input.ballVelocity.y},
        {"me.x", input.ownPaddle.x},         {"rival.y", input.rivalPaddle.y},
        {"walls.low", input.ballYRange.min}, {"walls.high", input.ballYRange.max}};
    script::VariableSnapshots variables =
        getCurrentStep() ? getCurrentStep()->variables : script::VariableSnapshots{};
    for (const script::VariableSnapshot& inputVariable : inputVariables) {
        if (m_scriptEditor.getScriptInput() &&
            !std::ranges::contains(variables, inputVariable.name, &script::VariableSnapshot::name))
            variables.push_back(inputVariable);
    }
    QStringList equations;
    for (const script::VariableSnapshot& variable : variables) {
        if (equations.size() < maxVariableCount ||
            std::ranges::contains(getCurrentStep()->changedNames, variable.name))
            equations << formatTruncatedEquation(variable);
    }
    return equations.mid(0, 2 * maxVariableCount);
}

QStringList ScriptDebugger::getChangedVariableEquations() const
{
    QStringList equations;
    for (const script::VariableSnapshot& variable :
         getCurrentStep() ? getCurrentStep()->variables : script::VariableSnapshots{}) {
        if (std::ranges::contains(getCurrentStep()->changedNames, variable.name))
            equations << formatTruncatedEquation(variable);
    }
    return equations;
}

QString ScriptDebugger::getPrintedOutput() const
{
    constexpr std::size_t maxLineCount = 4;
    const std::vector<std::string>& printedLines = m_scriptEditor.getTrace().printedLines;
    const std::size_t endIndex = getCurrentStep() ? getCurrentStep()->printedLineCount : printedLines.size();
    QStringList lines;
    for (std::size_t index = endIndex - std::min(endIndex, maxLineCount); index < endIndex; ++index)
        lines << convertToQString(printedLines[index]).replace('\n', ' ').left(200);
    return lines.join('\n');
}

script::LineAnnotations ScriptDebugger::buildAnnotations() const
{
    return buildLineAnnotations(m_scriptEditor.getTrace(), *m_scriptEditor.getScript(),
                                getCurrentStep() ? std::optional<std::size_t>(m_tracePosition)
                                                 : std::nullopt);
}

} // namespace ponglab
