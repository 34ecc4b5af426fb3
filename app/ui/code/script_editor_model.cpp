#include "app/ui/code/script_editor_model.h"

#include "app/files/script_file.h"
#include "app/pong/script_presentation.h"
#include "app/ui/base/property_assignment.h"
#include "core/experiment/script_trial.h"
#include "core/script/interpreter.h"
#include "core/script/runtime_diagnostics.h"

namespace ponglab {

ScriptEditorModel::ScriptEditorModel(Playhead& playhead, PlaybackController& playback, Notifier& notifier)
    : m_playhead(playhead), m_document(playhead.getDocument()), m_playback(playback), m_notifier(notifier)
{
    m_traceThrottleTimer.setSingleShot(true);
    m_traceThrottleTimer.setInterval(100);
    connect(&m_traceThrottleTimer, &QTimer::timeout, this, &ScriptEditorModel::updateTrace);

    connect(&m_document, &DocumentController::documentChanged, this,
            &ScriptEditorModel::syncScriptWithDocument);
    connect(&m_document, &DocumentController::stepStarted, this,
            &ScriptEditorModel::openEditorForScriptOrChallenge);
    connect(&playhead, &Playhead::frameChanged, this, [this] {
        if (!m_playback.isPlaying())
            updateTrace();
        else if (m_isOpen && !m_traceThrottleTimer.isActive())
            m_traceThrottleTimer.start();
        if (m_isOpen)
            emit statusMessageChanged();
    });
}

void ScriptEditorModel::setOpenState(bool shouldOpen)
{
    if (std::exchange(m_isOpen, shouldOpen && m_playhead.findPongFrame()) == m_isOpen)
        return;
    emit openStateChanged();
    syncScriptWithDocument();
}

void ScriptEditorModel::setLeftSide(bool isLeft)
{
    if (!assignIfChanged(m_isLeftSide, isLeft))
        return;
    emit sideChanged();
    syncScriptWithDocument();
}

void ScriptEditorModel::openEditor(pong::Side side)
{
    setLeftSide(side == pong::Side::Left);
    setOpenState(true);
    if (m_script->empty())
        loadExample(0);
}

pong::Settings ScriptEditorModel::getLatestSettings() const
{
    const AnySettings latestSettings = m_document.getState().getSettingsWithLatestScripts();
    const pong::Settings* pongSettings = latestSettings.getGameSettings<pong::Game>();
    return pongSettings ? *pongSettings : pong::Settings{};
}

void ScriptEditorModel::openEditorForScriptOrChallenge()
{
    // A script does not open the editor if its side has a non-empty `name`, as a tournament entry does.
    const pong::Settings settings = getLatestSettings();
    const bool hasChallenge = m_document.getPresentationModel().getPresentation().challenge.has_value();
    for (const pong::Side side : pong::bothSides) {
        if ((settings.usesScript(side) && settings[side].name->empty()) || hasChallenge) {
            setLeftSide(side == pong::Side::Left);
            setOpenState(true);
        }
    }
}

void ScriptEditorModel::syncScriptWithDocument()
{
    if (assignIfChanged(m_documentGeneration, m_document.getDocumentGeneration())) {
        setOpenState(false);
        openEditorForScriptOrChallenge();
    }
    if (!m_playhead.findPongFrame())
        setOpenState(false);
    if (!m_isOpen)
        return;

    const pong::SideSettings sideSettings = getLatestSettings()[getSide()];
    const script::Script script =
        !sideSettings.draftScript->empty() ? sideSettings.draftScript
        : !sideSettings.script->empty() || sideSettings.predictor == pong::Predictor::Script
            ? sideSettings.script
            : loadExampleScript(getPredictorInfo(sideSettings.predictor).name);
    if (script != m_script) {
        m_script = script;
        m_isDraft = !sideSettings.draftScript->empty();
        m_smokeTestError.reset();
        m_warning = script::findScriptWarning(*script);
        emit textChanged();
    }
    updateTrace();
    emit statusMessageChanged();
}

void ScriptEditorModel::applyTextEdit(const QString& text)
{
    const script::Script editedScript = text.toStdString();
    if (editedScript == m_script)
        return;
    if (editedScript->size() > script::maxScriptBytes) {
        m_notifier.showError(translateToQString("A script can have at most {limit} kB.",
                                                {{"limit", script::maxScriptBytes / 1024}}));
        return emit textChanged();
    }

    if (std::exchange(m_undoStepDeadline, QDeadlineTimer(undoStepTimeoutMilliseconds)).hasExpired())
        m_document.endDrag();
    m_document.applyAction(
        action::ChangeSettings{makeScriptAssignments(getLatestSettings(), getSide(), editedScript)}, true);
}

QStringList ScriptEditorModel::getExampleLabels()
{
    QStringList labels{translateToQString("The starter")};
    for (const pong::PredictorDescriptor& predictorInfo : pong::builtInPredictors)
        labels << translateToQString("The predictor “{name}”",
                                     {{"name", translateMarkedText(predictorInfo.name)}});
    return labels;
}

void ScriptEditorModel::loadExample(int exampleIndex)
{
    m_document.endDrag();
    applyTextEdit(convertToQString(
        *loadExampleScript(exampleIndex == 0 ? "starter" : pong::predictors.at(exampleIndex - 1).name)));
    m_document.endDrag();
}

void ScriptEditorModel::updateTrace()
{
    const pong::Frame* frame = m_playhead.findPongFrame();
    const std::optional<script::ScriptInput> input =
        m_isOpen && frame ? getDisplayedScriptInput(*frame, getSide()) : std::nullopt;
    if (!m_isOpen || (input == m_input && m_script == m_tracedScript))
        return;

    m_input = input;
    m_tracedScript = m_script;
    m_trace = input ? traceScript(m_script, *input) : script::ExecutionTrace{};
    const bool isBallAtRest = input && input->ballVelocity == Vec2{};
    const bool hasTraceError = m_trace.diagnostic && !isBallAtRest;
    if (m_isDraft && !hasTraceError && !m_smokeTestError)
        m_smokeTestError = pong::runScriptSmokeTest(m_script);
    m_error = hasTraceError ? m_trace.diagnostic : m_smokeTestError;
    emit traceChanged();
    emit statusMessageChanged();
}

QString ScriptEditorModel::getInvocationTitle() const
{
    if (!m_input)
        return translateToQString("No ball is in play yet");
    const FormatArguments arguments = {{"tick", m_input->tick}};
    return m_input->isBallApproaching ? translateToQString("The look at tick {tick}: coming", arguments)
                                      : translateToQString("The look at tick {tick}: not coming", arguments);
}

QString ScriptEditorModel::getStatusMessage() const
{
    const auto formatLineMessage = [](const script::Diagnostic& diagnostic) {
        return translateToQString(
            "Line {line}: {message}",
            {{"line", diagnostic.line}, {"message", diagnostic.message.formatTranslatedText()}});
    };
    if (const std::optional<script::Diagnostic> diagnostic = m_error ? m_error : m_warning)
        return formatLineMessage(*diagnostic);

    const pong::Frame* frame = m_playhead.findPongFrame();
    if (!frame)
        return {};
    const pong::Settings& activeSettings = frame->settings;
    if (!activeSettings.isComputer(getSide()))
        return translateToQString("A person moves this paddle. Change the code, and it takes over.");
    if (!activeSettings.usesScript(getSide()) && !getLatestSettings().usesScript(getSide()))
        return translateToQString(
            "The predictor “{name}” is playing. Change the code, and it takes over.",
            {{"name", translateMarkedText(getPredictorInfo(activeSettings[getSide()].predictor).name)}});
    return activeSettings[getSide()].script == m_script
               ? ""
               : translateToQString("The court shows a time before this code was typed.");
}

} // namespace ponglab
