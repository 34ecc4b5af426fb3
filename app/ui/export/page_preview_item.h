#pragma once

#include "app/ui/base/scene_item.h"
#include "app/ui/export/worksheet_controller.h"

namespace ponglab {

class PagePreviewItem : public ponglab::SceneItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(ponglab::WorksheetController* worksheetController MEMBER m_worksheetController REQUIRED NOTIFY
                   pageChanged)
    Q_PROPERTY(int pageIndex MEMBER m_pageIndex NOTIFY pageChanged)

signals:
    void pageChanged();

protected:
    void componentComplete() override
    {
        SceneItem::componentComplete();
        connect(this, &PagePreviewItem::pageChanged, this, &QQuickItem::polish);
        connect(m_worksheetController, &WorksheetController::pagesChanged, this, &QQuickItem::polish);
    }

    [[nodiscard]] Scene buildScene() override
    {
        return m_worksheetController->getPages().buildPage(
            std::clamp(m_pageIndex, 0, m_worksheetController->getPageCount() - 1));
    }
    [[nodiscard]] ColorScheme getColorScheme() const override { return ColorScheme::Print; }

private:
    WorksheetController* m_worksheetController = nullptr;
    int m_pageIndex = 0;
};

} // namespace ponglab
