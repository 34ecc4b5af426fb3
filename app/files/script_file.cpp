#include "app/files/script_file.h"

#include "app/base/text_formatting.h"
#include "app/files/file_io.h"

#include <QFileInfo>

namespace ponglab {

namespace {

/// The maximum size of an encoded script file. `script::maxScriptBytes` is the limit after decoding.
constexpr qint64 maxScriptFileBytes = bytesPerMegabyte;

QString normalizeLineEndings(const std::string& text)
{
    return convertToQString(text).replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace

ParseResult<DecodedText> decodeScriptFile(QByteArrayView bytes)
{
    DecodedText decoded = decodeText(bytes);
    decoded.text = normalizeLineEndings(decoded.text).toStdString();
    if (decoded.text.size() > script::maxScriptBytes)
        return std::unexpected(InputError(
            makeMessage("found {size} bytes, but a script can have at most {limit} kB",
                        {{"size", decoded.text.size()}, {"limit", script::maxScriptBytes / 1024}})));
    return decoded;
}

DecodedText loadScriptFile(const QString& path)
{
    const QByteArray bytes = readFile(path, maxScriptFileBytes);
    return runWithErrorContext(makeFileLocation(QFileInfo(path).fileName().toStdString()),
                               [&] { return getValueOrThrow(decodeScriptFile(bytes)); });
}

QByteArray serializeScript(const std::string& text, const QString& path)
{
    QByteArray oldBytes =
        catchInputError([&] { return readFile(path, maxScriptFileBytes); }).value_or(QByteArray());
    const DecodedText oldContents = decodeText(oldBytes);
    if (normalizeLineEndings(oldContents.text).toStdString() == text)
        return oldBytes;
    const char* lineEnd = oldContents.text.contains("\r\n") ? "\r\n"
                          : oldContents.text.contains('\r') ? "\r"
                                                            : "\n";
    return encodeTextWithReferenceEncoding(oldBytes,
                                           normalizeLineEndings(text).replace('\n', lineEnd).toStdString());
}

script::Script loadExampleScript(std::string_view name)
{
    return translateMarkedText(loadScriptFile(":/scripts/" + convertToQString(name) + ".lua").text);
}

std::string getDraftOrScriptText(const AnySettings& settings)
{
    const Assignments assignments = settings.serializeSettings();
    for (const char* key : {"right.draft", "right.script"}) {
        if (const Assignment* assignment = findAssignment(assignments, key);
            assignment && !assignment->value.empty())
            return assignment->value;
    }
    return {};
}

Assignments getRightSideScriptAssignments(const AnySettings& settings)
{
    Assignments assignments = settings.serializeSettings();
    std::erase_if(assignments, [](const Assignment& assignment) {
        return assignment.key != "right.script" && assignment.key != "right.draft";
    });
    return assignments;
}

Preset replacePresetScript(Preset preset, const Preset& sourcePreset)
{
    if (preset.game == sourcePreset.game)
        setPresetSettings(preset, resolveSettings(preset).copyWithAssignments(
                                      getRightSideScriptAssignments(resolveSettings(sourcePreset))));
    return preset;
}

} // namespace ponglab
