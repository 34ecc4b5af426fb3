#include "app/ui/code/tournament_controller.h"

#include "app/files/file_io.h"
#include "app/files/tournament_entries.h"
#include "app/jobs/experiments.h"
#include "app/platform/storage.h"
#include "app/ui/base/file_dialogs.h"
#include "core/script/runtime_diagnostics.h"

#include <QFileInfo>
#include <ranges>

namespace ponglab {

TournamentController::TournamentController(FileController& fileController, PlaybackController& playback,
                                           const Playhead& playhead, Notifier& notifier, JobQueue& exportJobs)
    : m_fileController(fileController), m_playback(playback), m_playhead(playhead), m_exportJobs(exportJobs),
      m_jobs(notifier)
{
    m_refreshTimer.setInterval(100);
    connect(&m_refreshTimer, &QTimer::timeout, this, &TournamentController::drainResultQueue);
    connect(&m_jobs, &JobQueue::runningStateChanged, this, [this] {
        m_jobs.isRunning() ? m_refreshTimer.start() : m_refreshTimer.stop();
        drainResultQueue();
    });
    connect(this, &TournamentController::optionsChanged, this, &TournamentController::startTournament);
    connect(&fileController, &FileController::loadedDocumentOpened, this,
            &TournamentController::handleDocumentOpened);
}

void TournamentController::promptForScriptDirectory()
{
    showOpenDirectoryDialog(translateToQString("The folder with the class's scripts"),
                            [this](const QString& path) {
                                m_paths = QStringList{path};
                                m_replacementPaths.clear();
                                startTournament();
                            });
}

bool TournamentController::isEntryBatch(const QList<QUrl>& urls)
{
    const auto isScriptUrl = [](const QUrl& url) { return getFileSuffix(url.toLocalFile()) == "lua"; };
    return std::ranges::count_if(urls, isScriptUrl) > 1 ||
           std::ranges::any_of(urls, [](const QUrl& url) { return QFileInfo(url.toLocalFile()).isDir(); });
}

void TournamentController::addOrReplaceEntries(const QList<QUrl>& urls)
{
    const bool isBatch = isEntryBatch(urls);
    if (isBatch) {
        m_paths.clear();
        m_replacementPaths.clear();
    }
    for (const QUrl& url : urls)
        (isBatch ? m_paths : m_replacementPaths) << url.toLocalFile();
    startTournament();
}

void TournamentController::reloadScripts()
{
    platform::refreshUploads(m_paths + m_replacementPaths, [this] { startTournament(); });
}

void TournamentController::startTournament()
{
    if (m_paths.isEmpty() && m_replacementPaths.isEmpty())
        return;
    const pong::Frame* frame = m_playhead.findPongFrame();
    const pong::Settings courtSettings =
        m_usesCurrentCourt && frame ? frame->settings : pong::makeTournamentSettings();
    const auto convertPaths = [](const QStringList& paths) {
        return paths | std::views::transform([](const QString& path) {
                   return QFileInfo(path).filesystemFilePath();
               }) |
               std::ranges::to<std::vector>();
    };
    m_jobs.replaceJobs(
        translateToQString("Trying each script"),
        [this, paths = convertPaths(m_paths), replacementPaths = convertPaths(m_replacementPaths),
         courtSettings, matchesPerPairing = m_matchesPerPairing](JobContext&) -> Continuation {
            try {
                const LoadedTournamentEntries loadedEntries = loadTournamentEntries(paths, replacementPaths);
                return
                    [this,
                     tournament = pong::Tournament(loadedEntries.entries, courtSettings, matchesPerPairing),
                     omissionsText = loadedEntries.describeOmittedFiles()] {
                        startMatches(tournament, omissionsText);
                    };
            } catch (const InputError& error) {
                return [this, error] {
                    m_summary = platform::removeInternalDirectories(translateToQString(
                        "No tournament: {reason}.", {{"reason", describeException(error)}}));
                    emit tournamentChanged();
                };
            }
        });
}

void TournamentController::startMatches(const pong::Tournament& tournament, const QString& omissionsText)
{
    m_tournament = tournament;
    m_standings = tournament.computeStandings();
    m_remainingPairingCount = tournament.makePairings().size();
    m_viewCountByPairing.clear();
    m_resultQueue = std::make_shared<ResultQueue>();
    m_summary = translateToQString(
        "{entries} entries, {matches} matches. A cell holds its row's wins against its column. Click one to "
        "watch.",
        {{"entries", tournament.getEntries().size()},
         {"matches", m_remainingPairingCount * tournament.getMatchesPerPairing()}});
    if (const auto invalidEntryCount =
            std::ssize(m_standings) - std::ranges::count(tournament.getEntries(), std::optional<Message>(),
                                                         &pong::TournamentEntry::error);
        invalidEntryCount > 0)
        m_summary +=
            ' ' + translatePluralToQString("One cannot play, and is listed last.",
                                           "{count} cannot play, and are listed last.", invalidEntryCount);
    m_summary = (m_summary + ' ' + omissionsText).trimmed();
    emit tournamentChanged();

    m_jobs.addJob(translateToQString("Playing"),
                  [tournament, resultQueue = m_resultQueue](JobContext& job) -> Continuation {
                      runTournament(tournament, getLogicalCoreCount(), job,
                                    [&](const pong::PairingResult& result) {
                                        const QMutexLocker locker(&resultQueue->mutex);
                                        resultQueue->results.push_back(result);
                                    });
                      return [] {};
                  });
}

void TournamentController::drainResultQueue()
{
    QMutexLocker locker(&m_resultQueue->mutex);
    const std::vector<pong::PairingResult> results = std::exchange(m_resultQueue->results, {});
    locker.unlock();
    if (results.empty())
        return;

    for (const pong::PairingResult& result : results)
        m_tournament.recordResult(result);
    m_remainingPairingCount -= results.size();
    m_standings = m_tournament.computeStandings();
    if (canPlayFinalMatch() && m_standings.size() > 2 && m_standings[2].rank <= 2)
        m_summary +=
            ' ' + translateToQString("There is a tie for the final, so the first two in the table play it.");
    emit tournamentChanged();
}

pong::Pairing TournamentController::getCellPairing(StandingsCell cell) const
{
    return std::minmax(m_standings.at(cell.row).entryIndex, m_standings.at(cell.column).entryIndex);
}

QString TournamentController::describeCell(StandingsCell cell) const
{
    const pong::TournamentStanding& standing = m_standings.at(cell.row);
    const std::size_t rivalIndex = m_standings.at(cell.column).entryIndex;
    const pong::WinLossRecord record =
        cell.row == cell.column ? standing.record : m_tournament.getRecord(standing.entryIndex, rivalIndex);
    const FormatArguments arguments = {
        {"name", m_tournament.getEntries()[standing.entryIndex].name},
        {"rival", m_tournament.getEntries()[rivalIndex].name},
        {"wins", record.winCount},
        {"losses", record.lossCount},
        {"unfinished", record.unfinishedCount},
        {"diagnostic", record.error.value_or(Message{}).formatTranslatedText()}};
    if (m_tournament.getEntries()[standing.entryIndex].error)
        return platform::removeInternalDirectories(
            translateToQString("{name} cannot play: {diagnostic}", arguments));

    QStringList sentences{
        cell.row == cell.column
            ? translateToQString("{name}: won {wins}, lost {losses}.", arguments)
            : translateToQString("{name} against {rival}: won {wins}, lost {losses}.", arguments)};
    if (record.unfinishedCount > 0)
        sentences << translateToQString("{unfinished} did not end within an hour.", arguments);
    if (const auto warning =
            script::findScriptWarning(*m_tournament.getEntries()[standing.entryIndex].script);
        warning && cell.row == cell.column)
        sentences << translateToQString(
            "Warning at {diagnostic}",
            {{"diagnostic", script::formatDiagnostic(*warning).formatTranslatedText()}});
    if (record.error)
        sentences << translateToQString("The script forfeited after an error at {diagnostic}", arguments);
    return sentences.join(' ');
}

void TournamentController::openNextMatch(StandingsCell cell)
{
    if (cell.row == cell.column)
        return;
    openMatch(getCellPairing(cell),
              m_viewCountByPairing[getCellPairing(cell)] % m_tournament.getMatchesPerPairing());
}

void TournamentController::playFinalMatch()
{
    if (canPlayFinalMatch())
        openMatch(getCellPairing({0, 1}), m_tournament.getMatchesPerPairing() + 1);
}

void TournamentController::openMatch(pong::Pairing pairing, int matchIndex)
{
    const bool isFinal = matchIndex >= m_tournament.getMatchesPerPairing();
    const pong::Settings settings = m_tournament.makeMatchSettings(pairing, matchIndex);
    const FormatArguments nameArguments = {{"left", *settings.left.name}, {"right", *settings.right.name}};
    Preset preset{.title = isFinal ? translateText("The final: {left} against {right}", nameArguments)
                                   : translateText("{left} against {right}", nameArguments),
                  .overlays = {"trail"},
                  .speed = 0.5};
    if (!isFinal) {
        preset.summary =
            translateText("Match {number} of {count}. F7 goes back to the table.",
                          {{"number", matchIndex + 1}, {"count", m_tournament.getMatchesPerPairing()}});
        preset.overlays.insert({"miss", "prediction", "path", "landing"});
    }
    setPresetSettings(preset, settings);

    // Set `isFromReplay`, so that playback stops when the match ends with its last point or a script error.
    Recording recording{.timeline = AnyTimeline(AnyInputs{settings}), .isFromReplay = true};
    if (!m_playhead.getDocument().getNotifier().runAndReportErrors([&] {
            recording.timeline.extendToTick(
                simulateScriptedMatch(settings, maxSearchTicks, [](const pong::Match&) {
                    return true;
                }).world.tick);
        }))
        return;

    const int requestId = m_fileController.openLoadedDocument(
        {createDocument(preset, {recording}), {.name = "match", .preset = preset}});
    m_lastMatchRequest = {requestId, pairing, isFinal};
}

void TournamentController::handleDocumentOpened(int requestId)
{
    if (requestId != m_lastMatchRequest.requestId)
        return;
    if (m_lastMatchRequest.isFinal)
        m_playhead.getDocument().getPresentationModel().setDerivationVisible(false);
    else
        ++m_viewCountByPairing[m_lastMatchRequest.pairing];
    m_playback.startPlayback();
    emit matchOpened(m_lastMatchRequest.isFinal);
}

void TournamentController::saveStandings()
{
    showSaveFileDialog(
        translateToQString("Save the table"), "tournament", {{translateToQString("Table"), "csv"}},
        [this, csv = formatStandingsCsv(m_tournament)](const QString& path) {
            // Prefix `csv` with a byte order mark, so that spreadsheet applications decode it as UTF-8.
            m_exportJobs.addSaveJob(path, FileFormat::Csv, [csv](QIODevice& file, JobContext&) {
                writeAllBytes(file, "\ufeff" + csv);
            });
        });
}

} // namespace ponglab
