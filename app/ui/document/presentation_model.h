#pragma once

#include "app/lesson/presentation.h"
#include "app/ui/document/document_controller.h"

namespace ponglab {

/// Holds the stage index and the `ViewOverrides`, and caches the `Presentation` that they select for the
/// current document. `DocumentController` owns it, and updates it before emitting any signal.
///
/// A setter stores an override. While a step is being edited, the setters of the overlays, the speed and the
/// chart edit the step's field instead.
class PresentationModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by DocumentController")
    Q_PROPERTY(bool isTitleScreen READ isTitleScreen NOTIFY presentationChanged)
    Q_PROPERTY(bool isAnswerHidden READ isAnswerHidden NOTIFY presentationChanged)
    Q_PROPERTY(bool isChartVisible READ isChartVisible WRITE setChartVisible NOTIFY presentationChanged)
    Q_PROPERTY(bool hasComparison READ hasComparison NOTIFY presentationChanged)

    /// True if a comparison is displayed that the current step does not provide, or that is being edited.
    Q_PROPERTY(bool hasUserComparison READ hasUserComparison NOTIFY presentationChanged)
    Q_PROPERTY(QString description READ getDescription NOTIFY presentationChanged)

public:
    explicit PresentationModel(DocumentController& document) : m_document(document) {}

    /// While `isStagePlaying()` is true, the result has passed through `makePlaybackPresentation()`.
    [[nodiscard]] const Presentation& getPresentation() const { return m_presentation; }
    /// Returns `makeRenderOptions()` for `getPresentation()`.
    [[nodiscard]] const RenderOptions& getRenderOptions() const { return m_renderOptions; }
    /// Returns `getRenderOptions()` with the `comparisonFrame` of the playhead, if `hasComparison()` is true.
    [[nodiscard]] RenderOptions makeFrameOptions() const;

    [[nodiscard]] const ViewOverrides& getOverrides() const { return m_overrides; }
    [[nodiscard]] bool isTitleScreen() const { return m_presentation.isTitleScreen; }
    [[nodiscard]] bool isAnswerHidden() const { return m_presentation.hidesAnswer; }
    [[nodiscard]] bool isChartVisible() const { return m_presentation.showsChart; }
    [[nodiscard]] bool hasComparison() const { return m_presentation.comparison.has_value(); }
    [[nodiscard]] bool hasUserComparison() const
    {
        return hasComparison() && (m_isEditing || m_document.getState().hasUserComparison());
    }
    [[nodiscard]] QString getDescription() const { return m_presentation.description; }

    /// Moves to `stageIndex`, and seeks to the stage's final frame. If `isPlaying` is true, seeks to its
    /// first tick instead, unless the playhead is within the stage; the caller must then start playback.
    /// A move that only hides or reveals the result of an experiment does not seek.
    void goToStage(int stageIndex, bool isPlaying = false);
    /// True from `goToStage()` with `isPlaying` set until `finishStagePlayback()` or the next position.
    [[nodiscard]] bool isStagePlaying() const { return m_isStagePlaying; }
    void finishStagePlayback();

    [[nodiscard]] bool isEditing() const { return m_isEditing; }
    [[nodiscard]] bool isEditingStep() const { return m_isEditing && m_document.getStepNumber() > 0; }
    /// Sets `isEditing()`, and restarts the current step, if any. Opening the editor retains a game that has
    /// uncommitted changes or user data.
    void setEditing(bool shouldEdit);
    /// Restarts the current step as the class sees it, even if `isEditing()` is true.
    void previewStep();

    void setOverlayVisible(const std::string& name, bool isVisible);
    void setSpeed(double speed);
    void selectChart(std::string_view name);
    void setChartVisible(bool isVisible);
    void setSketchEnabled(bool isEnabled);
    void setNamesVisible(bool isVisible);
    /// Overrides the step's `derivationParts`. It never edits the step.
    Q_INVOKABLE void setDerivationVisible(bool isVisible);
    Q_INVOKABLE void closeTitleScreen();

    /// Asks the question `kind` about the shot at `tick`, and seeks to that tick.
    void openQuestion(const StepKind& kind, Tick tick);
    void closeQuestion();

signals:
    /// Emitted after each change of the document, the position or the overrides.
    void presentationChanged();

private:
    friend class DocumentController;

    /// Moves to `stageIndex`, with no overrides.
    void resetView(int stageIndex = 0);
    /// Sets the overrides that display `view`.
    void restoreReplayView(const ReplayView& view);

    /// Discards each override whose value in the document differs from that in `previousStage`, which is an
    /// earlier result of `buildBaseStage()` without overrides.
    void discardSupersededOverrides(const Presentation& previousStage);
    /// Leaves the preview of the step that is being edited.
    void returnToEditorView();
    /// Rebuilds the presentation after an action. `hasNewSettings` is true if the action changed the settings
    /// at the playhead.
    void syncWithDocument(bool hasNewSettings);
    /// Closes the title screen or fires `Presentation::trigger`, if the playhead's time requires it.
    void syncWithPlayhead();
    /// Emits `presentationChanged()` if `rebuildPresentation()` has run since the last call.
    void publishChanges();

    void rebuildPresentation();
    void setOverrides(const ViewOverrides& overrides);
    [[nodiscard]] Presentation buildStageWithoutOverrides() const;

    DocumentController& m_document;
    int m_stageIndex = 0;
    ViewOverrides m_overrides;
    bool m_isEditing = false;
    bool m_isPreviewRequested = false;
    bool m_isStagePlaying = false;
    /// True if `goToStage()` has been called since `resetView()`.
    bool m_hasEnteredStage = false;

    Presentation m_presentation;
    RenderOptions m_renderOptions;
    bool m_hasUnpublishedChange = false;
};

} // namespace ponglab
