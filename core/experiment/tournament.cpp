#include "core/experiment/tournament.h"

namespace ponglab::pong {

namespace {

/// Returns the side of `pairing.first`, which alternates with `matchIndex`. The initial side depends on
/// `pairing`, which balances the sides across pairings if the match count is odd.
Side getFirstEntrySide(Pairing pairing, int matchIndex)
{
    return (pairing.first + pairing.second + matchIndex) % 2 == 0 ? Side::Right : Side::Left;
}

} // namespace

WinLossRecord& WinLossRecord::operator+=(const WinLossRecord& other)
{
    winCount += other.winCount;
    lossCount += other.lossCount;
    unfinishedCount += other.unfinishedCount;
    tickCount += other.tickCount;
    if (!error)
        error = other.error;
    return *this;
}

Tournament::Tournament(std::vector<TournamentEntry> entries, const Settings& baseSettings,
                       int matchesPerPairing)
    : m_entries(std::move(entries)), m_baseSettings(baseSettings), m_matchesPerPairing(matchesPerPairing)
{
    m_records.resize(m_entries.size() * m_entries.size());

    m_baseSettings.left = m_baseSettings.right;
    m_baseSettings.director.isEnabled = false;
    m_baseSettings.startPlacement.reset();
    for (TournamentEntry& entry : m_entries) {
        if (!entry.error)
            entry.error = runScriptSmokeTest(entry.script).transform(script::formatDiagnostic);
    }
}

std::vector<Pairing> Tournament::makePairings() const
{
    // `pairings` is ordered by `indexOffset`, so that all rows of the results table fill at a similar rate.
    std::vector<Pairing> pairings;
    for (std::size_t indexOffset = 1; indexOffset < m_entries.size(); ++indexOffset) {
        for (std::size_t firstIndex = 0; firstIndex + indexOffset < m_entries.size(); ++firstIndex) {
            if (!m_entries[firstIndex].error && !m_entries[firstIndex + indexOffset].error)
                pairings.emplace_back(firstIndex, firstIndex + indexOffset);
        }
    }
    return pairings;
}

Settings Tournament::makeMatchSettings(Pairing pairing, int matchIndex) const
{
    Settings settings = m_baseSettings;
    settings.seed = deriveMatchSeed(m_baseSettings.seed, matchIndex / 2);
    const Side side = getFirstEntrySide(pairing, matchIndex);
    for (const auto& [entrySide, entryIndex] :
         {std::pair(side, pairing.first), {getOppositeSide(side), pairing.second}}) {
        settings = copySettingsWithScript(settings, entrySide, m_entries[entryIndex].script);
        settings[entrySide].name = m_entries[entryIndex].name;
    }
    return settings;
}

PairingResult Tournament::simulatePairing(Pairing pairing,
                                          const CancellationCallback& checkCancellation) const
{
    std::pair<WinLossRecord, WinLossRecord> records;
    for (int matchIndex = 0; matchIndex < m_matchesPerPairing; ++matchIndex) {
        const Settings settings = makeMatchSettings(pairing, matchIndex);
        const Match match =
            simulateScriptedMatch(settings, maxMatchTicks, [&, eventCount = 0U](const Match&) mutable {
                if (eventCount++ % 256 == 0)
                    checkCancellation();
                return true;
            });

        for (const Side side : bothSides) {
            WinLossRecord& record =
                side == getFirstEntrySide(pairing, matchIndex) ? records.first : records.second;
            if (match.scriptRuntimes[side].scriptState.hasFailed ||
                match.world.isWinner(getOppositeSide(side)))
                ++record.lossCount;
            else if (match.scriptRuntimes[getOppositeSide(side)].scriptState.hasFailed ||
                     match.world.isWinner(side))
                ++record.winCount;
            else
                ++record.unfinishedCount;

            record.tickCount += match.world.tick;
            if (!record.error)
                record.error = findScriptDiagnostic(match.scriptRuntimes[side], settings[side].script)
                                   .transform(script::formatDiagnostic);
        }
    }
    return {pairing, records};
}

void Tournament::recordResult(const PairingResult& result)
{
    const auto& [pairing, records] = result;
    m_records[pairing.first * m_entries.size() + pairing.second] = records.first;
    m_records[pairing.second * m_entries.size() + pairing.first] = records.second;
}

const WinLossRecord& Tournament::getRecord(std::size_t entryIndex, std::size_t opponentIndex) const
{
    return m_records[entryIndex * m_entries.size() + opponentIndex];
}

std::vector<TournamentStanding> Tournament::computeStandings() const
{
    std::vector<TournamentStanding> standings;
    for (std::size_t entryIndex = 0; entryIndex < m_entries.size(); ++entryIndex) {
        standings.push_back({.entryIndex = entryIndex, .record = {.error = m_entries[entryIndex].error}});
        for (std::size_t opponentIndex = 0; opponentIndex < m_entries.size(); ++opponentIndex)
            standings.back().record += getRecord(entryIndex, opponentIndex);
    }

    const auto getRankingScore = [&](const TournamentStanding& standing) {
        return !m_entries[standing.entryIndex].error
                   ? standing.record.estimateWinRate().value_or(Estimate{}).value
                   : -1;
    };
    std::ranges::stable_sort(standings, std::greater(), getRankingScore);
    for (std::size_t index = 1; index < standings.size(); ++index)
        standings[index].rank = getRankingScore(standings[index]) == getRankingScore(standings[index - 1])
                                    ? standings[index - 1].rank
                                    : static_cast<int>(index) + 1;
    return standings;
}

} // namespace ponglab::pong
