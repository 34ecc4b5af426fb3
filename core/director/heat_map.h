#pragma once

#include "core/base/vec2.h"

#include <optional>
#include <vector>

namespace ponglab::director {

/// An exponentially decaying histogram of player positions, with `columnCount` × `rowCount` cells. The x and
/// y coordinates of each `Vec2` are normalized to [0, 1].
class HeatMap {
public:
    HeatMap(int columnCount = 1, int rowCount = 1);

    bool operator==(const HeatMap&) const = default;

    /// Multiplies every cell by `decay`, then adds 1 to the cell that contains `position`.
    void recordPosition(Vec2 position, double decay);

    [[nodiscard]] int getColumnCount() const { return m_columnCount; }
    [[nodiscard]] int getRowCount() const { return static_cast<int>(m_cells.size()) / m_columnCount; }
    [[nodiscard]] double getCellHeat(int columnIndex, int rowIndex) const
    {
        return m_cells[rowIndex * m_columnCount + columnIndex];
    }
    [[nodiscard]] double getMaxHeat() const;

    /// Returns the index of the column of `m_cells` with the smallest sum. If several columns have that sum,
    /// returns the lowest index.
    [[nodiscard]] int findMinHeatColumnIndex() const;

    /// Returns the x coordinate, in [0, 1], of the center of the column at `findMinHeatColumnIndex()`.
    [[nodiscard]] double findMinHeatColumnCenter() const
    {
        return (findMinHeatColumnIndex() + 0.5) / m_columnCount;
    }
    [[nodiscard]] Vec2 findMaxHeatCellCenter() const;

    /// Returns `m_lastPosition` if the last `minStationarySamples` calls of `recordPosition()` did not change
    /// it, and otherwise `std::nullopt`. Unlike `findMaxHeatCellCenter()`, the position is not quantized to a
    /// cell.
    [[nodiscard]] std::optional<Vec2> getStationaryPosition() const;

private:
    int m_columnCount;
    std::vector<double> m_cells;
    Vec2 m_lastPosition;
    int m_stationarySampleCount = 0;
};

} // namespace ponglab::director
