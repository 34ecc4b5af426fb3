#pragma once

#include "app/ui/document/playhead.h"
#include "app/ui/editor/parameter_row.h"
#include "app/ui/playback/playback_controller.h"
#include "core/parameters/assignment.h"

#include <QVariant>

namespace ponglab {

/// While a comparison is displayed, the rows show and edit its variant.
class SettingsEditorModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    Q_PROPERTY(QStringList groupLabels READ getGroupLabels NOTIFY groupChanged)
    Q_PROPERTY(int groupIndex READ getGroupIndex WRITE setGroupIndex NOTIFY groupChanged)
    Q_PROPERTY(QVariantList rows READ getRows NOTIFY rowsChanged)
    /// The `ParameterRow` objects for the current step's `LessonStep::sliderKeys`.
    Q_PROPERTY(QVariantList stepRows READ getStepRows NOTIFY stepRowsChanged)

    /// The `ParameterRow` objects for `listMainParameterKeys()`, and the label of their group.
    Q_PROPERTY(QVariantList mainRows MEMBER m_mainRows NOTIFY mainRowsChanged)
    Q_PROPERTY(QString mainGroupLabel MEMBER m_mainGroupLabel NOTIFY mainRowsChanged)
    Q_PROPERTY(bool isModified READ isModified NOTIFY modifiedStateChanged)

public:
    SettingsEditorModel(Playhead& playhead, const PlaybackController& playback, Notifier& notifier);

    [[nodiscard]] QStringList getGroupLabels() const;
    [[nodiscard]] int getGroupIndex() const
    {
        return static_cast<int>(getGroupNames().indexOf(m_currentGroup));
    }
    void setGroupIndex(int index) { selectGroup(getGroupNames().value(index, m_currentGroup)); }
    [[nodiscard]] QVariantList getRows() const { return m_visibleRows; }
    [[nodiscard]] QVariantList getStepRows() const { return m_stepRows; }

    /// Returns the selected `Parameter::group`, untranslated.
    [[nodiscard]] std::string_view getCurrentGroupName() const { return m_currentGroup; }

    [[nodiscard]] bool isModified() const { return m_isModified; }

    /// Applies `assignments` with `DocumentController::changeSettings()`. Consecutive calls with `isDragging`
    /// set form one undo step.
    void applyAssignments(const Assignments& assignments, bool isDragging = false);
    Q_INVOKABLE void endDrag() { m_document.endDrag(); }
    Q_INVOKABLE void resetAllSettings();

signals:
    void scriptSelected(bool isLeftSide);
    void groupChanged();
    void rowsChanged();
    void stepRowsChanged();
    void mainRowsChanged();
    void modifiedStateChanged();

private:
    [[nodiscard]] QList<std::string_view> getGroupNames() const;
    void selectGroup(std::string_view group);

    /// Returns the comparison to which an edit of `parameter` to `value` applies, or `std::nullopt` if it
    /// applies to the game itself. An edit in the recorded past, or at a miss, opens a comparison, so that
    /// the recording stays whole.
    [[nodiscard]] std::optional<Comparison> findEditedComparison(const Parameter& parameter,
                                                                 const std::string& value) const;

    void applyRowEdit(const Parameter& parameter, const std::string& value, bool isDragging);
    /// Returns `Document::getPersistentSettings()` if `Document::session` is set or `SavedState::preset` is
    /// for another game. Otherwise returns the settings of `SavedState::preset`.
    [[nodiscard]] AnySettings getReferenceSettings() const;
    /// Returns the parameter and placement assignments that restore `getReferenceSettings()`. Omits other
    /// assignments, so that applying the result preserves scripts.
    [[nodiscard]] Assignments computeResetAssignments() const;
    void updateRows();
    void setStepRows(const QVariantList& rows);
    void updateMainRows(const AnySettings& settings);

    Playhead& m_playhead;
    DocumentController& m_document;
    const PresentationModel& m_presentation;
    const PlaybackController& m_playback;
    Notifier& m_notifier;
    std::map<const Parameter*, ParameterRow*> m_rows;
    QVariantList m_visibleRows;
    QVariantList m_stepRows;
    QVariantList m_mainRows;
    QString m_mainGroupLabel;
    std::string_view m_currentGroup;
    std::string_view m_gameName;
    bool m_isModified = false;
    int m_documentGeneration = 0;
};

} // namespace ponglab
