#pragma once

#include "app/render/palette.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

/// Exposes the screen values of `ColorScheme` to QML. The enumerators are repeated because moc does not
/// process `app/render`.
namespace ponglab::qml_color_scheme {
Q_NAMESPACE
QML_NAMED_ELEMENT(ColorScheme)

enum class Value {
    Light = int(ColorScheme::Light),
    Dark = int(ColorScheme::Dark),
};
Q_ENUM_NS(Value)

} // namespace ponglab::qml_color_scheme

namespace ponglab {

[[nodiscard]] constexpr ColorScheme convertToColorScheme(qml_color_scheme::Value value)
{
    return static_cast<ColorScheme>(value);
}

} // namespace ponglab
