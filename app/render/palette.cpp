#include "app/render/palette.h"

#include <utility>

namespace ponglab {

QColor getColor(ColorRole colorRole, ColorScheme scheme)
{
    // clang-format off
    constexpr std::array<std::array<QRgb, 3>, colorRoleCount> colors = {{
        // The columns are `ColorScheme::Light`, `ColorScheme::Dark` and `ColorScheme::Print`.
        {0xeef1f6, 0x171c26, 0xffffff}, // `ColorRole::Page`
        {0xffffff, 0x0b0f16, 0xffffff}, // `ColorRole::Court`
        {0xb9c2d0, 0x3d4759, 0xa0a0a0}, // `ColorRole::Rule`
        {0x566175, 0x9ba7bb, 0x444444}, // `ColorRole::Muted`
        {0x172033, 0xeef2f8, 0x000000}, // `ColorRole::Text`
        {0x0b5fc4, 0x62b0ff, 0x000000}, // `ColorRole::Prediction`
        {0x0f7440, 0x56d98e, 0x000000}, // `ColorRole::Landing`
        {0xab4d00, 0xffab45, 0x000000}, // `ColorRole::Aim`
        {0x8a35b8, 0xd99bff, 0x000000}, // `ColorRole::Guess`
        {0xc3202f, 0xff7b84, 0x000000}, // `ColorRole::Danger`
        {0x00737a, 0x2fd3d0, 0x666666}, // `ColorRole::Heat`
        {0xffd21f, 0xffe066, 0xcccccc}, // `ColorRole::Highlight`
    }};
    // clang-format on
    return {colors[std::to_underlying(colorRole)][std::to_underlying(scheme)]};
}

MarkerStyle getIndexedMarkerStyle(int index)
{
    constexpr std::array markerStyles = {predictionMarkerStyle,
                                         aimMarkerStyle,
                                         MarkerStyle{ColorRole::Guess, MarkerSymbol::Dot},
                                         MarkerStyle{ColorRole::Danger, MarkerSymbol::Square},
                                         landingMarkerStyle,
                                         MarkerStyle{ColorRole::Text, MarkerSymbol::Cross}};
    return markerStyles[(index % std::ssize(markerStyles) + markerStyles.size()) % markerStyles.size()];
}

QString getSymbolGlyph(MarkerSymbol symbol)
{
    return QString("◆○▲■●×")[std::to_underlying(symbol)];
}

} // namespace ponglab
