#pragma once

#include "app/ui/base/preferences.h"
#include "app/ui/experiment/chart_model.h"
#include "app/ui/lesson/step_kinds.h"

namespace ponglab {

/// Edits the current step. Only `addStep()` and `recaptureStep()` read the game at the playhead; every other
/// edit is an action that names one field.
class StepEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    Q_PROPERTY(QString text READ getText NOTIFY stepChanged)
    Q_PROPERTY(QString notes READ getNotes NOTIFY stepChanged)
    Q_PROPERTY(QStringList kindLabels READ getKindLabels NOTIFY stepChanged)
    Q_PROPERTY(int kindIndex READ getKindIndex NOTIFY stepChanged)
    Q_PROPERTY(bool hasQuestion READ hasQuestion NOTIFY stepChanged)
    Q_PROPERTY(QStringList optionLabels READ getOptionLabels NOTIFY optionsChanged)
    Q_PROPERTY(int optionIndex READ getOptionIndex NOTIFY optionsChanged)
    /// `isStale` is true if a step is being edited, and the game is paused in a state that is neither the
    /// step's start nor the final frame of a previewed stage.
    Q_PROPERTY(bool isStale READ isStale NOTIFY isStaleChanged)

public:
    StepEditor(Playhead& playhead, PlaybackController& playback, const ChartModel& chartModel,
               const SweepController& sweepController, const Preferences& preferences, Notifier& notifier);

    [[nodiscard]] QString getText() const { return convertToQString(getCurrentStepOrDefault().text); }
    [[nodiscard]] QString getNotes() const { return convertToQString(getCurrentStepOrDefault().notes); }
    [[nodiscard]] QStringList getKindLabels() const;
    [[nodiscard]] int getKindIndex() const;
    [[nodiscard]] bool hasQuestion() const
    {
        return getCurrentStepOrDefault().findKind<step_kind::Ask>().has_value();
    }
    [[nodiscard]] QStringList getOptionLabels() const;
    [[nodiscard]] int getOptionIndex() const;
    [[nodiscard]] bool isStale() const;

    /// Inserts `captureNewStep()` after the current step, or at the end if there is no current step. Opens
    /// the editor on success.
    Q_INVOKABLE void addStep();
    Q_INVOKABLE void duplicateStep();
    Q_INVOKABLE void removeStep() { m_document.applyAction(action::RemoveStep{}); }
    Q_INVOKABLE void removeAllSteps() { m_document.applyAction(action::RemoveAllSteps{}); }
    Q_INVOKABLE void moveStep(int sourceStep, int targetStep)
    {
        m_document.applyAction(action::MoveStep{sourceStep, targetStep});
    }

    // `setText()` and `setNotes()` store their trimmed argument. Consecutive calls form one undo step until
    // `DocumentController::endDrag()`, because the editor calls them on every keystroke.
    Q_INVOKABLE void setText(const QString& text);
    Q_INVOKABLE void setNotes(const QString& notes);

    /// Makes the step open at the playhead. If its stop point no longer follows, selects a similar one. Does
    /// nothing unless `isStale` is true once playback has paused.
    Q_INVOKABLE void recaptureStep();
    Q_INVOKABLE void selectStepKind(int index);
    Q_INVOKABLE void selectStepOption(int index);

    Q_INVOKABLE QStringList getDerivationPartLabels() const;
    Q_INVOKABLE bool isDerivationPartVisible(int index) const;
    Q_INVOKABLE void toggleDerivationPart(int index);
    Q_INVOKABLE void setDerivationVisible(bool isVisible);
    Q_INVOKABLE QStringList getParameterLabels() const;
    Q_INVOKABLE bool hasSlider(int index) const;
    Q_INVOKABLE void toggleSlider(int index);

signals:
    void stepChanged();
    void optionsChanged();
    void isStaleChanged();
    void stepAdded();

private:
    [[nodiscard]] const LessonStep* getCurrentStep() const { return m_document.getState().getCurrentStep(); }
    [[nodiscard]] LessonStep getCurrentStepOrDefault() const
    {
        return getCurrentStep() ? *getCurrentStep() : LessonStep{};
    }
    [[nodiscard]] StepKindContext makeKindContext(const LessonStep& step) const;
    [[nodiscard]] std::vector<StepKind> getAvailableKinds() const;
    [[nodiscard]] std::vector<const Parameter*> getSliderParameters() const;
    /// Returns a step that shows the game at the playhead, with the displayed view. Outside the editor, it
    /// also asks the open question or runs the displayed experiment.
    [[nodiscard]] LessonStep captureNewStep() const;
    /// Stores the displayed overlays, speed, derivation lines and chart in `step`.
    void captureView(LessonStep& step) const;
    void updateOptions();

    Playhead& m_playhead;
    DocumentController& m_document;
    PresentationModel& m_presentation;
    PlaybackController& m_playback;
    const ChartModel& m_chartModel;
    const SweepController& m_sweepController;
    const Preferences& m_preferences;
    Notifier& m_notifier;
    /// The step being edited (or a default `LessonStep`) without `text` and `notes`, and with the persistent
    /// settings as its `settings`. `m_options` is rebuilt when `m_optionsCacheKey` changes.
    std::optional<LessonStep> m_optionsCacheKey;
    std::vector<StepOption> m_options;
};

} // namespace ponglab
