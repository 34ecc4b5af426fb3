#include "app/ui/playback/scrubber_marker_item.h"

#include "app/render/scene_builder.h"

namespace ponglab {
namespace {

/// `relativeHeight` is the marker height as a fraction of the item height. It differs for each `category`, so
/// that markers are distinguishable without color.
struct EventMarkerStyle {
    EventCategory category;
    ColorRole colorRole;
    double relativeHeight;
};

constexpr std::array markerStyles = {
    EventMarkerStyle{EventCategory::Minor, ColorRole::Muted, 0.3},
    EventMarkerStyle{EventCategory::Attack, ColorRole::Prediction, 0.6},
    EventMarkerStyle{EventCategory::RallyEnd, ColorRole::Danger, 1},
};

} // namespace

void ScrubberMarkerItem::componentComplete()
{
    SceneItem::componentComplete();
    connect(this, &ScrubberMarkerItem::markerInputsChanged, this, &QQuickItem::polish);
    connect(m_playhead, &Playhead::frameChanged, this, [this] {
        if (m_playhead->getTimeline().getEventSeries().size() != m_drawnEventCount ||
            m_playhead->getDocument().getRevision() != m_drawnRevision)
            polish();
    });
}

Scene ScrubberMarkerItem::buildScene()
{
    const TimeSeries<EventCategories>& events = m_playhead->getTimeline().getEventSeries();
    m_drawnEventCount = events.size();
    m_drawnRevision = m_playhead->getDocument().getRevision();
    Scene scene{size(), ColorRole::Court};
    SceneBuilder builder(scene, boundingRect(), getZoom());
    const double thickness = std::round(builder.convertToPixels(2));
    const auto mapTickToX = [&](Tick tick) {
        return std::round((width() - thickness) * tick / std::max(1, m_tickCount));
    };

    // An event less than `minTickSpacing` ticks after the previous marker of its category is skipped, so that
    // markers do not overlap.
    const auto minTickSpacing = static_cast<Tick>(std::ceil(2 * thickness * m_tickCount / width()));
    for (const EventMarkerStyle& style : markerStyles) {
        for (Tick nextAllowedTick = 0; const auto& [tick, categories] : events.getSubrange(0, m_tickCount)) {
            if (tick < nextAllowedTick || !categories.hasFlag(style.category))
                continue;
            builder.addShape(BoxShape{{mapTickToX(tick), 0, thickness, style.relativeHeight * height()},
                                      {style.colorRole}});
            nextAllowedTick = tick + minTickSpacing;
        }
    }
    for (const Bookmark& bookmark : m_playhead->getRecording().bookmarks)
        builder.drawMarker({mapTickToX(bookmark.tick), 0.6 * height()},
                           {ColorRole::Guess, MarkerSymbol::Triangle}, 5);
    return scene;
}

} // namespace ponglab
