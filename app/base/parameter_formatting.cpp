#include "app/base/parameter_formatting.h"

#include <QHash>

namespace ponglab {

QString formatParameterTitle(const Parameter& parameter)
{
    return translateToQString("{group}: {label}",
                              {{"group", translateMarkedText(parameter.group)},
                               {"label", translateMarkedToQString(parameter.label).toLower()}});
}

QString formatParameterTitleWithUnit(const Parameter& parameter)
{
    return parameter.unit.empty()
               ? formatParameterTitle(parameter)
               : translateToQString("{title} ({unit})", {{"title", formatParameterTitle(parameter)},
                                                         {"unit", translateMarkedText(parameter.unit)}});
}

QString formatChoiceName(std::string_view choice)
{
    static const QHash<QString, QString> displayNames = {{"epsilon-greedy", "ε-greedy"},
                                                         {"ucb1", "UCB1"},
                                                         {"browpong", "BrowPong"},
                                                         {"q-learner", "Q-learner"}};
    QString name = translateMarkedToQString(choice);
    return displayNames.contains(name) ? displayNames[name] : name.replace('-', ' ');
}

QString formatLabeledValue(const Parameter& parameter, std::string_view value)
{
    const double number = parameter.parseValue(value);
    if (parameter.isChoice())
        return formatChoiceName(parameter.formatValue(number));
    return translateToQString("{label} {value}", {{"label", translateMarkedText(parameter.label)},
                                                  {"value", formatNumber(number, 4)}});
}

} // namespace ponglab
