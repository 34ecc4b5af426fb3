#pragma once

#include "app/ui/document/playhead.h"

#include <QSet>

namespace ponglab {

class InputController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    /// While `areArrowKeysShortcuts` is true, a movement key does not start a paused game.
    Q_PROPERTY(bool areArrowKeysShortcuts MEMBER m_areArrowKeysShortcuts NOTIFY arrowKeyModeChanged)

public:
    explicit InputController(const Playhead& playhead) : m_playhead(playhead) {}

    /// Returns true if the key press was consumed and must not be dispatched as a shortcut. `logicalKey` is a
    /// `Qt::Key`, `modifiers` is a `Qt::KeyboardModifiers` mask, and `scanCode` identifies the physical key.
    /// If `isAutoRepeat` is true, only undoes the release that X11 can send before it.
    Q_INVOKABLE bool handleKeyPress(int logicalKey, int modifiers, quint32 scanCode, bool isAutoRepeat);
    Q_INVOKABLE void handleKeyRelease(int logicalKey, quint32 scanCode, bool isAutoRepeat);
    /// Clears `m_heldKeys`. Must be called when the window loses focus, because it then receives no key
    /// release events.
    Q_INVOKABLE void releaseAllKeys()
    {
        m_heldKeys.clear();
        m_lastReleasedKeys.clear();
    }

    void setPointerY(double y) { m_pointerY = y; }
    void handleClick();
    void setPlayingState(bool isPlaying) { m_isPlaying = isPlaying; }

    /// Returns the `Controls` for `m_heldKeys`, `m_tappedKeys` and `m_pointerY`, or default-constructed
    /// `Controls` if `AnySettings::isAutoplay()` is true. Always clears `m_tappedKeys`.
    [[nodiscard]] Controls consumeControls();

signals:
    void playbackToggleRequested();
    void arrowKeyModeChanged();

private:
    [[nodiscard]] bool isActionKeyEnabled() const;
    [[nodiscard]] bool isLiveMatchOver() const;
    /// Returns true if the game is paused at tick 0 and has no serve that would start it.
    [[nodiscard]] bool isWaitingForFirstMove() const;
    [[nodiscard]] bool isPointerControlEnabled() const;
    [[nodiscard]] Controls computeMovementControls(const QSet<int>& keys,
                                                   std::optional<double> pointerY = {}) const;
    /// Returns true if `Playhead::isLive()` is true and `key` moves a human player's paddle or ship.
    [[nodiscard]] bool isMovementKey(int key) const;

    const Playhead& m_playhead;
    bool m_isPlaying = false;
    bool m_areArrowKeysShortcuts = false;
    QSet<int> m_heldKeys;
    QSet<int> m_tappedKeys;
    QSet<int> m_lastReleasedKeys;
    std::optional<double> m_pointerY;
};

} // namespace ponglab
