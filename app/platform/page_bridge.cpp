#include "app/platform/page_bridge.h"

#ifdef Q_OS_WASM

#include <QCoreApplication>
#include <QJsonDocument>
#include <QPointer>

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <map>

namespace ponglab::platform {
namespace {

std::map<int, ReplyCallback> callbackByRequestId;
std::map<std::string, PageEventHandler> handlerByEventName;

std::string serializeJson(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
}

QJsonObject parseJson(const std::string& text)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
}

// A result is wrapped as {"value": result}, because `QJsonDocument` cannot hold a scalar.

void handlePageReply(int requestId, const std::string& result)
{
    if (const auto node = callbackByRequestId.extract(requestId); node && node.mapped())
        node.mapped()(parseJson(result).value("value"));
}

std::string handlePageEvent(const std::string& name, const std::string& arguments)
{
    return serializeJson({{"value", handlerByEventName.at(name)(parseJson(arguments))}});
}

} // namespace

EMSCRIPTEN_BINDINGS(ponglab)
{
    emscripten::function("handlePageReply", handlePageReply);
    emscripten::function("handlePageEvent", handlePageEvent);
}

void sendPageRequest(const char* name, const QJsonObject& arguments, const ReplyCallback& callback)
{
    // On the GUI thread this is a direct call, so a request keeps the user activation of a key or a click.
    QMetaObject::invokeMethod(QCoreApplication::instance(), [name = std::string(name), arguments, callback] {
        static int lastRequestId = 0;
        callbackByRequestId[++lastRequestId] = callback;
        emscripten::val::global("pageBridge")
            .call<void>("handleRequest", lastRequestId, name, serializeJson(arguments));
    });
}

void installPageEventHandler(const char* name, QObject* owner, const PageEventHandler& handler)
{
    handlerByEventName[name] = [owner = QPointer(owner), handler](const QJsonObject& arguments) {
        return owner ? handler(arguments) : QJsonValue();
    };
}

} // namespace ponglab::platform

#else

namespace ponglab::platform {

void sendPageRequest(const char* /*name*/, const QJsonObject& /*arguments*/,
                     const ReplyCallback& /*callback*/)
{
}

void installPageEventHandler(const char* /*name*/, QObject* /*owner*/, const PageEventHandler& /*handler*/) {}

} // namespace ponglab::platform

#endif
