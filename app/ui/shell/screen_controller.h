#pragma once

#include <QPointer>
#include <QQuickWindow>
#include <QScreen>
#include <QtQml/qqmlregistration.h>

namespace ponglab {

/// Decides which screen the class sees and which the teacher sees, and moves windows to them. The teacher's
/// is a laptop's built-in panel, or else the primary screen.
class ScreenController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// `hasTeacherScreen` is false if there is one screen, or all screens mirror each other.
    Q_PROPERTY(bool hasTeacherScreen READ hasTeacherScreen NOTIFY screensChanged)

public:
    explicit ScreenController(QObject* parent = nullptr);

    [[nodiscard]] bool hasTeacherScreen() const { return m_teacherScreen != nullptr; }

    Q_INVOKABLE void swapScreens();
    Q_INVOKABLE void fillClassScreen(QQuickWindow* window) const;
    /// Does nothing unless `hasTeacherScreen()` is true.
    Q_INVOKABLE void fillTeacherScreen(QQuickWindow* window) const;

    Q_INVOKABLE void saveWindowPlacement(QQuickWindow* window);
    /// Ends full screen, and returns `window` to its saved position. If that screen is gone, centers it on
    /// another.
    Q_INVOKABLE void restoreWindowPlacement(QQuickWindow* window) const;

signals:
    /// Emitted after a screen is added, removed or moved, and after `swapScreens()`.
    void screensChanged();

private:
    void watchScreen(QScreen* screen);
    void assignScreens();

    QPointer<QScreen> m_classScreen;
    QPointer<QScreen> m_teacherScreen;
    bool m_isSwapped = false;
    QPointer<QScreen> m_savedScreen;
    /// `m_savedGeometry` is relative to `m_savedScreen`.
    QRect m_savedGeometry;
};

} // namespace ponglab
