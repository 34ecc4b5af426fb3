#include "app/platform/platform.h"

#if defined(Q_OS_UNIX) && !defined(Q_OS_WASM)

#include "app/base/text_formatting.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCall>
#include <QGuiApplication>

#include <xcb/screensaver.h>

namespace ponglab::platform {
namespace {

/// Suspends the X server's own screen saver and its power saving.
void setX11ScreenSaverSuspended(bool isSuspended)
{
    const auto* x11Application = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    xcb_connection_t* connection = x11Application ? x11Application->connection() : nullptr;
    if (!connection || !xcb_get_extension_data(connection, &xcb_screensaver_id)->present)
        return;
    xcb_screensaver_suspend(connection, isSuspended ? 1 : 0);
    xcb_flush(connection);
}

/// Inhibits the screen saver of a desktop such as GNOME or KDE, on X11 and Wayland. The inhibition ends when
/// its bus connection closes, so no reply is needed.
void setDesktopScreenSaverInhibited(bool isInhibited)
{
    const QString connectionName = "screen saver";
    if (!isInhibited)
        return QDBusConnection::disconnectFromBus(connectionName);
    // Without this variable, the D-Bus library would launch a new bus, which has no desktop on it.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS"))
        return;
    QDBusMessage message =
        QDBusMessage::createMethodCall("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver",
                                       "org.freedesktop.ScreenSaver", "Inhibit");
    message << QGuiApplication::desktopFileName() << translateToQString("Projector");
    std::ignore =
        QDBusConnection::connectToBus(QDBusConnection::SessionBus, connectionName).asyncCall(message);
}

} // namespace

void setScreenSaverInhibited(bool isInhibited)
{
    // Both mechanisms count their requests, so only a change is passed on.
    static bool wasInhibited = false;
    if (std::exchange(wasInhibited, isInhibited) == isInhibited)
        return;
    setX11ScreenSaverSuspended(isInhibited);
    setDesktopScreenSaverInhibited(isInhibited);
}

} // namespace ponglab::platform

#endif
