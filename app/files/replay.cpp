#include "app/files/replay.h"

#include "app/files/encoding.h"
#include "app/files/file_io.h"
#include "app/files/preset_file.h"
#include "app/games/game_renderers.h"
#include "app/games/replay_codecs.h"

#include <QCryptographicHash>
#include <QStringList>
#include <QtEndian>
#include <ranges>

namespace ponglab {
namespace {

constexpr QByteArrayView signature = "PONGLAB\n";

/// `checksumAlgorithm` only needs to detect accidental corruption, so MD5 is sufficient.
constexpr auto checksumAlgorithm = QCryptographicHash::Md5;

/// The settings changes and bookmarks of a `Recording`. Settings are stored as `Assignments`, so that
/// `copyWithAssignments()` validates them on load.
struct RecordingMetadata {
    struct SettingsChange {
        bool appliesPlacement = false;
        Assignments assignments;
    };

    /// The entry of `changes` at tick 0 is the difference from the preset's settings. Each later entry is the
    /// difference from the preceding settings.
    TimeSeries<SettingsChange> changes;
    TimeSeries<std::string> bookmarks;
};

void serializeAssignments(auto& archive, const char* field, auto& assignments)
{
    archive.serializeList(field, assignments, [&](auto& assignment) {
        archive.serializeString("assignment.key", assignment.key);
        archive.serializeString("assignment.value", assignment.value);
    });
}

// Reads `header` if `archive` is a `ReplayReader`, and writes it if `archive` is a `ReplayWriter`. Reading
// throws `InputError` for invalid data.
void serializeHeaderFields(auto& archive, auto& header)
{
    archive.serializeTimeSeries("changes", header.changes, [&](auto& change) {
        archive.serializeBool("change.applies_placement", change.appliesPlacement);
        serializeAssignments(archive, "change.assignments", change.assignments);
    });
    archive.serializeTimeSeries("bookmarks", header.bookmarks,
                                [&](auto& name) { archive.serializeString("bookmark.name", name); });
}

void serializeLogFields(auto& archive, auto& log, auto serializeDecisionFields)
{
    archive.serializeInteger("length", log.tickCount, 0, maxTick);
    archive.serializeTimeSeries("controls", log.inputs.controls,
                                [&](auto& controls) { serializeControls(archive, controls); });
    serializeDecisionFields(archive, log.decisions);
    archive.serializeTimeSeries("hashes", log.stateHashes,
                                [&](auto& hash) { archive.serializeHash("hash", hash); });
}

/// Reads or writes the playhead and the comparison of `recording`, which were added in format version 3.
void serializePlaybackFields(auto& archive, auto& recording)
{
    archive.serializeInteger("tick", recording.resumeTick, 0, recording.timeline.getEndTick());
    archive.serializeOptionalValue("comparison", recording.comparison, [&](auto& comparison) {
        serializeAssignments(archive, "comparison.overrides", comparison.overrides);
        archive.serializeInteger("comparison.start", comparison.startTick, 0, maxTick);
        archive.serializeOptionalValue("comparison.side", comparison.replayedSide, [&](auto& side) {
            archive.serializeInteger("comparison.side", side, 0, 1);
        });
        archive.serializeInteger("comparison.layout", comparison.layout, 0,
                                 int{comparisonLayoutNames.size()} - 1);
    });
}

void writeView(ReplayWriter& writer, const ReplayView& view)
{
    // Emscripten's standard library lacks `views::join_with`.
    const auto overlayNames =
        view.overlays | std::views::transform(QString::fromStdString) | std::ranges::to<QStringList>();
    writer.serializeString("view.overlays", overlayNames.join(',').toStdString());
    writer.serializeDouble("view.speed", view.speed);
    writer.serializeOptionalValue("view.chart", view.chartName, [&](const std::string& name) {
        writer.serializeString("view.chart", name);
    });
}

void readView(ReplayReader& reader, ReplayView& view)
{
    std::string overlayList;
    reader.serializeString("view.overlays", overlayList);
    view.overlays = parseOverlays(overlayList);
    reader.serializeDouble("view.speed", view.speed, playbackSpeedRange);
    reader.serializeOptionalValue("view.chart", view.chartName,
                                  [&](std::string& name) { reader.serializeString("view.chart", name); });
}

void writeRecording(ReplayWriter& writer, Recording recording, const AnySettings& presetSettings)
{
    // After an edit, `recording.timeline` may contain controls for ticks that have not been resimulated yet.
    recording.timeline.extendToTick(recording.timeline.getLastInputTick());

    const AnyInputs inputs = recording.timeline.getInputs();
    RecordingMetadata header;
    header.changes.putValue(0, {false, diffSettings(presetSettings, inputs.settings)});
    for (const AnySettings* previousSettings = &inputs.settings; const auto& [tick, edit] : inputs.edits) {
        header.changes.putValue(tick,
                                {edit.appliesPlacement, diffSettings(*previousSettings, edit.settings)});
        previousSettings = &edit.settings;
    }
    for (const Bookmark& bookmark : recording.bookmarks)
        header.bookmarks.putValue(bookmark.tick, bookmark.name);

    serializeHeaderFields(writer, header);
    recording.timeline.visitTimeline([&]<class G>(const Timeline<G>& typedTimeline) {
        serializeLogFields(writer, typedTimeline.getLog(), getReplayCodec(G{}).writeDecisions);
    });
    recording.resumeTick = std::min(recording.resumeTick, recording.timeline.getEndTick());
    serializePlaybackFields(writer, std::as_const(recording));
}

Recording readRecording(ReplayReader& reader, const AnySettings& presetSettings)
{
    RecordingMetadata header;
    serializeHeaderFields(reader, header);
    AnyInputs inputs{presetSettings};
    for (const auto& [tick, change] : header.changes) {
        const AnySettings settings =
            runWithErrorContext(makeMessage("replay settings at tick {tick}", {{"tick", tick}}), [&] {
                return inputs.getLastSettings().copyWithAssignments(change.assignments);
            });
        if (tick == 0)
            inputs.settings = settings;
        else
            inputs.edits.putValue(tick, {settings, change.appliesPlacement});
    }

    Recording recording{.isFromReplay = true};
    presetSettings.visitSettings([&]<class Settings>(const Settings&) {
        using G = typename Settings::Game;
        ReplayLog<G> log{convertToGameInputs<G>(inputs)};
        serializeLogFields(reader, log, getReplayCodec(G{}).readDecisions);
        recording.timeline = Timeline<G>(std::move(log));
    });
    for (const auto& [tick, name] : header.bookmarks.getSubrange(0, recording.timeline.getEndTick()))
        recording.bookmarks.push_back({tick, name});

    if (reader.getFormatVersion() >= 3)
        serializePlaybackFields(reader, recording);
    if (std::optional<Comparison>& comparison = recording.comparison) {
        runWithErrorContext(makeMessage("replay comparison"),
                            [&] { validateComparison(*comparison, inputs); });
        comparison->overrides = normalizeVariantOverrides(inputs.settings, comparison->overrides);
    }
    return recording;
}

/// Returns the format version of `file`, and leaves `file` positioned after the version field. Throws
/// `InputError` if the signature or checksum is invalid, or the version exceeds `replayFormatVersion`.
int validateFileAndReadVersion(QIODevice& file)
{
    constexpr qint64 blockSize = qint64{64} * 1024;
    const QByteArray header = file.read(signature.size() + 4);
    if (!signature.startsWith(header.left(signature.size())))
        throw InputError(makeMessage("this is not a Pong Lab replay"));
    const quint32 formatVersion = header.size() == signature.size() + 4
                                      ? qFromLittleEndian<quint32>(header.constData() + signature.size())
                                      : 0;
    if (formatVersion > replayFormatVersion)
        throw InputError(makeMessage("this replay was saved by a newer Pong Lab: found format {found}, "
                                     "expected at most {supported}; update to open it",
                                     {{"found", formatVersion}, {"supported", replayFormatVersion}}));

    QCryptographicHash checksum(checksumAlgorithm);
    checksum.addData(header);
    for (qint64 remainingBytes = file.size() - checksumSize - header.size(); remainingBytes > 0;
         remainingBytes -= blockSize)
        checksum.addData(file.read(std::min(remainingBytes, blockSize)));
    if (file.read(checksumSize) != checksum.result())
        throw InputError(
            makeMessage("replay checksum mismatch: the file was truncated or modified after it was saved"));
    file.seek(header.size());
    return static_cast<int>(formatVersion);
}

Replay parseReplay(QIODevice& file)
{
    const int formatVersion = validateFileAndReadVersion(file);
    QDataStream stream(&file);
    ReplayReader reader(stream, formatVersion);
    std::string toml;
    reader.serializeString("preset", toml);
    Replay replay{runWithErrorContext(makeMessage("replay settings"),
                                      [&] { return getValueOrThrow(readPreset(toml, {})); }),
                  {}};
    const AnySettings settings = resolveSettings(replay.preset);
    int recordingCount = 1;
    // Format version 1 stores a generated preset, so there is no user-written `sourceText` to preserve.
    if (formatVersion == 1)
        replay.preset.sourceText = {};
    else
        reader.serializeInteger("recordings.count", recordingCount, 1, std::numeric_limits<int>::max());
    while (std::ssize(replay.recordings) < recordingCount)
        replay.recordings.push_back(readRecording(reader, settings));
    if (formatVersion >= 3)
        reader.serializeOptionalValue("view", replay.view, [&](ReplayView& view) { readView(reader, view); });
    if (const qint64 checksumOffset = file.size() - checksumSize; file.pos() != checksumOffset)
        throw InputError(makeMessage("invalid replay data at byte {offset}: the recordings end here, "
                                     "expected them to end at byte {expected}",
                                     {{"offset", file.pos()}, {"expected", checksumOffset}}));
    return replay;
}

} // namespace

ParseResult<Replay> readReplay(QIODevice& file)
{
    return catchInputError([&] { return parseReplay(file); });
}

QByteArray serializeReplay(const Replay& replay)
{
    QByteArray bytes = signature.toByteArray();
    QDataStream stream(&bytes, QIODevice::Append);
    ReplayWriter writer(stream);
    writer.writeRawNumber(qint32{replayFormatVersion});
    writer.serializeString("preset", decodeText(serializePreset(replay.preset, {})).text);
    writer.serializeList("recordings", replay.recordings, [&](const Recording& recording) {
        writeRecording(writer, recording, resolveSettings(replay.preset));
    });
    writer.serializeOptionalValue("view", replay.view,
                                  [&](const ReplayView& view) { writeView(writer, view); });
    if (bytes.size() + checksumSize > maxReplayBytes)
        throw InputError(makeMessage(
            "this replay would have {size} bytes, but the limit is {limit} MB",
            {{"size", bytes.size() + checksumSize}, {"limit", maxReplayBytes / bytesPerMegabyte}}));
    bytes += QCryptographicHash::hash(bytes, checksumAlgorithm);
    return bytes;
}

} // namespace ponglab
