#include "app/files/recovery_file.h"

#include "app/base/text_formatting.h"
#include "app/files/answer_sheet_format.h"
#include "app/files/file_io.h"
#include "app/files/preset_file.h"
#include "app/files/replay.h"

#include <QBuffer>
#include <QCborArray>
#include <QCborMap>
#include <QDataStream>

namespace ponglab {
namespace {

/// `maxRecoveryBytes` exceeds `maxReplayBytes` because the CBOR header contains a second copy of the preset.
constexpr qint64 maxRecoveryBytes = maxReplayBytes + 2 * maxPresetBytes;

QCborArray encodeAssignments(const Assignments& assignments)
{
    QCborArray array;
    for (const Assignment& assignment : assignments)
        array.append(QCborArray{convertToQString(assignment.key), convertToQString(assignment.value)});
    return array;
}

Assignments decodeAssignments(const QCborValue& list)
{
    Assignments assignments;
    for (const QCborValue pair : list.toArray())
        assignments.push_back({pair[0].toString().toStdString(), pair[1].toString().toStdString()});
    return assignments;
}

/// Returns the timing in `value`, or resolves the current step of `document` if `value` is undefined.
StepTiming decodeStepTiming(const QCborValue& value, const Document& document)
{
    if (!value.isArray())
        return document.getCurrentStep()
                   ? resolveStepTiming(*document.getCurrentStep(), resolveSettings(document.preset))
                   : StepTiming{};
    StepTiming timing{static_cast<Tick>(std::clamp<qint64>(value[0].toInteger(), 0, maxTick))};
    if (const double stopTime = value[1].toDouble(); timing.startTick <= stopTime && stopTime <= maxTick)
        timing.stopTime = stopTime;
    return timing;
}

/// Returns pointers to the `text` and then the `notes` of each step in `preset.lesson`.
std::vector<std::string*> collectStepTexts(Preset& preset)
{
    std::vector<std::string*> texts;
    for (LessonStep& step : preset.lesson)
        texts.insert(texts.end(), {&step.text, &step.notes});
    return texts;
}

/// Clears each step text or note of `preset` that exceeds `maxTextLength`. Returns the cleared strings, keyed
/// by their index in `collectStepTexts()`.
QCborMap extractOversizedTexts(Preset& preset)
{
    QCborMap longTexts;
    for (qint64 textIndex = 0; std::string* text : collectStepTexts(preset)) {
        if (isTextTooLong(convertToQString(*text)))
            longTexts[textIndex] = convertToQString(std::exchange(*text, {}));
        ++textIndex;
    }
    return longTexts;
}

QCborMap buildRecoveryHeader(const LoadedDocument& loadedDocument, const std::vector<Recording>& recordings)
{
    const Document& document = loadedDocument.document;
    const SavedState& savedState = loadedDocument.savedState;
    const RecoveryMetadata metadata = computeRecoveryMetadata(loadedDocument);
    QCborArray recordingMetadata;
    for (const Recording& recording : recordings)
        recordingMetadata.append(
            QCborArray{recording.resumeTick, recording.lastScriptedTick, recording.isFromReplay});
    const StepSession session = document.session.value_or(StepSession{});

    return {{"title", metadata.title},
            {"written", QDateTime::currentMSecsSinceEpoch()},
            {"hasUnsavedWork", metadata.hasUnsavedWork},
            {"hasMatch", metadata.hasUnsavedMatch},
            {"hasAnswers", metadata.hasAnswers},
            {"answers", encodeAnswerSheet(document)},
            {"path", savedState.path},
            {"name", savedState.name},
            {"fingerprint", savedState.fingerprint},
            {"step", document.session ? document.session->stepNumber : -1},
            {"tryOut", encodeAssignments(session.overrides)},
            {"lent", encodeAssignments(session.transientOverrides)},
            {"stage", loadedDocument.initialStageIndex},
            {"timing", QCborArray{session.timing.startTick, session.timing.stopTime.value_or(-1)}},
            {"recordings", recordingMetadata}};
}

/// Returns true if the input of `recording` after `lastScriptedTick` contains a key press, a click, or at
/// least `minPointerMoveCount` pointer moves. Fewer moves can result from the pointer accidentally crossing
/// the court.
bool hasDeliberateInput(const Recording& recording)
{
    constexpr int minPointerMoveCount = 2 * ticksPerSecond;
    const auto inputs = recording.timeline.getControls().getSubrange(recording.lastScriptedTick + 1, maxTick);
    const auto isKeyOrClick = [](const auto& input) {
        return input.value != Controls{.pointerY = input.value.pointerY};
    };
    return std::ranges::any_of(inputs, isKeyOrClick) || std::ranges::distance(inputs) >= minPointerMoveCount;
}

/// Returns the CBOR header of `file`, and leaves `file` positioned at the start of the replay. Throws
/// `InputError` if the header is not a CBOR map.
QCborValue readRecoveryHeader(QIODevice& file)
{
    QByteArray bytes;
    QDataStream stream(&file);
    stream >> bytes;
    QCborValue header = QCborValue::fromCbor(bytes);
    if (!header.isMap())
        throw InputError(
            makeMessage("the unsaved work cannot be recovered: the header of the recovery file is corrupt"));
    return header;
}

/// Returns a `SavedState` with the path, name and fingerprint in `header`. Its `preset`, `recordings` and
/// `firstInvalidLine` are reloaded with `openDocument()`, and keep their default values if that call throws
/// `InputError`.
SavedState restoreSavedState(const QCborValue& header)
{
    SavedState savedState{header["path"].toString(), header["name"].toString(),
                          header["fingerprint"].toByteArray()};
    const QString source = savedState.path.isEmpty() ? savedState.name : savedState.path;
    if (const auto diskState = catchInputError([&] { return openDocument(source).savedState; })) {
        savedState.preset = diskState->preset;
        savedState.recordings = diskState->recordings;
        savedState.firstInvalidLine = diskState->firstInvalidLine;
    }
    return savedState;
}

} // namespace

RecoveryMetadata computeRecoveryMetadata(const LoadedDocument& loadedDocument)
{
    const Document& document = loadedDocument.document;
    const SavedState& savedState = loadedDocument.savedState;
    const bool hasUnsavedWork = savedState.hasUnsavedWork(document);
    const bool hasChangedReplay =
        !hasUnsavedWork && savedState.isReplay() && savedState.hasUnsavedChanges(document);
    const bool hasPlayedMatch = savedState.hasUnsavedMatch(document) &&
                                std::ranges::any_of(document.collectRecordings(), hasDeliberateInput);
    return {.title = convertToQString(document.preset.title),
            .hasUnsavedWork = hasUnsavedWork,
            .hasUnsavedMatch = hasChangedReplay || hasPlayedMatch,
            .hasAnswers = !document.answers.isEmpty()};
}

void writeRecoveryFile(QIODevice& file, const LoadedDocument& loadedDocument)
{
    const Document& document = loadedDocument.document;
    std::vector recordings = {document.mainRecording};
    if (document.session)
        recordings.push_back(document.session->recording);
    for (const SharedValue<Recording>& archivedRecording : document.archivedRecordings) {
        if (archivedRecording->hasUserData())
            recordings.push_back(*archivedRecording);
    }
    Preset preset = document.preset;
    QCborMap header = buildRecoveryHeader(loadedDocument, recordings);
    header.insert(QString("longTexts"), extractOversizedTexts(preset));
    header.insert(QString("preset"), serializePreset(preset, loadedDocument.savedState.path));

    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << header.toCborValue().toCbor();
    writeAllBytes(file, bytes);
    writeAllBytes(file, serializeReplay({preset, recordings}));
}

RecoveryMetadata readRecoveryMetadata(const QString& path)
{
    const QCborValue header = readRecoveryHeader(*openFileForReading(path, maxRecoveryBytes));
    return {path,
            header["title"].toString(),
            QDateTime::fromMSecsSinceEpoch(header["written"].toInteger()),
            header["hasUnsavedWork"].toBool(),
            header["hasMatch"].toBool(),
            header["hasAnswers"].toBool()};
}

LoadedDocument readRecoveryFile(const QString& path)
{
    const std::unique_ptr<QIODevice> file = openFileForReading(path, maxRecoveryBytes);
    const QCborValue header = readRecoveryHeader(*file);
    QBuffer replayBuffer;
    replayBuffer.setData(file->readAll());
    replayBuffer.open(QIODevice::ReadOnly);

    std::vector<Recording> recordings = getValueOrThrow(readReplay(replayBuffer)).recordings;
    for (qint64 index = 0; Recording& recording : recordings) {
        const QCborValue recordingMetadata = header["recordings"][index++];
        recording.resumeTick = static_cast<Tick>(
            std::clamp<qint64>(recordingMetadata[0].toInteger(), 0, recording.timeline.getEndTick()));
        recording.lastScriptedTick = static_cast<Tick>(recordingMetadata[1].toInteger());
        recording.isFromReplay = recordingMetadata[2].toBool();
    }

    SavedState savedState = restoreSavedState(header);
    Document document = createDocument(
        getValueOrThrow(readPreset(header["preset"].toByteArray(), savedState.path)), recordings);
    // The student view opens a preset through `makeStudentCopy()`, so the notes missing from
    // `document.preset` must not count as an unsaved change.
    if (savedState.path.isEmpty() && !hasNotes(document.preset))
        savedState.preset = makeStudentCopy(savedState.preset);
    if (savedState.isScript() && !savedState.preset.title.empty())
        std::tie(document.preset.title, document.preset.summary) =
            std::tie(savedState.preset.title, savedState.preset.summary);
    if (const qint64 step = header["step"].toInteger();
        step >= 0 && step <= std::ssize(document.preset.lesson) && !document.archivedRecordings.empty()) {
        document.session = {static_cast<int>(step), decodeAssignments(header["tryOut"]),
                            *document.archivedRecordings.front(), decodeAssignments(header["lent"])};
        document.archivedRecordings.erase(document.archivedRecordings.begin());
        document.session->timing = decodeStepTiming(header["timing"], document);
    }
    document.answers = decodeAnswerSheet(header["answers"]);
    for (qint64 textIndex = 0; std::string* text : collectStepTexts(document.preset)) {
        if (const QCborValue longText = header["longTexts"][textIndex++]; longText.isString())
            *text = longText.toString().toStdString();
    }
    // If the file has changed since, its preset is not the one that was saved. Treating it as such would hide
    // the conflict.
    if (findFileFormat(savedState.path) == FileFormat::Preset && !savedState.preset.title.empty() &&
        readFileFingerprint(savedState.path) != savedState.fingerprint)
        savedState.preset = header["hasUnsavedWork"].toBool() ? Preset{} : document.preset;
    return {.document = document,
            .savedState = savedState,
            .initialStageIndex =
                static_cast<int>(std::clamp<qint64>(header["stage"].toInteger(), 0, maxLessonSteps))};
}

} // namespace ponglab
