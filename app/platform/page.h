#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QObject>

#include <functional>

// The web page around the application. On a desktop these functions do nothing, and no handler is called. A
// handler is called until its `owner` is destroyed.

namespace ponglab::platform {

struct PageNavigation {
    /// `link` is the page's URL if that has a fragment, and otherwise empty.
    QString link;
    /// The last argument of `storePageSession()` in this history entry, or in any tab if `isNewVisit` is
    /// true.
    QJsonObject session;
    bool isNewVisit = false;
};

/// Calls `handler` after startup, and when the user follows a link to this page or presses Back or Forward.
void installNavigationHandler(QObject* owner, const std::function<void(const PageNavigation&)>& handler);
/// Calls `handler` when the page is hidden or is about to be unloaded. If it returns true, because work could
/// be lost, the browser asks before unloading the page.
void installUnloadHandler(QObject* owner, const std::function<bool()>& handler);
/// `handler` receives the message for a file that the page could not pass to the program.
void installUploadFailureHandler(QObject* owner, const std::function<void(const QString&)>& handler);
void installFullScreenExitHandler(QObject* owner, const std::function<void()>& handler);
/// `handler` describes the window's items to the browser tests, for which the window is otherwise one canvas.
void installInspectionHandler(QObject* owner, const std::function<QJsonArray()>& handler);

void hideLoadingScreen();
void storePageSession(const QJsonObject& session);
void setPageTitle(const QString& title);
void setPageLanguage(const QString& languageCode);
void setPageDarkTheme(bool isDark);
void setPageFullScreen(bool isFullScreen);
void openUrlInNewTab(const QString& url);

/// Returns the page's URL without its fragment, or an empty string on a desktop.
[[nodiscard]] QString getPageUrl();
[[nodiscard]] bool isPageInFrame();

} // namespace ponglab::platform
