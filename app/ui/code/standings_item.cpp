#include "app/ui/code/standings_item.h"

#include "app/ui/base/property_assignment.h"

namespace ponglab {

void StandingsItem::componentComplete()
{
    SceneItem::componentComplete();
    connect(this, &StandingsItem::viewChanged, this, &QQuickItem::polish);
    connect(m_tournamentController, &TournamentController::tournamentChanged, this, &QQuickItem::polish);
}

StandingsRenderer StandingsItem::createRenderer() const
{
    return {m_tournamentController->getTournament(), m_tournamentController->getStandings(), size(),
            getZoom(), m_scrollOffset};
}

bool StandingsItem::hasSelection() const
{
    return m_selectedCell.row >= 0 && std::max(m_selectedCell.row, m_selectedCell.column) <
                                          std::ssize(m_tournamentController->getStandings());
}

Scene StandingsItem::buildScene()
{
    const StandingsRenderer renderer = createRenderer();
    setContentSize(renderer.getContentSize());
    setDescription(hasSelection() ? m_tournamentController->describeCell(m_selectedCell) : "");
    return renderer.buildScene(hasSelection() && m_selectedCell.row != m_selectedCell.column
                                   ? std::optional(m_selectedCell)
                                   : std::nullopt);
}

void StandingsItem::selectCellAtPoint(QPointF point)
{
    m_selectedCell = createRenderer().findCellAtPoint(point).value_or(StandingsCell{-1, -1});
    polish();
}

QRectF StandingsItem::moveSelection(int rowDelta, int columnDelta)
{
    m_selectedCell =
        createRenderer().clampCell({m_selectedCell.row + rowDelta, m_selectedCell.column + columnDelta});
    polish();
    return createRenderer().getCellRect(m_selectedCell).translated(m_scrollOffset);
}

void StandingsItem::openSelectedMatch()
{
    if (hasSelection())
        m_tournamentController->openNextMatch(m_selectedCell);
}

void StandingsItem::setContentSize(const QSizeF& contentSize)
{
    if (assignIfChanged(m_contentSize, contentSize))
        emit contentChanged();
}

void StandingsItem::setDescription(const QString& description)
{
    if (assignIfChanged(m_description, description))
        emit contentChanged();
}

} // namespace ponglab
