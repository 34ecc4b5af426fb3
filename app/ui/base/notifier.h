#pragma once

#include "app/platform/storage.h"
#include "core/base/error.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <algorithm>

namespace ponglab {

class Notifier : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")

public:
    void showInfo(const QString& text) { emit notificationPosted(text, false); }

    /// Emits `notificationPosted()` with `message` as an error. Error messages start in lowercase for the
    /// CLI, so the first letter is capitalized, unless the first word contains a non-letter, as a file name
    /// does.
    Q_INVOKABLE void showError(const QString& message)
    {
        const QString text = platform::removeInternalDirectories(message);
        const QString firstWord = text.section(' ', 0, 0);
        const bool isAlphabetic =
            std::ranges::all_of(firstWord, [](QChar character) { return character.isLetter(); });
        emit notificationPosted(isAlphabetic ? text.left(1).toUpper() + text.mid(1) : text, true);
    }

    void showException(const std::exception& error)
    {
        showError(QString::fromStdString(describeException(error)));
    }

    /// Queues `showError(text)` on the event loop, so that the error appears after the window is created and
    /// after any notification from the current action.
    void queueErrorNotification(const QString& text)
    {
        QMetaObject::invokeMethod(this, [this, text] { showError(text); }, Qt::QueuedConnection);
    }

    /// Calls `function` and returns true. If `function` throws a `std::exception`, passes the exception to
    /// `showException()` and returns false.
    template <class Function>
    bool runAndReportErrors(Function&& function)
    {
        try {
            function();
            return true;
        } catch (const std::exception& error) {
            showException(error);
            return false;
        }
    }

signals:
    void notificationPosted(const QString& text, bool isError);
};

} // namespace ponglab
