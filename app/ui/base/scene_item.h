#pragma once

#include "app/render/scene.h"
#include "app/ui/base/qml_color_scheme.h"

#include <QQuickPaintedItem>

namespace ponglab {

/// Base class for items that display a `Scene`. Unless `m_needsFullRepaint` is set or the scene is scaled,
/// `updatePolish()` invalidates only a rectangle around the differences from the previous scene.
class SceneItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("This type is a base class; use a derived type")
    Q_PROPERTY(ponglab::qml_color_scheme::Value colorScheme MEMBER m_colorScheme NOTIFY styleChanged)
    Q_PROPERTY(double zoom MEMBER m_zoom NOTIFY styleChanged)

public:
    explicit SceneItem(QQuickItem* parent = nullptr);

    [[nodiscard]] const Scene& getScene() const { return m_scene; }
    void paint(QPainter* painter) override;

signals:
    void styleChanged();

protected:
    /// Returns the scene to display. `updatePolish()` calls this function only while the item is visible and
    /// has a nonzero size.
    [[nodiscard]] virtual Scene buildScene() = 0;
    [[nodiscard]] virtual ColorScheme getColorScheme() const { return convertToColorScheme(m_colorScheme); }
    [[nodiscard]] double getZoom() const { return m_zoom; }
    void updatePolish() override;
    void geometryChange(const QRectF& newGeometry, const QRectF& oldGeometry) override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;

private:
    void scheduleFullRepaint();

    qml_color_scheme::Value m_colorScheme = qml_color_scheme::Value::Light;
    double m_zoom = 1;
    Scene m_scene;
    bool m_needsFullRepaint = true;
};

} // namespace ponglab
