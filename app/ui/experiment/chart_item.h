#pragma once

#include "app/render/camera.h"
#include "app/ui/base/scene_item.h"
#include "app/ui/experiment/chart_model.h"

namespace ponglab {

/// Displays the chart of `chartModel`. A pointer press begins a sketch stroke while `isResultHidden()` is
/// true, and otherwise calls `playMatchAtPoint()`.
class ChartItem : public ponglab::SceneItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(ponglab::ChartModel* chartModel MEMBER m_chartModel REQUIRED NOTIFY modelsChanged)
    Q_PROPERTY(
        ponglab::SweepController* sweepController MEMBER m_sweepController REQUIRED NOTIFY modelsChanged)
    /// `plotArea` is the rectangle enclosed by the axes, in item coordinates. It is null if the chart has no
    /// curves.
    Q_PROPERTY(QRectF plotArea READ getPlotArea NOTIFY plotAreaChanged)
    Q_PROPERTY(QString description READ getDescription NOTIFY descriptionChanged)

public:
    Q_INVOKABLE void handlePointerPress(QPointF pixel);
    Q_INVOKABLE void handlePointerDrag(QPointF pixel);
    Q_INVOKABLE void handlePointerRelease() { m_sweepController->getSketchModel()->endStroke(); }

    [[nodiscard]] QRectF getPlotArea() const { return m_plotArea; }
    [[nodiscard]] QString getDescription() const { return m_description; }

signals:
    void modelsChanged();
    void plotAreaChanged();
    void descriptionChanged();

protected:
    void componentComplete() override;
    [[nodiscard]] Scene buildScene() override;

private:
    /// Calls `buildScene()` immediately and `polish()` one frame later, because layout and painting together
    /// can exceed the time budget of one frame. Does nothing if `isVisible()` is false or `size()` is empty.
    void scheduleRepaint();
    [[nodiscard]] QPointF mapPixelToData(QPointF pixel) const;
    void setPlotArea(const QRectF& area);
    void setDescription(const QString& description);

    ChartModel* m_chartModel = nullptr;
    SweepController* m_sweepController = nullptr;
    Camera m_camera;
    QRectF m_plotArea;
    QString m_description;
};

} // namespace ponglab
