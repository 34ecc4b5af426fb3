#pragma once

#include <QColor>

#include <array>

namespace ponglab {

/// A semantic color, which `getColor()` resolves for a `ColorScheme`.
enum class ColorRole {
    Page,
    Court,
    Rule,
    Muted,
    Text,
    Prediction,
    Landing,
    Aim,
    Guess,
    Danger,
    Heat,
    Highlight
};
inline constexpr int colorRoleCount = 12;

enum class ColorScheme { Light, Dark, Print };

[[nodiscard]] QColor getColor(ColorRole colorRole, ColorScheme scheme);

enum class MarkerSymbol { Diamond, Ring, Triangle, Square, Dot, Cross };

/// Pairs `colorRole` with `symbol`, so that markers are distinguishable without color.
struct MarkerStyle {
    ColorRole colorRole = ColorRole::Text;
    MarkerSymbol symbol = MarkerSymbol::Dot;

    bool operator==(const MarkerStyle&) const = default;
};

inline constexpr MarkerStyle predictionMarkerStyle{ColorRole::Prediction, MarkerSymbol::Diamond};
inline constexpr MarkerStyle landingMarkerStyle{ColorRole::Landing, MarkerSymbol::Ring};
inline constexpr MarkerStyle aimMarkerStyle{ColorRole::Aim, MarkerSymbol::Triangle};
inline constexpr MarkerStyle guessMarkerStyle{ColorRole::Guess, MarkerSymbol::Square};
inline constexpr MarkerStyle missMarkerStyle{ColorRole::Danger, MarkerSymbol::Cross};

inline constexpr MarkerStyle baselineMarkerStyle = predictionMarkerStyle;
inline constexpr MarkerStyle variantMarkerStyle = aimMarkerStyle;

/// Returns one of six marker styles, selected by `index` modulo 6. `index` may be negative.
[[nodiscard]] MarkerStyle getIndexedMarkerStyle(int index);

[[nodiscard]] QString getSymbolGlyph(MarkerSymbol symbol);

} // namespace ponglab
