#pragma once

#include "app/ui/base/job_queue.h"
#include "app/ui/base/preferences.h"
#include "app/ui/playback/playback_controller.h"

namespace ponglab {

/// Lets a human player control the game of a `step_kind::Volunteer` step. If `hasLevels` is true, tunes the
/// opponent to the selected `DifficultyLevel`.
class VolunteerController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    Q_PROPERTY(bool hasLevels READ hasLevels NOTIFY levelChanged)
    Q_PROPERTY(QStringList levelLabels READ getLevelLabels CONSTANT)
    /// `levelIndex` is an index into `levelLabels`, or -1 if no tuning job is running and the current
    /// settings differ from `m_measuredSettings`.
    Q_PROPERTY(int levelIndex READ getLevelIndex NOTIFY levelChanged)
    Q_PROPERTY(QStringList skillLabels READ getSkillLabels CONSTANT)
    Q_PROPERTY(int skillIndex READ getSkillIndex NOTIFY levelChanged)
    Q_PROPERTY(QString levelReport READ getLevelReport NOTIFY levelChanged)

public:
    VolunteerController(Playhead& playhead, PlaybackController& playback, Preferences& preferences,
                        Notifier& notifier);

    /// Restarts the current step with a human player, then calls `selectLevel()` if `hasLevels()` is true.
    void startVolunteerStep();

    [[nodiscard]] bool hasLevels() const;
    [[nodiscard]] static QStringList getLevelLabels();
    [[nodiscard]] int getLevelIndex() const;
    [[nodiscard]] static QStringList getSkillLabels();
    [[nodiscard]] int getSkillIndex() const;
    [[nodiscard]] QString getLevelReport() const;
    [[nodiscard]] bool isTuningOpponent() const { return m_jobs.isRunning(); }

    /// Tunes the opponent to the level at `levelIndex` in a background job, then restarts the match.
    /// `levelIndex` must be a valid index into `levelLabels`.
    Q_INVOKABLE void selectLevel(int levelIndex);
    /// Stores `skillIndex` in `Preferences::volunteerSkill`, then calls `selectLevel()` for `m_level`.
    Q_INVOKABLE void selectSkill(int skillIndex);

signals:
    void levelChanged();

private:
    [[nodiscard]] std::optional<DifficultyLevel> findStepLevel() const;
    [[nodiscard]] Assignments makeHumanPlayerAssignments() const;
    void restartWithTransientOverrides(const Assignments& assignments);

    Playhead& m_playhead;
    PlaybackController& m_playback;
    Preferences& m_preferences;
    Notifier& m_notifier;
    DifficultyLevel m_level = DifficultyLevel::Medium;
    std::optional<AnySettings> m_measuredSettings;
    QString m_levelReport;
    JobQueue m_jobs;
};

} // namespace ponglab
