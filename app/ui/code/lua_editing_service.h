#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace ponglab {

class LuaEditingService : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// Returns the Lua identifier at the end of `textBeforeCursor`, or an empty string if there is none.
    Q_INVOKABLE static QString getCompletionPrefix(const QString& textBeforeCursor);

    /// Returns up to 8 names from `script::apiNames` and `script::libraryNames` that start with
    /// `getCompletionPrefix(textBeforeCursor)`. Returns an empty list if that prefix has fewer than 2
    /// characters or is itself one of the names.
    Q_INVOKABLE static QStringList findCompletions(const QString& textBeforeCursor);
    Q_INVOKABLE static QString getHelpText(const QString& name);

    /// Returns the last line of `textBeforeCursor`, followed by a newline and the indentation for the next
    /// line. If the last line closes a block but has the indentation of the block's body, it is dedented by
    /// one level.
    Q_INVOKABLE static QString buildAutoIndentedText(const QString& textBeforeCursor);

    /// Returns the index in `newText` just after the range that differs from `oldText`.
    Q_INVOKABLE static int findChangeEndIndex(const QString& oldText, const QString& newText);
};

} // namespace ponglab
