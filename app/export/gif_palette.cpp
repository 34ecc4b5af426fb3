#include "app/export/gif_palette.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace ponglab {

GifPalette::GifPalette(ColorScheme scheme) : m_colors(1), m_cache(1 << cacheIndexBits)
{
    const auto addBlend = [&](ColorRole background, ColorRole foreground, double fraction) {
        const QColor backgroundColor = getColor(background, scheme);
        const QColor foregroundColor = getColor(foreground, scheme);
        const auto blendChannel = [&](int from, int to) { return qRound(std::lerp(from, to, fraction)); };
        const QRgb blend = qRgb(blendChannel(backgroundColor.red(), foregroundColor.red()),
                                blendChannel(backgroundColor.green(), foregroundColor.green()),
                                blendChannel(backgroundColor.blue(), foregroundColor.blue()));
        if (!std::ranges::contains(m_colors, blend))
            m_colors.push_back(blend);
    };
    for (int roleIndex = 0; roleIndex < colorRoleCount; ++roleIndex) {
        const auto colorRole = static_cast<ColorRole>(roleIndex);
        for (int eighths = 0; eighths <= 8; ++eighths) {
            addBlend(ColorRole::Court, colorRole, eighths / 8.0);
            if (eighths <= 2 || eighths % 2 == 0)
                addBlend(ColorRole::Page, colorRole, eighths / 8.0);
        }
        // Blends of `other` and `colorRole` occur at the antialiased edges between two foreground colors.
        for (const ColorRole other : {ColorRole::Text, ColorRole::Prediction, ColorRole::Aim})
            addBlend(other, colorRole, 0.5);
    }
    // The heat map (`ColorRole::Heat`) and the court copies (`ColorRole::Muted`) are drawn at low opacities,
    // which need additional blends.
    for (const int sixteenths : {1, 3, 5, 7}) {
        addBlend(ColorRole::Court, ColorRole::Heat, sixteenths / 16.0);
        addBlend(ColorRole::Court, ColorRole::Muted, sixteenths / 16.0);
    }
    addBlend(ColorRole::Page, ColorRole::Muted, 1 / 16.0);
    assert(m_colors.size() <= maxColorCount);
}

void GifPalette::sortColorsByUseCount(const std::array<int, maxColorCount>& useCounts)
{
    const std::vector<QRgb> unsorted = m_colors;
    const auto getUseCount = [&](QRgb color) {
        return useCounts[std::ranges::find(unsorted, color) - unsorted.begin()];
    };
    std::ranges::stable_sort(m_colors.begin() + 1, m_colors.end(), std::greater(), getUseCount);
    std::ranges::fill(m_cache, CacheEntry{});
}

std::uint8_t GifPalette::findNearestColorIndex(QRgb color) const
{
    const auto computeSquaredDistance = [&](QRgb other) {
        const auto computeSquare = [](int difference) { return difference * difference; };
        return computeSquare(qRed(other) - qRed(color)) + computeSquare(qGreen(other) - qGreen(color)) +
               computeSquare(qBlue(other) - qBlue(color));
    };
    std::uint8_t nearestIndex = transparentIndex;
    for (int index = 1, minDistance = std::numeric_limits<int>::max(); index < std::ssize(m_colors);
         ++index) {
        if (const int distance = computeSquaredDistance(m_colors[index]); distance < minDistance) {
            minDistance = distance;
            nearestIndex = index;
        }
    }
    return nearestIndex;
}

} // namespace ponglab
