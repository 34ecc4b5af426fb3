#include "core/director/heat_map.h"

#include <algorithm>

namespace ponglab::director {

HeatMap::HeatMap(int columnCount, int rowCount)
    : m_columnCount(columnCount), m_cells(std::size_t(columnCount) * rowCount)
{
}

void HeatMap::recordPosition(Vec2 position, double decay)
{
    // Cells below `minHeat` are set to 0, because repeated multiplication by `decay` would produce subnormal
    // numbers, on which arithmetic is slow.
    constexpr double minHeat = 1e-100;
    for (double& cell : m_cells)
        cell = cell < minHeat ? 0 : cell * decay;

    const int columnIndex = std::clamp(static_cast<int>(position.x * m_columnCount), 0, m_columnCount - 1);
    const int rowIndex = std::clamp(static_cast<int>(position.y * getRowCount()), 0, getRowCount() - 1);
    m_cells[rowIndex * m_columnCount + columnIndex] += 1;
    m_stationarySampleCount = position == m_lastPosition ? m_stationarySampleCount + 1 : 0;
    m_lastPosition = position;
}

std::optional<Vec2> HeatMap::getStationaryPosition() const
{
    // `minStationarySamples` corresponds to five seconds in the shooter, which records one sample every
    // `heatMapIntervalTicks` ticks.
    constexpr int minStationarySamples = 25;
    return m_stationarySampleCount >= minStationarySamples ? std::optional(m_lastPosition) : std::nullopt;
}

double HeatMap::getMaxHeat() const
{
    return std::ranges::max(m_cells);
}

int HeatMap::findMinHeatColumnIndex() const
{
    std::vector<double> columnTotals(m_columnCount);
    for (std::size_t cellIndex = 0; cellIndex < m_cells.size(); ++cellIndex)
        columnTotals[cellIndex % m_columnCount] += m_cells[cellIndex];
    return static_cast<int>(std::ranges::min_element(columnTotals) - columnTotals.begin());
}

Vec2 HeatMap::findMaxHeatCellCenter() const
{
    const auto cellIndex = static_cast<int>(std::ranges::max_element(m_cells) - m_cells.begin());
    const int rowIndex = cellIndex / m_columnCount;
    return {(cellIndex % m_columnCount + 0.5) / m_columnCount, (rowIndex + 0.5) / getRowCount()};
}

} // namespace ponglab::director
