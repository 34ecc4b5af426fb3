#include "app/platform/page.h"

#include "app/base/text_formatting.h"
#include "app/platform/page_bridge.h"

namespace ponglab::platform {

void installNavigationHandler(QObject* owner, const std::function<void(const PageNavigation&)>& handler)
{
    installPageEventHandler("navigate", owner, [handler](const QJsonObject& event) {
        handler({event["link"].toString(), event["session"].toObject(), event["isNewVisit"].toBool()});
        return QJsonValue();
    });
}

void installUnloadHandler(QObject* owner, const std::function<bool()>& handler)
{
    installPageEventHandler("prepareUnload", owner, [handler](const QJsonObject&) { return handler(); });
}

void installUploadFailureHandler(QObject* owner, const std::function<void(const QString&)>& handler)
{
    installPageEventHandler("failUpload", owner, [handler](const QJsonObject& event) {
        handler(event.contains("maxBytes")
                    ? translateToQString("{file} is larger than the limit of {limit} MB in a browser. Use "
                                         "the installed program.",
                                         {{"file", event["fileName"].toString()},
                                          {"limit", event["maxBytes"].toInteger() >> 20}})
                    : translateToQString("The browser could not read a file: {reason}",
                                         {{"reason", event["reason"].toString()}}));
        return QJsonValue();
    });
}

void installFullScreenExitHandler(QObject* owner, const std::function<void()>& handler)
{
    installPageEventHandler("exitFullScreen", owner, [handler](const QJsonObject&) {
        handler();
        return QJsonValue();
    });
}

void installInspectionHandler(QObject* owner, const std::function<QJsonArray()>& handler)
{
    installPageEventHandler("inspectItems", owner, [handler](const QJsonObject&) { return handler(); });
}

void hideLoadingScreen()
{
    sendPageRequest("hideLoadingScreen");
}

void storePageSession(const QJsonObject& session)
{
    sendPageRequest("storeSession", session);
}

void setPageTitle(const QString& title)
{
    sendPageRequest("setTitle", {{"title", title}});
}

void setPageLanguage(const QString& languageCode)
{
    sendPageRequest("setLanguage", {{"language", QString(languageCode).replace('_', '-')}});
}

void setPageDarkTheme(bool isDark)
{
    sendPageRequest("setDarkTheme", {{"isDark", isDark}});
}

void setPageFullScreen(bool isFullScreen)
{
    sendPageRequest("setFullScreen", {{"isFullScreen", isFullScreen}});
}

void openUrlInNewTab(const QString& url)
{
    sendPageRequest("openTab", {{"url", url}});
}

} // namespace ponglab::platform
