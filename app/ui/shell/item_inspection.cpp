#include "app/ui/shell/item_inspection.h"

#include <QJsonObject>
#include <QQuickItem>
#include <QQuickWindow>

namespace ponglab {

QJsonArray describeVisibleItems(const QQuickWindow& window)
{
    const QTransform toFractions = QTransform::fromScale(1.0 / window.width(), 1.0 / window.height());
    QJsonArray descriptions;
    for (QList<QQuickItem*> items{window.contentItem()}; !items.isEmpty();) {
        const QQuickItem* item = items.takeFirst();
        if (!item->isVisible())
            continue;
        items << item->childItems();
        const QString text = item->property("text").toString();
        const QRectF rect = toFractions.mapRect(item->mapRectToScene({{}, item->size()}));
        if (!item->objectName().isEmpty() || !text.isEmpty())
            descriptions.append(
                QJsonObject{{"name", item->objectName()},
                            {"text", text},
                            {"hasFocus", item->hasActiveFocus()},
                            {"rect", QJsonArray{rect.x(), rect.y(), rect.width(), rect.height()}}});
    }
    return descriptions;
}

} // namespace ponglab
