#include "app/export/gif_encoder.h"

#include "core/base/error.h"

#include <gif_lib.h>

#include <numeric>
#include <stdexcept>
#include <utility>

namespace ponglab {
namespace {

int appendBytes(GifFileType* gif, const GifByteType* bytes, int count)
{
    static_cast<QByteArray*>(gif->UserData)->append(QByteArrayView(bytes, count));
    return count;
}

void throwOnGiflibFailure(bool hasSucceeded)
{
    if (!hasSucceeded)
        throw OperationError(makeMessage("there is not enough memory to make the GIF"));
}

} // namespace

GifEncoder::GifEncoder(QSize size, const GifPalette& palette)
    : m_gif(EGifOpen(&m_buffer, appendBytes, nullptr))
{
    throwOnGiflibFailure(m_gif != nullptr);
    std::array<GifColorType, GifPalette::maxColorCount> colors{};
    std::ranges::transform(palette.getColors(), colors.begin(), [](QRgb color) {
        return GifColorType{GifByteType(qRed(color)), GifByteType(qGreen(color)), GifByteType(qBlue(color))};
    });
    const ColorMapObject colorMap{GifPalette::maxColorCount, GifBitSize(GifPalette::maxColorCount), false,
                                  colors.data()};
    EGifSetGifVersion(m_gif, true);
    throwOnGiflibFailure(
        EGifPutScreenDesc(m_gif, size.width(), size.height(), 8, GifPalette::transparentIndex, &colorMap));

    constexpr std::array<GifByteType, 3> infiniteLoopBlock = {1, 0, 0};
    EGifPutExtensionLeader(m_gif, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(m_gif, 11, "NETSCAPE2.0");
    EGifPutExtensionBlock(m_gif, infiniteLoopBlock.size(), infiniteLoopBlock.data());
    EGifPutExtensionTrailer(m_gif);
    m_header = std::exchange(m_buffer, {});
}

GifEncoder::~GifEncoder()
{
    EGifCloseFile(m_gif, nullptr);
}

QByteArray GifEncoder::encodeFrameDelay(int centiseconds)
{
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, centiseconds, GifPalette::transparentIndex};
    std::array<GifByteType, 4> bytes{};
    EGifGCBToExtension(&control, bytes.data());
    throwOnGiflibFailure(EGifPutExtension(m_gif, GRAPHICS_EXT_FUNC_CODE, bytes.size(), bytes.data()));
    return std::exchange(m_buffer, {});
}

QByteArray GifEncoder::encodeImage(const QRect& rect, std::span<std::uint8_t> indices)
{
    // `BitsPerPixel` determines the LZW code size, and only needs to cover the highest value in `indices`.
    m_gif->SColorMap->BitsPerPixel =
        GifBitSize(std::reduce(indices.begin(), indices.end(), 0, std::bit_or()) + 1);
    throwOnGiflibFailure(
        EGifPutImageDesc(m_gif, rect.x(), rect.y(), rect.width(), rect.height(), false, nullptr));
    throwOnGiflibFailure(EGifPutLine(m_gif, indices.data(), static_cast<int>(indices.size())));
    return std::exchange(m_buffer, {});
}

} // namespace ponglab
