#include "app/ui/base/display_scale.h"

#include <QGuiApplication>
#include <QScreen>

#include <cmath>

namespace ponglab {
namespace {

/// The part of `QT_SCALE_FACTOR` that `applyIntegerScaleFactor()` removed.
double fractionalEnvironmentScale = 1;

} // namespace

void applyIntegerScaleFactor()
{
    QGuiApplication::setHighDpiScaleFactorRoundingPolicy(Qt::HighDpiScaleFactorRoundingPolicy::Floor);
    if (const double scale = qgetenv("QT_SCALE_FACTOR").toDouble(); scale > 1) {
        qputenv("QT_SCALE_FACTOR", QByteArray::number(std::floor(scale)));
        fractionalEnvironmentScale = scale / std::floor(scale);
    }
}

double getFractionalScale(const QScreen& screen)
{
    // Qt multiplies the logical DPI by the factor that it rounded off. A scale below `minScale`, such as an X
    // server's default of 100 DPI, is not a user's choice.
    constexpr double baseDpi = 96;
    constexpr double minScale = 1.1;
    const double scale = fractionalEnvironmentScale * screen.logicalDotsPerInch() / baseDpi;
    return scale < minScale ? 1 : scale;
}

} // namespace ponglab
