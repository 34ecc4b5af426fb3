#include "app/ui/editor/settings_editor_model.h"

#include "app/ui/base/property_assignment.h"
#include "app/ui/document/presentation_model.h"

namespace ponglab {

SettingsEditorModel::SettingsEditorModel(Playhead& playhead, const PlaybackController& playback,
                                         Notifier& notifier)
    : m_playhead(playhead), m_document(playhead.getDocument()),
      m_presentation(m_document.getPresentationModel()), m_playback(playback), m_notifier(notifier)
{
    for (const std::string_view game : getGameNames()) {
        const AnySettings defaults = AnySettings::makeDefaultSettings(game);
        for (const Parameter& parameter : defaults.getParameters()) {
            ParameterRow* row = m_rows[&parameter] = new ParameterRow(parameter, notifier, this);
            connect(row, &ParameterRow::valueEdited, this,
                    [this, &parameter](const std::string& value, bool isDragging) {
                        applyRowEdit(parameter, value, isDragging);
                    });
        }
    }
    connect(&playhead, &Playhead::settingsChanged, this, &SettingsEditorModel::updateRows);
    connect(&m_document, &DocumentController::savedStateChanged, this, &SettingsEditorModel::updateRows);
}

QList<std::string_view> SettingsEditorModel::getGroupNames() const
{
    // Order `groups` by each group's last parameter. Ordering by the first parameter would always put the
    // seed's group first.
    QList<std::string_view> groups;
    for (const Parameter& parameter : m_playhead.getSettings().getParameters()) {
        groups.removeAll(parameter.group);
        groups << parameter.group;
    }
    return groups;
}

QStringList SettingsEditorModel::getGroupLabels() const
{
    QStringList labels;
    for (const std::string_view group : getGroupNames())
        labels << translateMarkedToQString(group);
    return labels;
}

void SettingsEditorModel::selectGroup(std::string_view group)
{
    m_currentGroup = group;
    updateRows();
    emit groupChanged();
}

void SettingsEditorModel::applyAssignments(const Assignments& assignments, bool isDragging)
{
    m_document.changeSettings(assignments, isDragging);
}

AnySettings SettingsEditorModel::getReferenceSettings() const
{
    const Document& document = m_document.getState();
    const Preset& savedPreset = m_document.getSavedState().preset;
    return document.session || savedPreset.game != document.preset.game ? document.getPersistentSettings()
                                                                        : resolveSettings(savedPreset);
}

Assignments SettingsEditorModel::computeResetAssignments() const
{
    const AnySettings reference = getReferenceSettings();
    Assignments assignments = diffSettings(m_document.getState().getEffectiveSettings(), reference);
    if (!m_document.getState().session)
        assignments = mergeAssignments(assignments, diffSettings(m_playhead.getSettings(), reference));
    std::erase_if(assignments, [&](const Assignment& assignment) {
        return !reference.isParameterAssignment(assignment) && !reference.isPlacementAssignment(assignment);
    });
    return assignments;
}

void SettingsEditorModel::resetAllSettings()
{
    if (std::optional<Comparison> comparison = m_presentation.getPresentation().comparison;
        comparison && !comparison->overrides.empty()) {
        comparison->overrides.clear();
        return m_document.setComparison(*comparison, false);
    }
    m_document.getState().session ? m_document.discardOverrides()
                                  : applyAssignments(computeResetAssignments());
}

std::optional<Comparison> SettingsEditorModel::findEditedComparison(const Parameter& parameter,
                                                                    const std::string& value) const
{
    const Presentation& presentation = m_presentation.getPresentation();
    // Selecting a script opens the code editor, which edits the game itself.
    if (!isVariantParameter(parameter) || value == "script")
        return std::nullopt;
    if (presentation.comparison || presentation.classAnswers || m_presentation.isEditing() ||
        parameter.selectsPlayerType)
        return presentation.comparison;

    const AnyTimeline& timeline = m_playhead.getTimeline();
    const EventCategories* events = timeline.getEventSeries().findValue(m_playhead.getTick());
    const bool isAtMiss = m_playhead.findPongFrame() && events && events->hasFlag(EventCategory::Failure);
    const bool isInPast = m_playhead.getTick() < timeline.getEndTick();

    // A game that plays without user data, such as a lesson step, loses nothing by an edit.
    if (m_playback.isPlaying() ? !isInPast || !m_playhead.getRecording().hasUserData()
                               : !isInPast && !isAtMiss)
        return std::nullopt;
    return makeComparisonForParameter(timeline, parameter, m_playhead.getTick());
}

void SettingsEditorModel::applyRowEdit(const Parameter& parameter, const std::string& value, bool isDragging)
{
    if (const std::optional<Comparison> comparison = findEditedComparison(parameter, value)) {
        m_notifier.runAndReportErrors([&] {
            m_document.setComparison(
                mergeVariantOverride(*comparison, m_playhead.getSettings(), {parameter.key, value}),
                isDragging);
        });
        return;
    }

    // With a braced temporary as the argument, GCC 16 reports a false -Wfree-nonheap-object.
    Assignments assignments;
    assignments.push_back({parameter.key, value});
    applyAssignments(assignments, isDragging);
    if (value == "script")
        emit scriptSelected(parameter.getSection() == "left");
}

void SettingsEditorModel::updateRows()
{
    const std::optional<Comparison>& comparison = m_presentation.getPresentation().comparison;
    const AnySettings settings = comparison
                                     ? m_playhead.getSettings().copyWithAssignments(comparison->overrides)
                                     : m_playhead.getSettings();
    if (assignIfChanged(m_documentGeneration, m_document.getDocumentGeneration()))
        return selectGroup(visitRenderer(settings, [](const auto& renderer, const auto& gameSettings) {
            return renderer.getDefaultGroup(gameSettings);
        }));
    // `action::ReloadDocument` can switch to a game that does not have `m_currentGroup`.
    if (!getGroupNames().contains(m_currentGroup))
        return selectGroup(getGroupNames().back());
    if (std::exchange(m_gameName, settings.getGameName()) != settings.getGameName())
        emit groupChanged();
    const AnySettings reference = comparison ? m_playhead.getSettings() : getReferenceSettings();
    m_isModified = settings.getGameName() != reference.getGameName() ||
                   (comparison && !comparison->overrides.empty()) || !computeResetAssignments().empty();
    QVariantList visibleRows;
    for (const Parameter& parameter : settings.getParameters()) {
        ParameterRow* row = m_rows.at(&parameter);
        row->updateValues(settings.getParameterValue(parameter), reference.getParameterValue(parameter));
        if (settings.isParameterActive(parameter) && parameter.group == m_currentGroup)
            visibleRows << QVariant::fromValue(row);
    }
    if (std::exchange(m_visibleRows, visibleRows) != visibleRows)
        emit rowsChanged();

    QVariantList stepRows;
    if (const LessonStep* step = m_document.getState().getCurrentStep();
        step && settings.getGameName() == reference.getGameName()) {
        for (const std::string& key : step->sliderKeys)
            stepRows << QVariant::fromValue(m_rows.at(&settings.getParameter(key)));
    }
    setStepRows(stepRows);
    updateMainRows(settings);
    emit modifiedStateChanged();
}

void SettingsEditorModel::updateMainRows(const AnySettings& settings)
{
    const std::vector<std::string> keys = listMainParameterKeys(
        settings, m_presentation.getPresentation().comparison.and_then(findComparedSide));
    QVariantList rows;
    for (const std::string& key : keys)
        rows << QVariant::fromValue(m_rows.at(&settings.getParameter(key)));
    if (!assignIfChanged(m_mainRows, rows))
        return;
    m_mainGroupLabel = translateMarkedToQString(settings.getParameter(keys.front()).group).toLower();
    emit mainRowsChanged();
}

void SettingsEditorModel::setStepRows(const QVariantList& rows)
{
    if (assignIfChanged(m_stepRows, rows))
        emit stepRowsChanged();
}

} // namespace ponglab
