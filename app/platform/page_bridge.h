#pragma once

#include <QJsonObject>
#include <QObject>

#include <functional>

// The channel to the web page, whose end is app/packaging/web/page_bridge.js. Only this layer uses it. On a
// desktop, no request is answered and no event arrives.

namespace ponglab::platform {

using ReplyCallback = std::function<void(const QJsonValue&)>;
using PageEventHandler = std::function<QJsonValue(const QJsonObject&)>;

/// Calls the page's function `name`, and later passes its result to `callback`, if that is set. Both calls
/// run on the GUI thread. This function is thread-safe.
void sendPageRequest(const char* name, const QJsonObject& arguments = {}, const ReplyCallback& callback = {});

/// Passes each page event `name` to `handler`, and its result to the page, until `owner` is destroyed.
void installPageEventHandler(const char* name, QObject* owner, const PageEventHandler& handler);

} // namespace ponglab::platform
