#include "app/files/link.h"

#include "app/base/text_formatting.h"
#include "app/files/encoding.h"
#include "app/files/preset_file.h"
#include "core/base/text.h"
#include "core/document/actions.h"

#include <QUrlQuery>
#include <QtEndian>

namespace ponglab {

namespace {

constexpr auto base64Options = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;
constexpr quint32 maxLinkedPresetBytes = 500'000;
constexpr std::string_view studentViewName = "student";

void validatePresetSize(qint64 byteCount)
{
    if (byteCount > maxLinkedPresetBytes)
        throw InputError(makeMessage(
            "this link's preset has {size} kB, but the limit is {limit} kB; share the preset as a file",
            {{"size", (byteCount + 999) / 1000}, {"limit", maxLinkedPresetBytes / 1000}}));
}

Preset decompressPreset(const QString& text)
{
    // `compressedBytes` is `qCompress()` output, which starts with the uncompressed size as a big-endian
    // 32-bit integer.
    const QByteArray compressedBytes = QByteArray::fromBase64(text.toLatin1(), base64Options);
    const quint32 declaredSize =
        compressedBytes.size() > 4 ? qFromBigEndian<quint32>(compressedBytes.constData()) : 0;
    // zlib cannot exceed `maxCompressionRatio`, so a `declaredSize` that implies a higher ratio indicates a
    // corrupt link.
    constexpr qint64 maxCompressionRatio = 1032;
    const bool isSizePlausible =
        declaredSize > 0 && declaredSize <= maxCompressionRatio * compressedBytes.size();
    if (isSizePlausible)
        validatePresetSize(declaredSize);
    const QByteArray toml = isSizePlausible ? qUncompress(compressedBytes) : QByteArray();
    if (toml.isEmpty() || toml.size() != qsizetype(declaredSize))
        throw InputError(makeMessage(
            "this link's preset data is corrupt; the link may have been truncated when it was copied"));

    Preset preset =
        runWithErrorContext(makeMessage("the link"), [&] { return getValueOrThrow(readPreset(toml, {})); });
    if (preset.title.empty())
        preset.title = translateText("the link");
    return preset;
}

LoadedDocument parseLinkOrThrow(const QString& url)
{
    if (url.size() > maxLinkLength)
        throw InputError(makeMessage("this link has {count} characters, but the limit is {limit}",
                                     {{"count", url.size()}, {"limit", maxLinkLength}}));
    const QUrlQuery query(url.section('#', 1));

    // The `lesson` field is passed to `getBuiltInPreset()` instead of `openDocument()`, so that a link cannot
    // open a local file.
    const bool hasEmbeddedPreset = query.hasQueryItem("preset");
    if (!hasEmbeddedPreset && !query.hasQueryItem("lesson"))
        throw InputError(makeMessage("this link has no \"lesson\" or \"preset\" field"));
    const BuiltInPreset linkedPreset =
        hasEmbeddedPreset ? BuiltInPreset{"link", decompressPreset(query.queryItemValue("preset"))}
                          : getBuiltInPreset(query.queryItemValue("lesson"));

    LoadedDocument loadedDocument{
        createDocument(linkedPreset.preset),
        {.name = linkedPreset.presetId, .preset = linkedPreset.preset, .link = url}};
    loadedDocument.isStudentView = query.hasQueryItem("view");
    if (*loadedDocument.isStudentView) {
        runWithErrorContext(std::string_view("view"), [&] {
            return parseChoice(query.queryItemValue("view").toStdString(), std::array{studentViewName});
        });
        convertToStudentCopy(loadedDocument);
    }
    if (query.hasQueryItem("step")) {
        loadedDocument.initialStep = runWithErrorContext("step", [&] {
            return parseInteger(query.queryItemValue("step").toStdString(),
                                {0, double(linkedPreset.preset.lesson.size())});
        });
    }
    return loadedDocument;
}

} // namespace

bool isLink(const QString& name)
{
    return name.startsWith("https://") || name.startsWith("http://");
}

QString buildLink(const LoadedDocument& loadedDocument, const QString& pageUrl, bool includeNotes)
{
    const Document document = reduceDocument(loadedDocument.document, action::CommitOverrides{}, 0);
    const auto makeLinkedCopy = [&](const Preset& preset) {
        return includeNotes ? preset : makeStudentCopy(preset);
    };
    const Preset preset = makeLinkedCopy(document.preset);
    const auto builtIn = std::ranges::find(getBuiltInPresets(), preset, [&](const BuiltInPreset& candidate) {
        return makeLinkedCopy(candidate.preset);
    });
    const QByteArray toml = builtIn == getBuiltInPresets().end()
                                ? QByteArray::fromStdString(decodeText(serializePreset(preset, {})).text)
                                : QByteArray();
    validatePresetSize(toml.size());

    QUrlQuery query;
    if (document.getStepNumber() > 0)
        query.addQueryItem("step", QString::number(document.getStepNumber()));
    if (toml.isEmpty())
        query.addQueryItem("lesson", builtIn->presetId);
    else
        query.addQueryItem("preset", qCompress(toml, 9).toBase64(base64Options));
    if (!includeNotes)
        query.addQueryItem("view", convertToQString(studentViewName));

    const QString link = pageUrl + '#' + query.toString();
    if (link.size() > maxLinkLength)
        throw InputError(makeMessage("The link would have {count} characters, but the limit is {limit}. Save "
                                     "the preset, and share the file.",
                                     {{"count", link.size()}, {"limit", maxLinkLength}}));
    return link;
}

ParseResult<LoadedDocument> parseLink(const QString& url)
{
    return catchInputError([&] { return parseLinkOrThrow(url); });
}

} // namespace ponglab
