#include "app/ui/experiment/chart_model.h"

namespace ponglab {

ChartModel::ChartModel(const Playhead& playhead, const SettingsEditorModel& settingsEditor,
                       const PlaybackController& playback, const SweepController& sweepController)
    : m_playhead(playhead), m_presentation(playhead.getDocument().getPresentationModel()),
      m_settingsEditor(settingsEditor), m_playback(playback), m_sweepController(sweepController)
{
    m_throttleTimer.setSingleShot(true);
    m_throttleTimer.setInterval(100);
    updateTabs();
    connect(&m_throttleTimer, &QTimer::timeout, this, &ChartModel::updateChart);
    connect(&m_playhead, &Playhead::settingsChanged, this, &ChartModel::updateTabs);
    connect(&m_playhead, &Playhead::frameChanged, this, &ChartModel::updateChart);
    connect(&m_presentation, &PresentationModel::presentationChanged, this,
            &ChartModel::syncWithPresentation);
    connect(&settingsEditor, &SettingsEditorModel::groupChanged, this, &ChartModel::invalidateChart);
    connect(&sweepController, &SweepController::resultChanged, this, &ChartModel::invalidateChart);
}

void ChartModel::updateTabs()
{
    const std::vector<ChartDescriptor> previousCharts =
        std::exchange(m_availableCharts, getAvailableCharts(m_playhead.getSettings()));
    m_cacheKey.reset();
    if (std::ranges::equal(previousCharts, m_availableCharts, {}, &ChartDescriptor::name,
                           &ChartDescriptor::name))
        return;
    emit tabLabelsChanged();
    syncWithPresentation();
}

QStringList ChartModel::getTabLabels() const
{
    QStringList labels;
    for (const ChartDescriptor& chart : m_availableCharts)
        labels << translateMarkedToQString(chart.label);
    return labels;
}

int ChartModel::getTabIndex() const
{
    const auto found = std::ranges::find(m_availableCharts, m_presentation.getPresentation().chartName,
                                         &ChartDescriptor::name);
    return found == m_availableCharts.end() ? 0 : static_cast<int>(found - m_availableCharts.begin());
}

void ChartModel::syncWithPresentation()
{
    // The throttle must delay neither another chart nor the removal of an answer.
    if (std::exchange(m_displayedChartName, getChartName()) != getChartName() ||
        m_presentation.getPresentation().hidesAnswer)
        m_throttleTimer.stop();
    emit tabStateChanged();
    invalidateChart();
}

void ChartModel::setViewVisible(QObject* view, bool isVisible)
{
    if (isVisible)
        m_visibleViews.insert(view);
    else
        m_visibleViews.remove(view);
    m_throttleTimer.stop();
    invalidateChart();
}

LazyChart ChartModel::makeCurrentChart(const RenderOptions& options) const
{
    if (isExperimentSelected())
        return {.buildData = [this] { return m_sweepController.buildChart(); }};
    return makeGameChart(getChartName(), m_playhead.getTimeline(), m_playhead.getFrame(), options,
                         m_playback.isPlaying(), m_settingsEditor.getCurrentGroupName());
}

void ChartModel::invalidateChart()
{
    m_cacheKey.reset();
    updateChart();
}

void ChartModel::updateChart()
{
    if (m_visibleViews.isEmpty())
        return;
    const RenderOptions options = m_presentation.makeFrameOptions();
    const LazyChart chart = makeCurrentChart(options);
    if (!m_throttleTimer.isActive() && chart.buildData && m_cacheKey != chart.cacheKey) {
        m_cacheKey = chart.cacheKey;
        if (ChartData data = replaceUndrawableChart(chart.buildData()); data != m_data) {
            m_data = std::move(data);
            m_throttleTimer.start();
            emit chartDataChanged();
        }
    }

    const auto normalizeValue = [](double value, Interval interval) {
        return Interval{0, 1}.clampValue((value - interval.min) / interval.getLength());
    };
    const double normalizedY = normalizeValue(chart.cursorY.value_or(0), m_data.yRange);
    m_cursorPosition = {
        chart.cursorX && !m_data.curves.empty() ? normalizeValue(*chart.cursorX, m_data.xRange) : -1,
        !chart.cursorY       ? -1
        : m_data.isYInverted ? normalizedY
                             : 1 - normalizedY};
    emit cursorPositionChanged();
}

} // namespace ponglab
