#include "app/ui/playback/input_controller.h"

#include "app/games/input_mappings.h"
#include "app/ui/base/key_layout.h"

namespace ponglab {

bool InputController::handleKeyPress(int logicalKey, int modifiers, quint32 scanCode, bool isAutoRepeat)
{
    // While `m_isPlaying` is true, match movement keys by `scanCode`, so that the W and S positions work in
    // every keyboard layout.
    const int key = m_isPlaying && isMovementKey(getUsLayoutKey(scanCode))
                        ? getUsLayoutKey(scanCode)
                        : resolveShortcutKey(logicalKey, scanCode);
    const bool hasNoModifiers = (modifiers & (Qt::ControlModifier | Qt::AltModifier)) == 0;
    const bool isMovement = isMovementKey(key) && (m_isPlaying || (modifiers & Qt::ShiftModifier) == 0);
    if (!hasNoModifiers || (!isMovement && key != Qt::Key_Space && key != Qt::Key_R && key != Qt::Key_P))
        return false;
    if (m_lastReleasedKeys.remove(key) && isAutoRepeat)
        m_heldKeys.insert(key);
    if (isAutoRepeat)
        return !isMovement || m_isPlaying;

    const bool triggersAction =
        (key == Qt::Key_Space && isActionKeyEnabled()) || (key == Qt::Key_R && isLiveMatchOver());
    if (key == Qt::Key_P || (isMovement && isWaitingForFirstMove()) ||
        (triggersAction ? !m_isPlaying : key == Qt::Key_Space))
        emit playbackToggleRequested();
    if (triggersAction || isMovement) {
        m_heldKeys.insert(key);
        if (m_isPlaying)
            m_tappedKeys.insert(key);
    }
    if (isMovement)
        m_pointerY.reset();
    return !isMovement || m_isPlaying;
}

void InputController::handleKeyRelease(int logicalKey, quint32 scanCode, bool isAutoRepeat)
{
    if (isAutoRepeat)
        return;
    m_lastReleasedKeys =
        m_heldKeys & QSet{resolveShortcutKey(logicalKey, scanCode), getUsLayoutKey(scanCode)};
    m_heldKeys -= m_lastReleasedKeys;
}

bool InputController::isMovementKey(int key) const
{
    return m_playhead.isLive() && computeMovementControls({key}).direction != Controls{}.direction;
}

bool InputController::isWaitingForFirstMove() const
{
    return !m_isPlaying && !m_areArrowKeysShortcuts && m_playhead.getTick() == 0 &&
           !visitInputMapping(m_playhead.getSettings(),
                              [](const auto& mapping, const auto&) { return mapping.waitsForServe; });
}

bool InputController::isLiveMatchOver() const
{
    return m_playhead.isLive() &&
           visitInputMapping(m_playhead.getFrame(), [](const auto& mapping, const auto& frame) {
               return mapping.isMatchOver(frame);
           });
}

void InputController::handleClick()
{
    if (m_isPlaying && isPointerControlEnabled() && isActionKeyEnabled())
        m_tappedKeys.insert(Qt::Key_Space);
}

bool InputController::isActionKeyEnabled() const
{
    return m_playhead.isLive() &&
           visitInputMapping(m_playhead.getFrame(), [](const auto& mapping, const auto& frame) {
               return mapping.acceptsAction(frame);
           });
}

bool InputController::isPointerControlEnabled() const
{
    return visitInputMapping(m_playhead.getSettings(), [](const auto& mapping, const auto& settings) {
        return mapping.usesPointer(settings);
    });
}

Controls InputController::computeMovementControls(const QSet<int>& keys, std::optional<double> pointerY) const
{
    if (m_playhead.getSettings().isAutoplay())
        return {};
    const auto computeAxisValue = [&](Qt::Key negativeKey, Qt::Key positiveKey) {
        return int(keys.contains(positiveKey)) - int(keys.contains(negativeKey));
    };
    const InputState inputState{computeAxisValue(Qt::Key_W, Qt::Key_S),
                                computeAxisValue(Qt::Key_Left, Qt::Key_Right),
                                computeAxisValue(Qt::Key_Up, Qt::Key_Down), pointerY};
    return visitInputMapping(m_playhead.getSettings(), [&](const auto& mapping, const auto& settings) {
        return mapping.mapInputToControls(settings, inputState);
    });
}

Controls InputController::consumeControls()
{
    const QSet<int> keys = m_heldKeys + std::exchange(m_tappedKeys, {});
    if (m_playhead.getSettings().isAutoplay())
        return {};
    Controls controls = computeMovementControls(keys, m_pointerY);
    controls.isActionPressed = keys.contains(Qt::Key_Space);
    controls.isRestartPressed = keys.contains(Qt::Key_R);
    return controls;
}

} // namespace ponglab
