#pragma once

#include "app/render/palette.h"

#include <array>
#include <vector>

namespace ponglab {

/// A fixed palette of every `ColorRole` and its blends, mainly with `ColorRole::Court` and `ColorRole::Page`.
/// A fixed palette avoids a quantization pass and dithering.
class GifPalette {
public:
    static constexpr int maxColorCount = 256;
    static constexpr std::uint8_t transparentIndex = 0;

    explicit GifPalette(ColorScheme scheme);

    [[nodiscard]] const std::vector<QRgb>& getColors() const { return m_colors; }

    /// Sorts `m_colors` by descending `useCounts`, which is indexed by the palette index before the sort. The
    /// entry at `transparentIndex` keeps its index.
    void sortColorsByUseCount(const std::array<int, maxColorCount>& useCounts);

    /// Returns the index of the palette color nearest to `color`. `m_cache` is updated without locking, so
    /// each thread needs its own `GifPalette`.
    [[nodiscard]] std::uint8_t getColorIndex(QRgb color)
    {
        CacheEntry& entry = m_cache[color * 2654435761U >> (32 - cacheIndexBits)];
        if (entry.color != color)
            entry = {color, findNearestColorIndex(color)};
        return entry.index;
    }

private:
    struct CacheEntry {
        QRgb color = 0;
        std::uint8_t index = 0;
    };
    static constexpr int cacheIndexBits = 14;

    [[nodiscard]] std::uint8_t findNearestColorIndex(QRgb color) const;

    std::vector<QRgb> m_colors;
    std::vector<CacheEntry> m_cache;
};

} // namespace ponglab
