#pragma once

#include "core/experiment/script_trial.h"

// `Tournament` is a round-robin tournament between scripts. `simulatePairing()` can be called in any order
// and on any thread.

namespace ponglab::pong {

inline constexpr std::size_t maxTournamentEntries = 200;
inline constexpr int maxMatchesPerPairing = 10'000;
inline constexpr int defaultMatchesPerPairing = 20;

struct TournamentEntry {
    std::string name;
    script::Script script{};

    /// If `error` is set, `makePairings()` excludes the entry. The message states the reason.
    std::optional<Message> error{};
};

struct WinLossRecord {
    int winCount = 0;
    int lossCount = 0;
    int unfinishedCount = 0;
    std::int64_t tickCount = 0;

    /// `error` is the first script error that forfeited a match, if any. `computeStandings()` initializes it
    /// with `TournamentEntry::error`.
    std::optional<Message> error{};

    bool operator==(const WinLossRecord&) const = default;
    WinLossRecord& operator+=(const WinLossRecord& other);

    [[nodiscard]] int getMatchCount() const { return winCount + lossCount + unfinishedCount; }
    [[nodiscard]] std::optional<Estimate> estimateWinRate() const
    {
        return estimateProportion(winCount, getMatchCount());
    }
};

using Pairing = std::pair<std::size_t, std::size_t>;

struct PairingResult {
    Pairing pairing;

    /// `records.first` is the record of `pairing.first`, and `records.second` is the record of
    /// `pairing.second`.
    std::pair<WinLossRecord, WinLossRecord> records{};
};

struct TournamentStanding {
    std::size_t entryIndex = 0;

    /// `rank` is 1-based. Entries with equal ranking scores in `computeStandings()` share a rank.
    int rank = 1;
    WinLossRecord record{};
};

class Tournament {
public:
    Tournament() = default;

    /// Creates a tournament between `entries` with `matchesPerPairing` matches per pairing. Both paddles use
    /// `baseSettings.right`; the director and the start placement are disabled. Sets `error` in each entry
    /// that has none and fails `runScriptSmokeTest()`.
    Tournament(std::vector<TournamentEntry> entries, const Settings& baseSettings, int matchesPerPairing);

    [[nodiscard]] const std::vector<TournamentEntry>& getEntries() const { return m_entries; }
    [[nodiscard]] int getMatchesPerPairing() const { return m_matchesPerPairing; }
    [[nodiscard]] std::vector<Pairing> makePairings() const;

    /// Returns the settings of match `matchIndex` of `pairing`. The seed is derived from `matchIndex` / 2 and
    /// not from `pairing`, so matches 2n and 2n + 1 use the same seed with the sides swapped.
    [[nodiscard]] Settings makeMatchSettings(Pairing pairing, int matchIndex) const;

    [[nodiscard]] PairingResult simulatePairing(Pairing pairing,
                                                const CancellationCallback& checkCancellation) const;

    /// Stores `result.records` in `m_records`. Concurrent calls are thread-safe for different elements of
    /// `makePairings()`.
    void recordResult(const PairingResult& result);

    [[nodiscard]] const WinLossRecord& getRecord(std::size_t entryIndex, std::size_t opponentIndex) const;

    /// Returns one `TournamentStanding` per entry, sorted by descending win rate. Entries with a
    /// `TournamentEntry::error` are last.
    [[nodiscard]] std::vector<TournamentStanding> computeStandings() const;

private:
    std::vector<TournamentEntry> m_entries;
    Settings m_baseSettings;
    int m_matchesPerPairing = 0;

    /// `m_records` is a row-major matrix with one row per entry and one column per opponent.
    std::vector<WinLossRecord> m_records;
};

} // namespace ponglab::pong
