#include "app/ui/base/keyboard_controller.h"

#include "app/platform/platform.h"
#include "app/ui/base/key_layout.h"

#include <QGuiApplication>
#include <QInputMethod>

namespace ponglab {

void KeyboardController::attachWindow(QQuickWindow* window)
{
    m_windows.removeAll(nullptr);
    m_windows << window;
    m_window = m_windows.front();
    // Install the filter on `QCoreApplication`, because an open dialog consumes mouse events before the event
    // filters of `window` run.
    QCoreApplication::instance()->installEventFilter(this);
}

void KeyboardController::setAnswerFieldVisible(QQuickItem* field, bool isVisible)
{
    if (isVisible || m_answerField == field)
        m_answerField = isVisible ? field : nullptr;
    if constexpr (!platform::isBrowser)
        QGuiApplication::inputMethod()->update(Qt::ImEnabled);
}

bool KeyboardController::canRedirectToAnswerField() const
{
    const auto* window = qobject_cast<QQuickWindow*>(m_window);
    if (!m_answerField || m_isAnswerInputBlocked || !window)
        return false;
    for (const QQuickItem* item = window->activeFocusItem(); item; item = item->parentItem()) {
        if (item->inherits("QQuickOverlay") || item->inherits("QQuickTextInput") ||
            item->inherits("QQuickTextEdit"))
            return false;
    }
    return true;
}

bool KeyboardController::tryRedirectKeyPress(QKeyEvent& event)
{
    if (!canRedirectToAnswerField() || event.modifiers().testFlag(Qt::ControlModifier))
        return false;
    const QChar character = event.text().isEmpty() ? QChar() : event.text().front();
    const bool startsAnswer = character.isLetterOrNumber() || character == '-' || character == '(';
    const bool continuesAnswer =
        !m_answerField->property("text").toString().isEmpty() &&
        (character.isPrint() || event.key() == Qt::Key_Return || event.key() == Qt::Key_Backspace);
    if (!startsAnswer && !continuesAnswer)
        return false;
    if (m_answerField->window() != m_window)
        m_answerField->window()->requestActivate();
    m_answerField->forceActiveFocus(Qt::MouseFocusReason);
    QCoreApplication::sendEvent(m_answerField, &event);
    return true;
}

bool KeyboardController::dispatchKeyPress(int key, int modifiers, quint32 scanCode, bool isAutoRepeat)
{
    m_isShortcutHandled = false;
    emit shortcutPressed(formatShortcut(resolveShortcutKey(key, scanCode), Qt::KeyboardModifiers(modifiers)),
                         isAutoRepeat);
    return m_isShortcutHandled;
}

void KeyboardController::pasteClipboardText()
{
    platform::readClipboardText([](const QString& text) {
        QInputMethodEvent event;
        event.setCommitString(text);
        if (QObject* field = QGuiApplication::focusObject(); field && !text.isEmpty())
            QGuiApplication::sendEvent(field, &event);
    });
}

bool KeyboardController::isUnmarkedAutoRepeat(const QKeyEvent& event) const
{
    return !event.isAutoRepeat() && !platform::isBrowser && event.nativeScanCode() != 0 &&
           event.timestamp() != 0 && event.nativeScanCode() == m_lastReleaseScanCode &&
           event.timestamp() - m_lastReleaseTimestamp <= 1;
}

QQuickItem* KeyboardController::findFocusedTextField() const
{
    const auto* window = qobject_cast<QQuickWindow*>(m_window);
    QQuickItem* item = window ? window->activeFocusItem() : nullptr;
    return item && (item->inherits("QQuickTextInput") || item->inherits("QQuickTextEdit")) ? item : nullptr;
}

void KeyboardController::clearFieldFocus()
{
    if (QQuickItem* item = findFocusedTextField())
        (item->parentItem()->inherits("QQuickSpinBox") ? item->parentItem() : item)->setFocus(false);
}

void KeyboardController::clearSingleLineFieldFocus()
{
    if (const QQuickItem* item = findFocusedTextField(); item && item->inherits("QQuickTextInput"))
        clearFieldFocus();
}

bool KeyboardController::eventFilter(QObject* watched, QEvent* event)
{
    // The focus must not move to the answer field during a composition, which would end it. In a browser, an
    // item that accepts an input method would open the on-screen keyboard.
    if ((event->type() == QEvent::InputMethod || event->type() == QEvent::InputMethodQuery) &&
        !platform::isBrowser && watched == QGuiApplication::focusObject() && watched != m_answerField &&
        watched->inherits("QQuickItem") && canRedirectToAnswerField())
        return QCoreApplication::sendEvent(m_answerField, event);
    if (!watched->isWindowType() || !m_windows.contains(watched))
        return false;
    if (event->type() == QEvent::FocusIn)
        m_window = static_cast<QWindow*>(watched);
    if (std::ranges::contains(std::array{QEvent::MouseButtonPress, QEvent::TouchBegin,
                                         QEvent::ShortcutOverride, QEvent::KeyPress},
                              event->type())) {
        m_window = static_cast<QWindow*>(watched);
        emit inputEventReceived();
    }
    if (event->type() == QEvent::Close) {
        clearFieldFocus();
    } else if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::TouchBegin) {
        const QPointF position = static_cast<QPointerEvent*>(event)->point(0).scenePosition();
        if (const QQuickItem* item = findFocusedTextField();
            item && !item->contains(item->mapFromScene(position)))
            clearFieldFocus();
    } else if (event->type() == QEvent::KeyRelease) {
        m_lastReleaseScanCode = static_cast<QKeyEvent*>(event)->nativeScanCode();
        m_lastReleaseTimestamp = static_cast<QKeyEvent*>(event)->timestamp();
    } else if (event->type() == QEvent::KeyPress) {
        // Convert the keypad's `Key_Enter` to `Key_Return`, so that controls need to handle only one key.
        auto& keyEvent = *static_cast<QKeyEvent*>(event);
        if (const bool isEnter = keyEvent.key() == Qt::Key_Enter; isEnter || isUnmarkedAutoRepeat(keyEvent)) {
            QKeyEvent correctedEvent(QEvent::KeyPress, isEnter ? Qt::Key_Return : keyEvent.key(),
                                     keyEvent.modifiers() & ~Qt::KeypadModifier, keyEvent.nativeScanCode(),
                                     keyEvent.nativeVirtualKey(), keyEvent.nativeModifiers(), keyEvent.text(),
                                     keyEvent.isAutoRepeat() || isUnmarkedAutoRepeat(keyEvent));
            QGuiApplication::sendEvent(watched, &correctedEvent);
            return true;
        }
        return tryRedirectKeyPress(keyEvent);
    }
    return false;
}

} // namespace ponglab
