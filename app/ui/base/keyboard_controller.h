#pragma once

#include <QQuickItem>
#include <QQuickWindow>
#include <QtQml/qqmlregistration.h>

namespace ponglab {

/// Converts unhandled key presses to `shortcutPressed()` signals. Also calls `clearFieldFocus()` when
/// `m_window` closes, or on a mouse press or touch outside the focused text field.
class KeyboardController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// While `isAnswerInputBlocked` is true, no key is redirected to the answer field.
    Q_PROPERTY(bool isAnswerInputBlocked MEMBER m_isAnswerInputBlocked NOTIFY answerInputBlockedChanged)

public:
    Q_INVOKABLE void attachWindow(QQuickWindow* window);

    /// While `field` is visible, it receives the letters, digits and input method events that no other text
    /// field or popup does, even without the focus.
    Q_INVOKABLE void setAnswerFieldVisible(QQuickItem* field, bool isVisible);

    /// Emits `shortcutPressed()` with `isAutoRepeat` and the shortcut for `key`, `modifiers` and `scanCode`.
    /// Must be called only for key presses that no control or game input has handled. Returns true if a slot
    /// called `markShortcutHandled()`. The caller must then accept the event, or a browser acts on it too.
    Q_INVOKABLE bool dispatchKeyPress(int key, int modifiers, quint32 scanCode, bool isAutoRepeat);
    Q_INVOKABLE void markShortcutHandled() { m_isShortcutHandled = true; }

    /// Inserts the clipboard's text into the focused text field. In a browser this happens asynchronously.
    Q_INVOKABLE static void pasteClipboardText();

    /// Removes focus from the item that `findFocusedTextField()` returns, if any. This commits the item's
    /// text and re-enables shortcuts.
    Q_INVOKABLE void clearFieldFocus();
    /// Calls `clearFieldFocus()` only if the focused item is a `TextInput`. A `TextEdit` keeps its focus,
    /// since the code and lesson editors commit their text on every keystroke.
    Q_INVOKABLE void clearSingleLineFieldFocus();

signals:
    /// Emitted when `m_window` receives a mouse press, touch or key press, before the event is delivered to
    /// any item.
    void inputEventReceived();
    void shortcutPressed(const QString& shortcut, bool isAutoRepeat);
    void answerInputBlockedChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QQuickItem* findFocusedTextField() const;
    [[nodiscard]] bool canRedirectToAnswerField() const;
    /// Gives `event` and the focus to `m_answerField`, and returns true, if `event` starts or continues an
    /// answer.
    bool tryRedirectKeyPress(QKeyEvent& event);

    /// Returns true if `event` repeats the last released key. X11 sends a repeat as a release and a press
    /// with one timestamp, and Qt does not mark the two if it reads them separately, as on a busy computer.
    [[nodiscard]] bool isUnmarkedAutoRepeat(const QKeyEvent& event) const;

    QPointer<QQuickItem> m_answerField;
    bool m_isAnswerInputBlocked = false;
    bool m_isShortcutHandled = false;
    quint32 m_lastReleaseScanCode = 0;
    quint64 m_lastReleaseTimestamp = 0;
    /// These are not `QQuickWindow` pointers, because events still arrive after `~QQuickWindow()` has run.
    QList<QPointer<QWindow>> m_windows;
    /// The element of `m_windows` that last received input.
    QPointer<QWindow> m_window;
};

} // namespace ponglab
