#pragma once

#include "app/render/scene_builder.h"
#include "core/experiment/tournament.h"

namespace ponglab {

/// `row` and `column` are indices into `standings`, not into `Tournament::getEntries()`.
struct StandingsCell {
    int row = 0;
    int column = 0;

    bool operator==(const StandingsCell&) const = default;
};

class StandingsRenderer {
public:
    /// `tournament` and `standings` must outlive the renderer. `viewportSize` and `scrollOffset` are in
    /// pixels, and `scale` multiplies lengths and font sizes. The name column does not scroll horizontally,
    /// and the header row does not scroll vertically.
    StandingsRenderer(const pong::Tournament& tournament,
                      const std::vector<pong::TournamentStanding>& standings, QSizeF viewportSize,
                      double scale, QPointF scrollOffset);

    /// Returns the size of the complete table in pixels, which may exceed `m_viewportSize`.
    [[nodiscard]] QSizeF getContentSize() const;

    [[nodiscard]] QRectF getCellRect(StandingsCell cell) const;

    /// Returns the cell at `point`, which is in viewport pixels. Returns the diagonal cell of the row if
    /// `point` is in a row but outside the grid, and `std::nullopt` if `point` is in the header or below the
    /// last row.
    [[nodiscard]] std::optional<StandingsCell> findCellAtPoint(QPointF point) const;
    [[nodiscard]] StandingsCell clampCell(StandingsCell cell) const;

    /// Returns a scene with the rows and cells that are visible in `m_viewportSize`. If `selectedCell` is
    /// set, that cell is outlined.
    [[nodiscard]] Scene buildScene(std::optional<StandingsCell> selectedCell) const;

private:
    [[nodiscard]] double scaleLength(double length) const { return length * m_scale; }
    void drawCell(SceneBuilder& builder, StandingsCell cell) const;
    void drawEntryRow(SceneBuilder& builder, int row) const;
    void drawColumnHeaders(SceneBuilder& builder) const;

    const pong::Tournament& m_tournament;
    const std::vector<pong::TournamentStanding>& m_standings;
    QSizeF m_viewportSize;
    double m_scale;
    QPointF m_scrollOffset;

    /// `m_playerCount` is the number of entries without a `TournamentEntry::error`. Only those entries have a
    /// row and a column in the grid.
    int m_playerCount = 0;
    double m_rowHeight = 0;
    double m_columnWidth = 0;
    double m_gridLeft = 0;
};

/// Returns CSV text with a header row and one row per entry, in the order of `tournament.computeStandings()`.
[[nodiscard]] std::string formatStandingsCsv(const pong::Tournament& tournament);

} // namespace ponglab
