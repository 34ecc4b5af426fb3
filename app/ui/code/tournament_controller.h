#pragma once

#include "app/tournament/standings_renderer.h"
#include "app/ui/files/file_controller.h"

#include <QMutex>
#include <QTimer>

namespace ponglab {

class TournamentController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    Q_PROPERTY(ponglab::JobQueue* jobs READ getJobs CONSTANT)
    Q_PROPERTY(int matchesPerPairing MEMBER m_matchesPerPairing NOTIFY optionsChanged)

    /// If `usesCurrentCourt` is true, matches use the current frame's settings instead of
    /// `pong::makeTournamentSettings()`.
    Q_PROPERTY(bool usesCurrentCourt MEMBER m_usesCurrentCourt NOTIFY optionsChanged)

    Q_PROPERTY(bool hasStandings READ hasStandings NOTIFY tournamentChanged)
    Q_PROPERTY(bool isFinished READ isFinished NOTIFY tournamentChanged)
    Q_PROPERTY(bool canPlayFinalMatch READ canPlayFinalMatch NOTIFY tournamentChanged)

    /// `summary` contains the entry count and the match count, or the message of the `InputError` that
    /// prevented the tournament from starting.
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY tournamentChanged)

public:
    TournamentController(FileController& fileController, PlaybackController& playback,
                         const Playhead& playhead, Notifier& notifier, JobQueue& exportJobs);

    [[nodiscard]] JobQueue* getJobs() { return &m_jobs; }
    [[nodiscard]] const pong::Tournament& getTournament() const { return m_tournament; }
    [[nodiscard]] const std::vector<pong::TournamentStanding>& getStandings() const { return m_standings; }
    [[nodiscard]] bool hasStandings() const { return !m_standings.empty(); }
    [[nodiscard]] bool isFinished() const { return hasStandings() && m_remainingPairingCount == 0; }
    [[nodiscard]] bool canPlayFinalMatch() const
    {
        return isFinished() && m_standings[1].record.getMatchCount() > 0;
    }

    Q_INVOKABLE void promptForScriptDirectory();

    /// Returns true if `urls` contains a directory or more than one Lua file.
    Q_INVOKABLE static bool isEntryBatch(const QList<QUrl>& urls);
    /// A batch replaces all entries. Any other script is added, and replaces an entry with its name.
    Q_INVOKABLE void addOrReplaceEntries(const QList<QUrl>& urls);

    /// Reads the current contents of the chosen files, and restarts the tournament.
    Q_INVOKABLE void reloadScripts();

    /// Formats the `WinLossRecord` of the entry at `cell.row` against the entry at `cell.column`, or against
    /// all entries for a diagonal `cell`. If the entry at `cell.row` has an `error`, formats that error
    /// instead. Throws `std::out_of_range` if `cell` is outside `m_standings`.
    [[nodiscard]] QString describeCell(StandingsCell cell) const;

    /// Opens the next match of the pairing at `cell`, wrapping around after the last match. Does nothing if
    /// `cell.row` equals `cell.column`.
    void openNextMatch(StandingsCell cell);

    /// Opens a match between the first two entries of `m_standings`, with a seed that the tournament did not
    /// use. Does nothing unless `canPlayFinalMatch()` is true.
    Q_INVOKABLE void playFinalMatch();
    Q_INVOKABLE void saveStandings();

signals:
    void optionsChanged();
    void tournamentChanged();
    void matchOpened(bool isFinal);

private:
    /// Worker threads append to `results` while holding `mutex`. `drainResultQueue()` empties `results` on
    /// the GUI thread.
    struct ResultQueue {
        QMutex mutex;
        std::vector<pong::PairingResult> results;
    };

    /// `requestId` is the result of `FileController::openLoadedDocument()`.
    struct MatchRequest {
        int requestId = 0;
        pong::Pairing pairing;
        bool isFinal = false;
    };

    /// Loads the scripts and starts the matches. Does nothing if no path has been chosen.
    void startTournament();
    void startMatches(const pong::Tournament& tournament, const QString& omissionsText);
    void drainResultQueue();
    [[nodiscard]] pong::Pairing getCellPairing(StandingsCell cell) const;
    void openMatch(pong::Pairing pairing, int matchIndex);
    void handleDocumentOpened(int requestId);

    FileController& m_fileController;
    PlaybackController& m_playback;
    const Playhead& m_playhead;
    JobQueue& m_exportJobs;
    JobQueue m_jobs;

    QStringList m_paths;
    QStringList m_replacementPaths;
    int m_matchesPerPairing = pong::defaultMatchesPerPairing;
    bool m_usesCurrentCourt = false;

    pong::Tournament m_tournament;
    std::vector<pong::TournamentStanding> m_standings;
    std::size_t m_remainingPairingCount = 0;
    std::map<pong::Pairing, int> m_viewCountByPairing;
    MatchRequest m_lastMatchRequest;
    QString m_summary;

    std::shared_ptr<ResultQueue> m_resultQueue = std::make_shared<ResultQueue>();
    QTimer m_refreshTimer;
};

} // namespace ponglab
