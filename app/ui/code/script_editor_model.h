#pragma once

#include "app/script/listing.h"
#include "app/ui/playback/playback_controller.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace ponglab {

/// Holds the edited script of one side (`m_script`) and its `ExecutionTrace` for `getScriptInput()`
/// (`m_trace`). Both are updated only while `isOpen` is true.
class ScriptEditorModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    Q_PROPERTY(bool isOpen READ isOpen WRITE setOpenState NOTIFY openStateChanged)
    Q_PROPERTY(bool isLeftSide READ isLeftSide WRITE setLeftSide NOTIFY sideChanged)

    /// `text` is the side's `draftScript` if that is not empty, and its `script` otherwise. If both are empty
    /// and `predictor` is built in, `text` is the Lua equivalent of that predictor.
    Q_PROPERTY(QString text READ getText NOTIFY textChanged)
    Q_PROPERTY(QStringList exampleLabels READ getExampleLabels CONSTANT)

    Q_PROPERTY(QString invocationTitle READ getInvocationTitle NOTIFY traceChanged)

    /// `statusMessage` is the first available of `m_error`, `m_warning`, and the reason why the paddle is not
    /// running `text`. It is empty if there is none.
    Q_PROPERTY(QString statusMessage READ getStatusMessage NOTIFY statusMessageChanged)
    Q_PROPERTY(bool hasError READ hasError NOTIFY traceChanged)

public:
    ScriptEditorModel(Playhead& playhead, PlaybackController& playback, Notifier& notifier);

    [[nodiscard]] bool isOpen() const { return m_isOpen; }
    void setOpenState(bool shouldOpen);

    /// Selects `side` and calls `setOpenState(true)`. Then loads the "starter" example if `m_script` is
    /// empty.
    void openEditor(pong::Side side);

    [[nodiscard]] bool isLeftSide() const { return m_isLeftSide; }
    void setLeftSide(bool isLeft);
    [[nodiscard]] pong::Side getSide() const { return m_isLeftSide ? pong::Side::Left : pong::Side::Right; }
    [[nodiscard]] const script::Script& getScript() const { return m_script; }
    [[nodiscard]] QString getText() const { return convertToQString(*m_script); }

    /// Applies `text` as the `script` of `getSide()`, or as its `draftScript` if `text` fails the smoke test.
    /// If `text` exceeds `script::maxScriptBytes` in UTF-8, displays an error instead. Consecutive edits less
    /// than `undoStepTimeoutMilliseconds` apart form one undo step.
    Q_INVOKABLE void applyTextEdit(const QString& text);

    [[nodiscard]] static QStringList getExampleLabels();
    Q_INVOKABLE void loadExample(int exampleIndex);

    [[nodiscard]] const std::optional<script::ScriptInput>& getScriptInput() const { return m_input; }
    [[nodiscard]] const script::ExecutionTrace& getTrace() const { return m_trace; }
    [[nodiscard]] const std::optional<script::Diagnostic>& getError() const { return m_error; }
    [[nodiscard]] QString getInvocationTitle() const;
    [[nodiscard]] QString getStatusMessage() const;
    [[nodiscard]] bool hasError() const { return m_error.has_value(); }

signals:
    void openStateChanged();
    void sideChanged();
    void textChanged();
    void traceChanged();
    void statusMessageChanged();

private:
    /// Returns `Document::getSettingsWithLatestScripts()`, or default settings for a game other than Pong.
    [[nodiscard]] pong::Settings getLatestSettings() const;
    void syncScriptWithDocument();
    void openEditorForScriptOrChallenge();
    void updateTrace();

    Playhead& m_playhead;
    DocumentController& m_document;
    PlaybackController& m_playback;
    Notifier& m_notifier;

    int m_documentGeneration = 0;
    bool m_isOpen = false;
    bool m_isLeftSide = false;
    script::Script m_script;
    bool m_isDraft = false;
    std::optional<script::Diagnostic> m_smokeTestError;
    std::optional<script::Diagnostic> m_warning;

    std::optional<script::ScriptInput> m_input;
    script::Script m_tracedScript;
    script::ExecutionTrace m_trace;
    std::optional<script::Diagnostic> m_error;

    static constexpr int undoStepTimeoutMilliseconds = 800;
    QDeadlineTimer m_undoStepDeadline;

    /// `m_traceThrottleTimer` limits the rate of `updateTrace()` during playback, so that the displayed
    /// values remain readable.
    QTimer m_traceThrottleTimer;
};

} // namespace ponglab
