#pragma once

#include "app/ui/base/scene_item.h"
#include "app/ui/document/playhead.h"

namespace ponglab {

/// Draws markers for the active recording's events and bookmarks. The item's width spans `tickCount` ticks.
class ScrubberMarkerItem : public ponglab::SceneItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(ponglab::Playhead* playhead MEMBER m_playhead REQUIRED NOTIFY markerInputsChanged)
    Q_PROPERTY(int tickCount MEMBER m_tickCount NOTIFY markerInputsChanged)

signals:
    void markerInputsChanged();

protected:
    void componentComplete() override;
    [[nodiscard]] Scene buildScene() override;

private:
    Playhead* m_playhead = nullptr;
    int m_tickCount = 1;
    std::size_t m_drawnEventCount = 0;
    int m_drawnRevision = 0;
};

} // namespace ponglab
