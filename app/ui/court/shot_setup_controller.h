#pragma once

#include "app/pong/court_layout.h"
#include "app/ui/court/render_options_model.h"
#include "app/ui/playback/playback_controller.h"

namespace ponglab {

/// Edits the `pong::Placement` (ball position, ball velocity and paddle positions) through drag handles or
/// `fieldTexts`.
class ShotSetupController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    Q_PROPERTY(bool isOpen READ isOpen WRITE setOpenState NOTIFY openStateChanged)
    /// `fieldTexts` contains, in order, the ball's x, y, vx and vy, the left paddle's y, and the right
    /// paddle's y.
    Q_PROPERTY(QStringList fieldTexts READ getFieldTexts NOTIFY fieldTextsChanged)

public:
    ShotSetupController(Playhead& playhead, PlaybackController& playback, RenderOptionsModel& renderOptions,
                        Notifier& notifier);

    [[nodiscard]] bool isOpen() const { return m_isOpen; }
    void setOpenState(bool shouldOpen);
    [[nodiscard]] QStringList getFieldTexts() const;
    Q_INVOKABLE void setFieldText(int index, const QString& text);

    [[nodiscard]] bool canDrag() const;

    // `updateHoverState()` and `beginDrag()` return true if `canDrag()` is true and `pixel` (in item
    // coordinates) is within `grabRadiusPixels` of a drag handle. `camera` maps the handles to item
    // coordinates.
    bool updateHoverState(QPointF pixel, const Camera& camera);
    bool beginDrag(QPointF pixel, const Camera& camera);
    void updateDrag(QPointF pixel);
    void endDrag();

signals:
    void openStateChanged();
    void fieldTextsChanged();

private:
    enum class DragHandle { Ball, Arrow, LeftPaddle, RightPaddle };

    /// Returns the current frame's placement, or `std::nullopt` unless it is a Pong frame in
    /// `MatchPhase::Play`.
    [[nodiscard]] std::optional<pong::Placement> findCurrentPlacement() const;
    // `getCourtSettings()` and `getPlacementOrDefault()` require a Pong game.
    [[nodiscard]] const pong::Settings& getCourtSettings() const
    {
        return m_playhead.findPongFrame()->settings;
    }
    [[nodiscard]] pong::Placement getPlacementOrDefault() const;
    [[nodiscard]] std::optional<DragHandle> findNearestHandle(QPointF pixel, const Camera& camera,
                                                              double maxDistance) const;
    void applyPlacement(const pong::Placement& placement, bool isDragging);

    Playhead& m_playhead;
    PlaybackController& m_playback;
    RenderOptionsModel& m_renderOptions;
    Notifier& m_notifier;
    bool m_isOpen = false;
    /// `setOpenState(true)` stores `getRevision()` here after it places a ball automatically.
    /// `setOpenState(false)` rolls back that placement if `getRevision()` is unchanged and playback is
    /// paused, and resets this value to -1.
    int m_autoPlacementRevision = -1;
    std::optional<DragHandle> m_draggedHandle;
    /// `beginDrag()` stores its `camera` here, because the unfolded view's zoom changes during a drag.
    Camera m_dragCamera;
};

} // namespace ponglab
