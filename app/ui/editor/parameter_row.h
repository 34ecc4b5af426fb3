#pragma once

#include "app/base/text_formatting.h"
#include "app/ui/base/notifier.h"
#include "core/parameters/parameter.h"

#include <QObject>
#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace ponglab {

/// Exposes one `Parameter` to QML. `isModified` is true if `value` differs from `m_referenceValue`, which
/// `resetValue()` restores.
class ParameterRow : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by SettingsEditorModel")
    Q_PROPERTY(QString key READ getKey CONSTANT)
    Q_PROPERTY(QString label READ getLabel CONSTANT)
    Q_PROPERTY(QString unit READ getUnit CONSTANT)
    Q_PROPERTY(QString helpText READ getHelpText CONSTANT)
    Q_PROPERTY(QStringList choiceLabels READ getChoiceLabels CONSTANT)
    Q_PROPERTY(bool isChoice READ isChoice CONSTANT)
    Q_PROPERTY(double stepSize READ getStepSize CONSTANT)
    Q_PROPERTY(double sliderMinimum READ getSliderMinimum NOTIFY valuesChanged)
    Q_PROPERTY(double sliderMaximum READ getSliderMaximum NOTIFY valuesChanged)
    Q_PROPERTY(double value READ getValue NOTIFY valuesChanged)
    Q_PROPERTY(QString valueText READ getValueText NOTIFY valuesChanged)
    Q_PROPERTY(bool isModified READ isModified NOTIFY valuesChanged)

public:
    ParameterRow(const Parameter& parameter, Notifier& notifier, QObject* parent);

    [[nodiscard]] QString getKey() const { return convertToQString(m_parameter.key); }
    [[nodiscard]] QString getLabel() const { return translateMarkedToQString(m_parameter.label); }
    [[nodiscard]] QString getUnit() const { return translateMarkedToQString(m_parameter.unit); }
    [[nodiscard]] QString getHelpText() const { return translateMarkedToQString(m_parameter.help); }
    [[nodiscard]] QStringList getChoiceLabels() const;
    [[nodiscard]] bool isChoice() const { return m_parameter.isChoice(); }
    [[nodiscard]] double getStepSize() const { return m_parameter.step; }
    [[nodiscard]] double getSliderMinimum() const
    {
        return std::min(m_parameter.sliderRange.min, m_referenceValue);
    }
    [[nodiscard]] double getSliderMaximum() const
    {
        return std::max(m_parameter.sliderRange.max, m_referenceValue);
    }
    [[nodiscard]] double getValue() const { return m_value; }
    [[nodiscard]] QString getValueText() const;
    [[nodiscard]] bool isModified() const { return m_value != m_referenceValue; }

    void updateValues(double value, double referenceValue);

    /// Rounds `value` to a multiple of `stepSize`, clamps it to `Parameter::allowedRange` unless `isChoice`
    /// is true, and emits `valueEdited()` with the result and `isDragging`.
    Q_INVOKABLE void submitValue(double value, bool isDragging);
    Q_INVOKABLE void submitText(const QString& text);
    Q_INVOKABLE void resetValue();

signals:
    void valuesChanged();
    void valueEdited(const std::string& value, bool isDragging);

private:
    const Parameter& m_parameter;
    Notifier& m_notifier;
    double m_value = 0;
    double m_referenceValue = 0;
};

} // namespace ponglab
