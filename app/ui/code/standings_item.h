#pragma once

#include "app/ui/base/scene_item.h"
#include "app/ui/code/tournament_controller.h"

namespace ponglab {

class StandingsItem : public ponglab::SceneItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(ponglab::TournamentController* tournamentController MEMBER m_tournamentController REQUIRED
                   NOTIFY viewChanged)
    Q_PROPERTY(QPointF scrollOffset MEMBER m_scrollOffset NOTIFY viewChanged)
    Q_PROPERTY(QSizeF contentSize READ getContentSize NOTIFY contentChanged)

    /// The result of `describeCell(m_selectedCell)`; empty if `hasSelection()` is false.
    Q_PROPERTY(QString description READ getDescription NOTIFY contentChanged)

public:
    Q_INVOKABLE void selectCellAtPoint(QPointF point);

    /// Moves `m_selectedCell` by `rowDelta` and `columnDelta`, clamped to the table. Returns the new cell's
    /// bounds in content coordinates, which are independent of `scrollOffset`.
    Q_INVOKABLE QRectF moveSelection(int rowDelta, int columnDelta);
    Q_INVOKABLE void openSelectedMatch();

    [[nodiscard]] StandingsRenderer createRenderer() const;
    [[nodiscard]] QSizeF getContentSize() const { return m_contentSize; }
    [[nodiscard]] QString getDescription() const { return m_description; }

signals:
    void viewChanged();
    void contentChanged();

protected:
    void componentComplete() override;
    [[nodiscard]] Scene buildScene() override;

private:
    [[nodiscard]] bool hasSelection() const;
    void setContentSize(const QSizeF& contentSize);
    void setDescription(const QString& description);

    TournamentController* m_tournamentController = nullptr;
    QPointF m_scrollOffset;
    QSizeF m_contentSize;
    QString m_description;
    StandingsCell m_selectedCell{-1, -1};
};

} // namespace ponglab
