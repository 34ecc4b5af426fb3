#pragma once

#include "app/ui/base/scene_item.h"
#include "app/ui/export/gif_export_controller.h"

namespace ponglab {

class GifPreviewItem : public ponglab::SceneItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(ponglab::GifExportController* gifExportController MEMBER m_gifExportController REQUIRED NOTIFY
                   positionChanged)
    /// `position` is a fraction of the clip's duration: 0 is the first frame and 1 is the last frame.
    Q_PROPERTY(double position MEMBER m_position NOTIFY positionChanged)

signals:
    void positionChanged();

protected:
    void componentComplete() override
    {
        SceneItem::componentComplete();
        connect(this, &GifPreviewItem::positionChanged, this, &QQuickItem::polish);
        connect(m_gifExportController, &GifExportController::optionsChanged, this, &QQuickItem::polish);
    }

    [[nodiscard]] Scene buildScene() override
    {
        const Clip clip = m_gifExportController->buildClip();
        return clip.buildSceneAtTime(m_gifExportController->getTimeline(),
                                     m_position * double(clip.computeDurationCentiseconds()));
    }

private:
    GifExportController* m_gifExportController = nullptr;
    double m_position = 0;
};

} // namespace ponglab
