#pragma once

#include "core/experiment/tournament.h"

#include <QStringList>

#include <filesystem>

namespace ponglab {

struct LoadedTournamentEntries {
    /// `entries` is sorted by the base name of each file. `TournamentEntry::error` is set for a script that
    /// could not be loaded.
    std::vector<pong::TournamentEntry> entries;
    /// The names of the subdirectories and non-.lua files that `loadTournamentEntries()` skipped. Hidden
    /// files inside a directory are not listed.
    QStringList omittedNames;

    /// Returns a message that lists `omittedNames`, or an empty string if `omittedNames` is empty.
    [[nodiscard]] QString describeOmittedFiles() const;
};

/// Loads each .lua file in `paths`, and scans each directory in `paths` non-recursively. Throws `InputError`
/// for a missing path, an unreadable directory, or a script count outside [2, `pong::maxTournamentEntries`].
/// A file in `replacementPaths` replaces every earlier script with its name.
/// `paths` does not use `QString`, which cannot represent a non-UTF-8 name.
[[nodiscard]] LoadedTournamentEntries
loadTournamentEntries(std::span<const std::filesystem::path> paths,
                      std::span<const std::filesystem::path> replacementPaths = {});

} // namespace ponglab
