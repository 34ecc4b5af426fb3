#pragma once

#include "app/ui/editor/settings_editor_model.h"
#include "app/ui/experiment/sweep_controller.h"

namespace ponglab {

/// Caches the selected chart's `ChartData`, so that most frames update only `cursorPosition`.
class ChartModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    Q_PROPERTY(QStringList tabLabels READ getTabLabels NOTIFY tabLabelsChanged)
    Q_PROPERTY(int tabIndex READ getTabIndex WRITE setTabIndex NOTIFY tabStateChanged)
    Q_PROPERTY(bool isExperimentSelected READ isExperimentSelected NOTIFY tabStateChanged)
    /// `cursorPosition` is normalized to [0, 1] within the plot area, with the origin at the top left. A
    /// coordinate is -1 if that axis has no cursor.
    Q_PROPERTY(QPointF cursorPosition READ getCursorPosition NOTIFY cursorPositionChanged)

public:
    ChartModel(const Playhead& playhead, const SettingsEditorModel& settingsEditor,
               const PlaybackController& playback, const SweepController& sweepController);

    [[nodiscard]] QStringList getTabLabels() const;
    /// Returns the index of `Presentation::chartName`, or 0 if the game has no such chart.
    [[nodiscard]] int getTabIndex() const;
    void setTabIndex(int index) { m_presentation.selectChart(m_availableCharts.at(index).name); }
    [[nodiscard]] std::string_view getChartName() const { return m_availableCharts[getTabIndex()].name; }
    [[nodiscard]] bool isExperimentSelected() const { return getChartName() == experimentChartInfo.name; }

    /// Adds `view` to `m_visibleViews` if `isVisible` is true, and otherwise removes it. `updateChart()` does
    /// nothing while `m_visibleViews` is empty.
    Q_INVOKABLE void setViewVisible(QObject* view, bool isVisible);

    [[nodiscard]] bool hasVisibleView() const { return !m_visibleViews.isEmpty(); }

    [[nodiscard]] const ChartData& getChartData() const { return m_data; }
    [[nodiscard]] QPointF getCursorPosition() const { return m_cursorPosition; }

signals:
    void tabLabelsChanged();
    void tabStateChanged();
    void chartDataChanged();
    void cursorPositionChanged();

private:
    /// The result refers to `options`.
    [[nodiscard]] LazyChart makeCurrentChart(const RenderOptions& options) const;
    void updateTabs();
    void syncWithPresentation();
    void updateChart();
    void invalidateChart();

    const Playhead& m_playhead;
    PresentationModel& m_presentation;
    const SettingsEditorModel& m_settingsEditor;
    const PlaybackController& m_playback;
    const SweepController& m_sweepController;
    QSet<QObject*> m_visibleViews;
    std::vector<ChartDescriptor> m_availableCharts;
    /// The name of the chart that `m_data` belongs to.
    std::string_view m_displayedChartName;
    /// The `LazyChart::cacheKey` of `m_data`, or `std::nullopt` if `m_data` must be recomputed.
    std::optional<std::vector<double>> m_cacheKey;
    ChartData m_data;
    QPointF m_cursorPosition{-1, -1};
    /// `updateChart()` does not recompute `m_data` while `m_throttleTimer` is active, which limits the CPU
    /// cost of a slider drag.
    QTimer m_throttleTimer;
};

} // namespace ponglab
