#include "app/files/encoding.h"

#include "app/base/text_formatting.h"

#include <QStringDecoder>

namespace ponglab {

DecodedText decodeText(QByteArrayView bytes)
{
    QStringDecoder decoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8),
                           QStringDecoder::Flag::Stateless);
    const QString text = decoder(bytes);
    const qsizetype invalidIndex =
        text.indexOf(decoder.hasError() ? QChar::ReplacementCharacter : QChar::Null);
    return {text.toStdString(),
            invalidIndex < 0 ? 0 : static_cast<int>(QStringView(text).first(invalidIndex).count(u'\n')) + 1};
}

QByteArray encodeTextWithReferenceEncoding(QByteArrayView referenceBytes, std::string_view text)
{
    const auto bomEncoding = QStringEncoder::encodingForData(referenceBytes);
    return bomEncoding ? QStringEncoder(*bomEncoding, QStringEncoder::Flag::WriteBom)(convertToQString(text))
                       : QByteArrayView(text).toByteArray();
}

} // namespace ponglab
