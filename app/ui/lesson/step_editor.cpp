#include "app/ui/lesson/step_editor.h"

#include "app/base/parameter_formatting.h"
#include "app/ui/lesson/stop_points.h"

#include <ranges>

namespace ponglab {

StepEditor::StepEditor(Playhead& playhead, PlaybackController& playback, const ChartModel& chartModel,
                       const SweepController& sweepController, const Preferences& preferences,
                       Notifier& notifier)
    : m_playhead(playhead), m_document(playhead.getDocument()),
      m_presentation(m_document.getPresentationModel()), m_playback(playback), m_chartModel(chartModel),
      m_sweepController(sweepController), m_preferences(preferences), m_notifier(notifier)
{
    connect(&m_presentation, &PresentationModel::presentationChanged, this, [this] {
        updateOptions();
        emit stepChanged();
    });
    connect(&playhead, &Playhead::frameChanged, this, &StepEditor::isStaleChanged);
}

StepKindContext StepEditor::makeKindContext(const LessonStep& step) const
{
    return {step, resolveSettings(m_document.getState().preset),
            [this] { return m_sweepController.makeSweepDefinition(); }};
}

void StepEditor::updateOptions()
{
    LessonStep step = m_presentation.isEditing() ? getCurrentStepOrDefault() : LessonStep{};
    step.text = step.notes = "";
    step.settings = m_document.getState().getPersistentSettings().serializeSettings();
    if (std::exchange(m_optionsCacheKey, step) != step) {
        m_options = makeStepOptions(makeKindContext(step));
        emit optionsChanged();
    }
}

void StepEditor::setText(const QString& text)
{
    m_document.applyAction(action::SetStepField{&LessonStep::text, text.trimmed().toStdString()}, true);
}

void StepEditor::setNotes(const QString& notes)
{
    m_document.applyAction(action::SetStepField{&LessonStep::notes, notes.trimmed().toStdString()}, true);
}

bool StepEditor::isStale() const
{
    if (!m_presentation.isEditingStep() || m_playback.isPlaying())
        return false;
    // The playhead moves by design while a question is previewed or a volunteer plays.
    const Presentation& presentation = m_presentation.getPresentation();
    const double time = m_playhead.getTime();
    return m_document.hasUncommittedSessionChanges() ||
           (!presentation.question && !presentation.volunteerLevel && time != presentation.endTime &&
            time != m_document.getState().getStepTiming().startTick);
}

void StepEditor::recaptureStep()
{
    m_playback.pausePlayback();
    if (!isStale())
        return;
    m_notifier.runAndReportErrors([&] {
        action::CaptureStep action;
        const Document captured = reduceDocument(m_document.getState(), action, m_playhead.getTick());
        const LessonStep& step = *captured.getCurrentStep();
        const StepTiming timing = captured.getStepTiming();
        if (const auto* kind = std::get_if<step_kind::Play>(&step.kind);
            kind && timing.getLastTick() <= timing.startTick)
            action.kind = step_kind::Play{
                findSimilarStopPoint(kind->stopExpression, step, resolveSettings(captured.preset))};
        m_document.applyAction(action);
    });
}

void StepEditor::captureView(LessonStep& step) const
{
    const Document& document = m_document.getState();
    const ViewOverrides& overrides = m_presentation.getOverrides();
    Presentation view = buildBaseStage(document, overrides);
    // The editor displays answers that the class does not see on the title card or on a step's first stage. A
    // step that starts from a hidden answer has only the answers that the teacher has switched on.
    const Presentation& presentation = m_presentation.getPresentation();
    const bool isAnswerHidden =
        m_presentation.isEditing()
            ? !getCurrentStep() || buildPresentation(document, {document.getStepNumber(), 0}).hidesAnswer
            : presentation.hidesAnswer && !presentation.question;
    if (isAnswerHidden && computeLandingTime(m_playhead.getFrame())) {
        for (const Overlay& overlay : getAllOverlays()) {
            if (overlay.revealsAnswer && !overrides.overlayStates.contains(std::string(overlay.name)))
                view.overlays.erase(std::string(overlay.name));
        }
        if (!overrides.showsDerivation)
            view.derivationParts.emplace();
    }

    if (view.overlays != document.preset.overlays)
        step.overlays = view.overlays;
    if (view.speed != document.preset.speed)
        step.speed = view.speed;
    step.derivationParts = m_preferences.showsDerivation ? view.derivationParts : NameSet{};
    // Outside the steps a chart is visible by default, so a step gets only one that the teacher has chosen.
    if (m_chartModel.hasVisibleView() && !m_chartModel.isExperimentSelected() &&
        !m_presentation.isEditingStep() && (view.showsChart || overrides.chartName))
        step.chart = m_chartModel.getChartName();
}

LessonStep StepEditor::captureNewStep() const
{
    const Presentation& presentation = m_presentation.getPresentation();
    const std::optional<ShotQuestion> question =
        presentation.hidesAnswer && !m_presentation.isEditing() ? presentation.question : std::nullopt;
    LessonStep step = makeStepAtTick(m_playhead.getTimeline().getInputs(),
                                     question ? question->tick : static_cast<Tick>(m_playhead.getTime()),
                                     resolveSettings(m_document.getState().preset));
    captureView(step);
    if (question) {
        step.kind = question->getKind();
    } else if (presentation.comparison) {
        // A replayed shot plays to its result.
        const std::optional<TickRange> shot =
            m_playhead.getComparisonFrame() ? m_playhead.getComparisonFrame()->findShotRange() : std::nullopt;
        step.kind = step_kind::Compare{*presentation.comparison};
        if (shot && shot->lastTick > m_playhead.getTick()) {
            const LessonStep fullShot = makeStepAtTick(m_playhead.getTimeline().getInputs(), shot->lastTick,
                                                       resolveSettings(m_document.getState().preset));
            step.controls = fullShot.controls;
            step.changes = fullShot.changes;
            step.kind =
                step_kind::Compare{*presentation.comparison, TickExpression{.offset = shot->lastTick}};
        }
    } else if (const std::optional<SweepDefinition> sweep = m_sweepController.findLastSweepDefinition();
               sweep && !m_presentation.isEditing() && m_chartModel.isExperimentSelected() &&
               m_chartModel.hasVisibleView()) {
        step.kind = step_kind::Experiment{*sweep};
    }
    return step;
}

void StepEditor::addStep()
{
    m_playback.pausePlayback();
    m_notifier.runAndReportErrors([&] {
        if (!m_document.applyAction(action::AddStep{captureNewStep()}))
            return;
        m_presentation.setEditing(true);
        emit stepAdded();
    });
}

void StepEditor::duplicateStep()
{
    if (getCurrentStep() && m_document.applyAction(action::AddStep{*getCurrentStep()}))
        m_document.applyAction(action::GoToStep{m_document.getStepNumber()});
}

std::vector<StepKind> StepEditor::getAvailableKinds() const
{
    std::vector<StepKind> kinds = listStepKinds();
    std::erase_if(kinds, [this](const StepKind& kind) {
        return getStepTraits(kind).requiresPong && !m_playhead.findPongFrame();
    });
    return kinds;
}

QStringList StepEditor::getKindLabels() const
{
    return getAvailableKinds() | std::views::transform(getStepKindLabel) | std::ranges::to<QStringList>();
}

int StepEditor::getKindIndex() const
{
    const std::vector<StepKind> kinds = getAvailableKinds();
    const auto found = std::ranges::find(kinds, getCurrentStepOrDefault().kind.index(), &StepKind::index);
    return found == kinds.end() ? 0 : static_cast<int>(found - kinds.begin());
}

void StepEditor::selectStepKind(int index)
{
    const StepKind kind = getAvailableKinds().at(index);
    if (!getCurrentStep() || kind.index() == getCurrentStep()->kind.index())
        return;
    m_notifier.runAndReportErrors([&] {
        m_document.applyAction(
            action::SetStepKind{makeInitialStepKind(kind, makeKindContext(*getCurrentStep()))});
    });
}

QStringList StepEditor::getOptionLabels() const
{
    return m_options | std::views::transform(&StepOption::label) | std::ranges::to<QStringList>();
}

int StepEditor::getOptionIndex() const
{
    const auto selected = std::ranges::find(m_options, getCurrentStepOrDefault().kind, &StepOption::kind);
    return selected == m_options.end() ? -1 : static_cast<int>(selected - m_options.begin());
}

void StepEditor::selectStepOption(int index)
{
    m_document.applyAction(action::SetStepKind{m_options.at(index).kind});
}

QStringList StepEditor::getDerivationPartLabels() const
{
    QStringList labels;
    for (const ScenePartDescriptor& partInfo : getAvailableSceneParts(m_playhead.getSettings()))
        labels << translateMarkedToQString(partInfo.label);
    return labels;
}

bool StepEditor::isDerivationPartVisible(int index) const
{
    const auto visibleParts = getCurrentStepOrDefault().derivationParts;
    return !visibleParts ||
           visibleParts->contains(getAvailableSceneParts(m_playhead.getSettings()).at(index).name);
}

void StepEditor::toggleDerivationPart(int index)
{
    const std::vector<ScenePartDescriptor> availableParts = getAvailableSceneParts(m_playhead.getSettings());
    NameSet visibleParts;
    for (int partIndex = 0; partIndex < std::ssize(availableParts); ++partIndex) {
        if (isDerivationPartVisible(partIndex) != (partIndex == index))
            visibleParts.emplace(availableParts[partIndex].name);
    }
    m_document.applyAction(action::SetStepField{
        &LessonStep::derivationParts,
        visibleParts.size() == availableParts.size() ? std::nullopt : std::optional(visibleParts)});
}

void StepEditor::setDerivationVisible(bool isVisible)
{
    m_document.applyAction(action::SetStepField{&LessonStep::derivationParts,
                                                isVisible ? std::nullopt : std::optional(NameSet{})});
}

std::vector<const Parameter*> StepEditor::getSliderParameters() const
{
    std::vector<const Parameter*> parameters;
    for (const Parameter& parameter : m_playhead.getSettings().getParameters()) {
        if (m_playhead.getSettings().isParameterActive(parameter) && !parameter.selectsPlayerType)
            parameters.push_back(&parameter);
    }
    // List the parameters in `primaryGroup` first, because they are used most often.
    const std::string_view primaryGroup =
        visitRenderer(m_playhead.getSettings(), [](const auto& renderer, const auto& gameSettings) {
            return renderer.getDefaultGroup(gameSettings);
        });
    std::stable_partition(parameters.begin(), parameters.end(),
                          [&](const Parameter* candidate) { return candidate->group == primaryGroup; });
    return parameters;
}

QStringList StepEditor::getParameterLabels() const
{
    QStringList labels;
    for (const Parameter* parameter : getSliderParameters())
        labels << formatParameterTitle(*parameter);
    return labels;
}

bool StepEditor::hasSlider(int index) const
{
    return std::ranges::contains(getCurrentStepOrDefault().sliderKeys, getSliderParameters().at(index)->key);
}

void StepEditor::toggleSlider(int index)
{
    std::vector<std::string> keys = getCurrentStepOrDefault().sliderKeys;
    if (const std::string& key = getSliderParameters().at(index)->key; std::erase(keys, key) == 0)
        keys.push_back(key);
    m_document.applyAction(action::SetStepField{&LessonStep::sliderKeys, keys});
}

} // namespace ponglab
