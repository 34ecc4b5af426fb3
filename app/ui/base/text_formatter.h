#pragma once

#include "app/base/text_formatting.h"
#include "app/ui/base/localized_number.h"

#include <QVariantMap>
#include <QtQml/qqmlregistration.h>

namespace ponglab {

/// Formatting functions for QML. Example: `TextFormatter.formatText(qsTr("Step {step}"), { step: 2 })`.
class TextFormatter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE static QString formatText(const QString& pattern, const QVariantMap& arguments)
    {
        std::vector<std::string> names;
        std::vector<FormatArgument> values;
        names.reserve(arguments.size());
        for (auto argument = arguments.begin(); argument != arguments.end(); ++argument)
            values.emplace_back(names.emplace_back(argument.key().toStdString()),
                                argument.value().toString());
        return convertToQString(substitutePlaceholders(pattern.toStdString(), values));
    }

    Q_INVOKABLE static QString formatNumber(double number) { return formatLocalizedNumber(number); }
    /// Returns the number of grapheme clusters in `text`, excluding leading and trailing whitespace.
    Q_INVOKABLE static int getTrimmedGraphemeCount(const QString& text)
    {
        return countGraphemes(text.trimmed());
    }
};

} // namespace ponglab
