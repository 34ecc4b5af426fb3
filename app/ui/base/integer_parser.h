#pragma once

#include "app/ui/base/localized_number.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace ponglab {

/// Implements `SpinBox.valueFromText`, since the default implementation clamps and rounds invalid input
/// instead of rejecting it.
class IntegerParser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(int rejectionCount MEMBER m_rejectionCount NOTIFY textRejected)

public:
    /// Parses `text` as an integer in [`minimum`, `maximum`]. On failure, increments `rejectionCount`, emits
    /// `textRejected()` with a message that names `fieldName`, and returns `currentValue`.
    Q_INVOKABLE int parseFieldText(const QString& text, const QString& fieldName, int minimum, int maximum,
                                   int currentValue)
    {
        const ParseResult<double> value = catchInputError([&] {
            return runWithErrorContext(fieldName.toStdString(), [&] {
                return parseLocalizedNumber(text, {double(minimum), double(maximum)}, true);
            });
        });
        if (value)
            return static_cast<int>(*value);
        ++m_rejectionCount;
        emit textRejected(QString::fromStdString(describeException(value.error())));
        return currentValue;
    }

signals:
    void textRejected(const QString& message);

private:
    int m_rejectionCount = 0;
};

} // namespace ponglab
