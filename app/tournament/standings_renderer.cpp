#include "app/tournament/standings_renderer.h"

#include "app/engine/csv_cells.h"
#include "app/script/listing.h"

namespace ponglab {

namespace {

// `nameLeft`, `winsRight`, `barColumn`, `winRateRight` and `headerHeight` are in logical units, which
// `scaleLength()` converts to pixels.
constexpr double nameLeft = 34;
constexpr double winsRight = 236;
constexpr Interval barColumn{248, 368};
constexpr double winRateRight = 412;
constexpr double headerHeight = 26;

} // namespace

StandingsRenderer::StandingsRenderer(const pong::Tournament& tournament,
                                     const std::vector<pong::TournamentStanding>& standings,
                                     QSizeF viewportSize, double scale, QPointF scrollOffset)
    : m_tournament(tournament), m_standings(standings), m_viewportSize(viewportSize), m_scale(scale),
      m_scrollOffset(scrollOffset),
      m_playerCount(static_cast<int>(std::ranges::count(tournament.getEntries(), std::optional<Message>(),
                                                        &pong::TournamentEntry::error))),
      m_gridLeft(scaleLength(winRateRight + 14))
{
    const double rowCount = std::max<double>(1, double(standings.size()));
    m_rowHeight = std::floor(Interval{scaleLength(22), scaleLength(38)}.clampValue(
        (viewportSize.height() - scaleLength(headerHeight)) / rowCount));
    m_columnWidth = std::floor(Interval{scaleLength(22), scaleLength(96)}.clampValue(
        (viewportSize.width() - m_gridLeft) / std::max(1, m_playerCount)));
}

QSizeF StandingsRenderer::getContentSize() const
{
    return {m_gridLeft + m_playerCount * m_columnWidth,
            scaleLength(headerHeight) + double(m_standings.size()) * m_rowHeight};
}

QRectF StandingsRenderer::getCellRect(StandingsCell cell) const
{
    return {QPointF(m_gridLeft + cell.column * m_columnWidth,
                    scaleLength(headerHeight) + cell.row * m_rowHeight) -
                m_scrollOffset,
            QSizeF(m_columnWidth, m_rowHeight)};
}

std::optional<StandingsCell> StandingsRenderer::findCellAtPoint(QPointF point) const
{
    const QPointF gridPosition = point - getCellRect({}).topLeft();
    const StandingsCell cell{static_cast<int>(gridPosition.y() / m_rowHeight),
                             static_cast<int>(gridPosition.x() / m_columnWidth)};
    if (point.y() < scaleLength(headerHeight) || cell.row >= std::ssize(m_standings))
        return std::nullopt;
    return point.x() >= m_gridLeft && std::max(cell.row, cell.column) < m_playerCount
               ? cell
               : StandingsCell{cell.row, cell.row};
}

StandingsCell StandingsRenderer::clampCell(StandingsCell cell) const
{
    const int row = std::max(0, std::min(cell.row, static_cast<int>(m_standings.size()) - 1));
    return {row, row < m_playerCount ? std::clamp(cell.column, 0, m_playerCount - 1) : row};
}

void StandingsRenderer::drawCell(SceneBuilder& builder, StandingsCell cell) const
{
    const QRectF rect = getCellRect(cell).adjusted(1, 1, 0, 0);
    const pong::WinLossRecord& record =
        m_tournament.getRecord(m_standings[cell.row].entryIndex, m_standings[cell.column].entryIndex);
    if (record.getMatchCount() == 0)
        return builder.addShape(
            BoxShape{rect, {cell.row == cell.column ? ColorRole::Rule : ColorRole::Page}});

    const double winMargin = double(record.winCount - record.lossCount) / record.getMatchCount();
    builder.addShape(BoxShape{
        rect, {winMargin >= 0 ? ColorRole::Prediction : ColorRole::Aim, 0.05 + 0.35 * std::abs(winMargin)}});
    const QString winsText = QString::number(record.winCount);
    builder.drawText(
        rect.center(), winsText,
        builder.makeFont(std::min(12.0, 2 * rect.width() / scaleLength(1.3 * double(winsText.size()))),
                         winMargin > 0),
        ColorRole::Text, TextAlignment::Center);
}

void StandingsRenderer::drawEntryRow(SceneBuilder& builder, int row) const
{
    const auto& [entryIndex, rank, record] = m_standings[row];
    const double y = getCellRect({row, 0}).center().y();
    const FontSpec font = builder.makeFont(13);
    const FontSpec boldFont = builder.makeFont(13, true);
    const bool hasForfeited = row < m_playerCount && record.error;
    builder.addShape(
        BoxShape{{0, getCellRect({row, 0}).top(), m_gridLeft - scaleLength(4), 1}, {ColorRole::Rule, 0.5}});
    builder.drawText({scaleLength(nameLeft), y},
                     script::elideText(convertToQString(m_tournament.getEntries()[entryIndex].name), boldFont,
                                       scaleLength(140)),
                     boldFont, record.error ? ColorRole::Danger : ColorRole::Text);
    if (row >= m_playerCount) {
        builder.drawText(
            {scaleLength(184), y},
            script::elideText(convertToQString(record.error.value_or(Message{}).formatTranslatedText()), font,
                              m_viewportSize.width() - scaleLength(190)),
            font, ColorRole::Danger);
        return;
    }

    builder.drawText({scaleLength(nameLeft - 10), y}, QString::number(rank) + (hasForfeited ? "!" : ""), font,
                     ColorRole::Muted, TextAlignment::Right);
    builder.drawText({scaleLength(winsRight), y}, QString::number(record.winCount), font, ColorRole::Text,
                     TextAlignment::Right);
    if (const std::optional<Estimate> winRate = record.estimateWinRate()) {
        const auto getBarPosition = [&](double fraction) {
            return QPointF(scaleLength(barColumn.min + fraction * barColumn.getLength()), y);
        };
        builder.addShape(BoxShape{{getBarPosition(0) - QPointF(0, scaleLength(6)),
                                   getBarPosition(winRate->value) + QPointF(0, scaleLength(6))},
                                  {ColorRole::Prediction, 0.5}});
        builder.drawLine(getBarPosition(winRate->interval.min), getBarPosition(winRate->interval.max),
                         {ColorRole::Text}, 2);
        builder.drawText({scaleLength(winRateRight), y}, formatNumber(100 * winRate->value, 0) + '%',
                         boldFont, ColorRole::Text, TextAlignment::Right);
    }
}

void StandingsRenderer::drawColumnHeaders(SceneBuilder& builder) const
{
    const FontSpec font = builder.makeFont(12);
    const double y = scaleLength(headerHeight / 2);
    builder.addShape(BoxShape{{0, 0, m_viewportSize.width(), scaleLength(headerHeight)}, {ColorRole::Court}});
    builder.drawText({scaleLength(nameLeft), y}, translateToQString("Name"), font, ColorRole::Muted);
    builder.drawText({scaleLength(winsRight), y}, translateToQString("Wins"), font, ColorRole::Muted,
                     TextAlignment::Right);
    builder.drawText({scaleLength(barColumn.min), y}, translateToQString("Win rate, with 95% interval"), font,
                     ColorRole::Muted);
    for (int column = 0; column < m_playerCount; ++column) {
        const QRectF rect = getCellRect({0, column});
        const QString name = convertToQString(m_tournament.getEntries()[m_standings[column].entryIndex].name);
        if (rect.left() >= m_gridLeft - 1 && rect.left() < m_viewportSize.width())
            builder.drawText({rect.center().x(), y},
                             rect.width() > scaleLength(52)
                                 ? script::elideText(name, font, rect.width() - scaleLength(4))
                                 : name.left(qsizetype(rect.width() / scaleLength(9))),
                             font, ColorRole::Muted, TextAlignment::Center);
    }
}

Scene StandingsRenderer::buildScene(std::optional<StandingsCell> selectedCell) const
{
    Scene scene{m_viewportSize, ColorRole::Court};
    SceneBuilder builder(scene, {{}, m_viewportSize}, m_scale);
    const QRectF gridRect(QPointF(m_gridLeft, 0), builder.getArea().bottomRight());
    const auto isRowVisible = [&](int row) {
        return Interval{0, m_viewportSize.height()}.containsValue(getCellRect({row, 0}).top());
    };

    for (int row = 0; row < m_playerCount; ++row) {
        for (int column = 0; column < m_playerCount && isRowVisible(row); ++column) {
            if (getCellRect({row, column}).intersects(gridRect))
                drawCell(builder, {row, column});
        }
    }
    if (selectedCell)
        builder.addShape(BoxShape{getCellRect(*selectedCell), {ColorRole::Text}, 0, scaleLength(2)});
    builder.addShape(BoxShape{{0, 0, m_gridLeft - 1, m_viewportSize.height()}, {ColorRole::Court}});
    for (int row = 0; row < std::ssize(m_standings); ++row) {
        if (isRowVisible(row))
            drawEntryRow(builder, row);
    }
    drawColumnHeaders(builder);
    return scene;
}

std::string formatStandingsCsv(const pong::Tournament& tournament)
{
    std::string csv =
        "rank,name,played,wins,losses,unfinished,win_rate,win_rate_low,win_rate_high,ticks,fault\n";
    for (const auto& [entryIndex, rank, record] : tournament.computeStandings()) {
        csv += std::to_string(rank);
        appendTextCell(csv, tournament.getEntries()[entryIndex].name);
        appendNumberCells(csv, {double(record.getMatchCount()), double(record.winCount),
                                double(record.lossCount), double(record.unfinishedCount)});
        if (const std::optional<Estimate> winRate = record.estimateWinRate())
            appendNumberCells(csv, {winRate->value, winRate->interval.min, winRate->interval.max});
        else
            csv += ",,,";
        appendNumberCells(csv, {double(record.tickCount)});
        appendTextCell(csv, record.error.value_or(Message{}).formatEnglishText());
        csv += '\n';
    }
    return csv;
}

} // namespace ponglab
