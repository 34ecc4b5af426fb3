#pragma once

#include "app/ui/code/script_editor_model.h"
#include "app/ui/court/render_options_model.h"

namespace ponglab {

/// Steps forward and backward through the recorded steps of `ScriptEditorModel::getTrace()`.
class ScriptDebugger : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")

    /// `tracePosition` is the number of executed trace steps, in [0, `stepCount`]. 0 means that the debugger
    /// is inactive.
    Q_PROPERTY(int tracePosition READ getTracePosition NOTIFY debugStateChanged)
    Q_PROPERTY(int stepCount READ getStepCount NOTIFY debugStateChanged)

    /// `currentLine` is the 1-based line number of the current `TraceStep`, or 0 if `tracePosition` is 0.
    Q_PROPERTY(int currentLine READ getCurrentLine NOTIFY debugStateChanged)

    /// `variables` has at most 32 equations, such as "t = 40". If `tracePosition` is 0, it lists only
    /// `ScriptInput` values.
    Q_PROPERTY(QStringList variables READ getVariableEquations NOTIFY debugStateChanged)
    Q_PROPERTY(QStringList changedVariables READ getChangedVariableEquations NOTIFY debugStateChanged)
    Q_PROPERTY(QString printedOutput READ getPrintedOutput NOTIFY debugStateChanged)

public:
    ScriptDebugger(ScriptEditorModel& scriptEditor, PlaybackController& playback,
                   RenderOptionsModel& renderOptions);

    [[nodiscard]] const ScriptEditorModel& getScriptEditor() const { return m_scriptEditor; }
    [[nodiscard]] int getTracePosition() const { return m_tracePosition; }
    [[nodiscard]] int getStepCount() const
    {
        return static_cast<int>(m_scriptEditor.getTrace().steps.size());
    }
    [[nodiscard]] int getCurrentLine() const { return getCurrentStep() ? getCurrentStep()->line : 0; }
    [[nodiscard]] QStringList getVariableEquations() const;
    [[nodiscard]] QStringList getChangedVariableEquations() const;
    [[nodiscard]] QString getPrintedOutput() const;
    [[nodiscard]] script::LineAnnotations buildAnnotations() const;

    /// Sets `tracePosition` to `position`, clamped to [0, `stepCount`]. If `tracePosition` was 0, `position`
    /// is positive and a `ScriptInput` exists, first pauses playback and seeks to `ScriptInput::tick`.
    Q_INVOKABLE void setTracePosition(int position);

signals:
    void debugStateChanged();

private:
    [[nodiscard]] const script::TraceStep* getCurrentStep() const;
    void updateDebugState();

    ScriptEditorModel& m_scriptEditor;
    PlaybackController& m_playback;
    RenderOptionsModel& m_renderOptions;
    int m_tracePosition = 0;
};

} // namespace ponglab
