#pragma once

#include "app/export/worksheet.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

/// Exposes `AnswerKeyMode` to QML. The enumerators are repeated because moc does not process `app/export`.
namespace ponglab::qml_answer_key_mode {
Q_NAMESPACE
QML_NAMED_ELEMENT(AnswerKeyMode)

enum class Value {
    Appended = int(AnswerKeyMode::Appended),
    Omitted = int(AnswerKeyMode::Omitted),
    KeyOnly = int(AnswerKeyMode::KeyOnly),
};
Q_ENUM_NS(Value)

} // namespace ponglab::qml_answer_key_mode

namespace ponglab {

[[nodiscard]] constexpr AnswerKeyMode convertToAnswerKeyMode(qml_answer_key_mode::Value value)
{
    return static_cast<AnswerKeyMode>(value);
}

} // namespace ponglab
