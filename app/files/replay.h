#pragma once

#include "core/document/document.h"

#include <QIODevice>

// docs/reference/files.md specifies the binary format that `readReplay()` and `serializeReplay()` implement.

namespace ponglab {

inline constexpr int replayFormatVersion = 3;
inline constexpr qint64 maxReplayBytes = qint64{1024} * 1024 * 1024;
inline constexpr qint64 checksumSize = 16;

/// What the window displayed when a replay was saved.
struct ReplayView {
    NameSet overlays{};
    double speed = 1;

    /// `chartName` is set if a chart was visible. An empty name is the game's first chart.
    std::optional<std::string> chartName{};

    bool operator==(const ReplayView&) const = default;
};

struct Replay {
    Preset preset;
    /// `readReplay()` requires at least one element in `recordings`. `createDocument()` uses the first
    /// element as `mainRecording`.
    std::vector<Recording> recordings;
    std::optional<ReplayView> view{};

    bool operator==(const Replay&) const = default;
};

/// Reads a `Replay` from `file`, which must be seekable. Returns an error if `file` has an invalid signature,
/// checksum or field, or a format version above `replayFormatVersion`.
[[nodiscard]] ParseResult<Replay> readReplay(QIODevice& file);

/// Returns the file contents for `replay`. Throws `InputError` if they would exceed `maxReplayBytes`, or if
/// `serializePreset()` rejects `replay.preset`.
[[nodiscard]] QByteArray serializeReplay(const Replay& replay);

} // namespace ponglab
