#include "app/ui/shell/screen_controller.h"

#include <QGuiApplication>
#include <QRegularExpression>

#include <algorithm>

namespace ponglab {
namespace {

bool isBuiltInPanel(const QScreen* screen)
{
    static const QRegularExpression connectorPattern("^(eDP|LVDS|DSI)");
    return connectorPattern.match(screen->name()).hasMatch();
}

void fillScreen(QWindow& window, QScreen* screen)
{
    if (!screen)
        return window.setVisibility(QWindow::FullScreen);
    if (window.visibility() == QWindow::FullScreen && window.geometry() == screen->geometry())
        return;
    // A window manager moves neither a full-screen window nor a maximized one.
    if (!screen->geometry().contains(window.geometry().center()) || !window.isVisible()) {
        window.setWindowStates(Qt::WindowNoState);
        window.setScreen(screen);
        window.setGeometry(screen->geometry().marginsRemoved({40, 40, 40, 40}));
    }
    window.setVisibility(QWindow::FullScreen);
}

} // namespace

ScreenController::ScreenController(QObject* parent) : QObject(parent)
{
    std::ranges::for_each(QGuiApplication::screens(), [this](QScreen* screen) { watchScreen(screen); });
    connect(qGuiApp, &QGuiApplication::screenAdded, this, [this](QScreen* screen) {
        watchScreen(screen);
        assignScreens();
    });
    // This signal precedes the move of a removed screen's windows, so the teacher's window is hidden before
    // it can appear on the class's screen.
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, &ScreenController::assignScreens);
    assignScreens();
}

void ScreenController::watchScreen(QScreen* screen)
{
    connect(screen, &QScreen::geometryChanged, this, &ScreenController::assignScreens);
}

void ScreenController::assignScreens()
{
    // The primary screen is first.
    QList<QScreen*> screens = QGuiApplication::screens();
    std::ranges::stable_partition(screens, isBuiltInPanel);
    QScreen* teacherScreen = screens.value(0);
    const auto otherScreen = std::ranges::find_if(screens, [&](const QScreen* screen) {
        return !screen->geometry().intersects(teacherScreen->geometry());
    });
    m_teacherScreen = otherScreen == screens.end() ? nullptr : m_isSwapped ? *otherScreen : teacherScreen;
    m_classScreen = otherScreen == screens.end() || m_isSwapped ? teacherScreen : *otherScreen;
    emit screensChanged();
}

void ScreenController::swapScreens()
{
    m_isSwapped = !m_isSwapped;
    assignScreens();
}

void ScreenController::fillClassScreen(QQuickWindow* window) const
{
    fillScreen(*window, m_classScreen);
}

void ScreenController::fillTeacherScreen(QQuickWindow* window) const
{
    if (m_teacherScreen)
        fillScreen(*window, m_teacherScreen);
}

void ScreenController::saveWindowPlacement(QQuickWindow* window)
{
    m_savedScreen = window->screen();
    m_savedGeometry = window->geometry().translated(-m_savedScreen->geometry().topLeft());
}

void ScreenController::restoreWindowPlacement(QQuickWindow* window) const
{
    QScreen* screen = m_savedScreen ? m_savedScreen.get() : QGuiApplication::primaryScreen();
    QRect geometry = m_savedGeometry.translated(screen->geometry().topLeft());
    if (!m_savedScreen) {
        geometry.setSize(geometry.size().boundedTo(screen->availableSize()));
        geometry.moveCenter(screen->availableGeometry().center());
    }
    window->setVisibility(QWindow::Windowed);
    window->setScreen(screen);
    window->setGeometry(geometry);
}

} // namespace ponglab
