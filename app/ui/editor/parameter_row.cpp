#include "app/ui/editor/parameter_row.h"

#include "app/base/parameter_formatting.h"
#include "app/ui/base/localized_number.h"

#include <ranges>

namespace ponglab {

ParameterRow::ParameterRow(const Parameter& parameter, Notifier& notifier, QObject* parent)
    : QObject(parent), m_parameter(parameter), m_notifier(notifier)
{
}

QStringList ParameterRow::getChoiceLabels() const
{
    return m_parameter.choices | std::views::transform(formatChoiceName) | std::ranges::to<QStringList>();
}

QString ParameterRow::getValueText() const
{
    return isChoice() ? formatChoiceName(m_parameter.formatValue(m_value)) : formatLocalizedNumber(m_value);
}

void ParameterRow::updateValues(double value, double referenceValue)
{
    const std::pair previousValues(m_value, m_referenceValue);
    m_value = value;
    m_referenceValue = referenceValue;
    if (previousValues != std::pair(m_value, m_referenceValue))
        emit valuesChanged();
}

void ParameterRow::submitValue(double value, bool isDragging)
{
    const double snappedValue = roundToStep(value, getStepSize());
    emit valueEdited(m_parameter.formatValue(m_parameter.isChoice()
                                                 ? snappedValue
                                                 : m_parameter.allowedRange.clampValue(snappedValue)),
                     isDragging);
}

void ParameterRow::submitText(const QString& text)
{
    m_notifier.runAndReportErrors([&] {
        const double value = runWithErrorContext(m_parameter.key, [&] {
            return parseLocalizedNumber(text, m_parameter.allowedRange, m_parameter.isInteger);
        });
        emit valueEdited(serializeNumber(value), false);
    });
}

void ParameterRow::resetValue()
{
    emit valueEdited(m_parameter.formatValue(m_referenceValue), false);
}

} // namespace ponglab
