#pragma once

#include "app/base/language.h"
#include "app/platform/page.h"
#include "app/platform/platform.h"
#include "app/platform/storage.h"
#include "app/ui/base/display_scale.h"

#include <QFile>
#include <QQuickWindow>
#include <QtQml/qqmlregistration.h>

namespace ponglab {

class ApplicationEnvironment : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool isBrowser READ isBrowser CONSTANT)
    Q_PROPERTY(bool isPageInFrame READ isPageInFrame CONSTANT)
    Q_PROPERTY(QString version READ getVersion CONSTANT)
    Q_PROPERTY(QStringList languageCodes READ listLanguageCodes CONSTANT)
    Q_PROPERTY(QString currentLanguage READ getCurrentLanguageCode CONSTANT)

public:
    ApplicationEnvironment()
    {
        platform::installFullScreenExitHandler(this, [this] { emit pageFullScreenExited(); });
    }

    [[nodiscard]] static bool isPageInFrame() { return platform::isPageInFrame(); }
    [[nodiscard]] static bool isBrowser() { return platform::isBrowser; }
    [[nodiscard]] static QString getVersion() { return PONGLAB_VERSION; }
    [[nodiscard]] static QStringList listLanguageCodes() { return getLanguageCodes(); }
    [[nodiscard]] static QString getCurrentLanguageCode() { return getActiveLanguageCode(); }
    Q_INVOKABLE static QString getLanguageDisplayName(const QString& language)
    {
        return getLanguageName(language);
    }
    Q_INVOKABLE static void setPageDarkTheme(bool isDark) { platform::setPageDarkTheme(isDark); }
    Q_INVOKABLE static void setPageTitle(const QString& title) { platform::setPageTitle(title); }
    Q_INVOKABLE static void setPageFullScreen(bool isFullScreen)
    {
        platform::setPageFullScreen(isFullScreen);
    }

    Q_INVOKABLE static void setScreenSaverInhibited(bool isInhibited)
    {
        platform::setScreenSaverInhibited(isInhibited);
    }
    Q_INVOKABLE static double getWindowScale(QQuickWindow* window)
    {
        return getFractionalScale(*window->screen());
    }
    Q_INVOKABLE static QString formatPath(const QString& path)
    {
        return platform::removeInternalDirectories(path);
    }

    /// Returns false if `platform::isBrowser` is true and `shortcut` is in a fixed list of shortcuts that
    /// browsers reserve, such as "Ctrl+T".
    Q_INVOKABLE static bool isShortcutAvailable(const QString& shortcut)
    {
        return !platform::isBrowser ||
               !QStringList{"Ctrl+N", "Ctrl+T", "Ctrl+W", "Ctrl+Q", "Ctrl+PgDown"}.contains(shortcut);
    }

    Q_INVOKABLE static QString readLicenseNotices()
    {
        QFile file(":/notices.txt");
        return file.open(QIODevice::ReadOnly) ? file.readAll() : "";
    }

signals:
    /// Emitted when the browser, and not `setPageFullScreen()`, ends full screen.
    void pageFullScreenExited();
};

} // namespace ponglab
