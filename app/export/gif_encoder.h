#pragma once

#include "app/export/gif_palette.h"

#include <QByteArray>
#include <QRect>

#include <span>

struct GifFileType;

namespace ponglab {

/// Encodes GIF blocks to memory with giflib. `encodeImage()` does not depend on earlier images, so the output
/// of parallel `GifEncoder` instances can be concatenated.
class GifEncoder {
public:
    GifEncoder(QSize size, const GifPalette& palette);
    ~GifEncoder();
    Q_DISABLE_COPY_MOVE(GifEncoder)

    /// Returns the GIF file header, including the `NETSCAPE2.0` extension block for infinite looping.
    [[nodiscard]] const QByteArray& getHeader() const { return m_header; }
    [[nodiscard]] static QByteArray getTrailer() { return ";"; }

    /// Returns the graphics control block that displays the next image for `centiseconds`. Throws
    /// `OperationError` if giflib fails.
    [[nodiscard]] QByteArray encodeFrameDelay(int centiseconds);

    /// Returns the GIF image block for `rect`. `indices` contains the palette index of each pixel of `rect`,
    /// in row-major order. Throws `OperationError` if giflib fails.
    [[nodiscard]] QByteArray encodeImage(const QRect& rect, std::span<std::uint8_t> indices);

private:
    GifFileType* m_gif = nullptr;
    QByteArray m_buffer;
    QByteArray m_header;
};

} // namespace ponglab
