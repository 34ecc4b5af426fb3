#include "app/ui/lesson/volunteer_controller.h"

#include "app/games/input_mappings.h"
#include "app/jobs/experiments.h"
#include "core/base/text.h"
#include "core/experiment/levels.h"

namespace ponglab {

VolunteerController::VolunteerController(Playhead& playhead, PlaybackController& playback,
                                         Preferences& preferences, Notifier& notifier)
    : m_playhead(playhead), m_playback(playback), m_preferences(preferences), m_notifier(notifier),
      m_jobs(notifier)
{
    // `recordingChanged()` invalidates any tuning job in `m_jobs`.
    connect(&playhead, &Playhead::recordingChanged, this, [this] {
        m_jobs.cancelAllJobs();
        emit levelChanged();
    });
    connect(&m_jobs, &JobQueue::runningStateChanged, this, &VolunteerController::levelChanged);
}

std::optional<DifficultyLevel> VolunteerController::findStepLevel() const
{
    return m_playhead.getDocument().getPresentationModel().getPresentation().volunteerLevel;
}

void VolunteerController::startVolunteerStep()
{
    restartWithTransientOverrides(makeHumanPlayerAssignments());
    if (const std::optional<DifficultyLevel> level = findStepLevel(); level && hasLevels())
        selectLevel(static_cast<int>(*level));
}

Assignments VolunteerController::makeHumanPlayerAssignments() const
{
    return visitInputMapping(m_playhead.getDocument().getState().getPersistentSettings(),
                             [](const auto& mapping, const auto& settings) {
                                 return mapping.getHumanPlayerAssignments(settings);
                             });
}

void VolunteerController::restartWithTransientOverrides(const Assignments& assignments)
{
    m_playhead.getDocument().applyAction(action::ApplyTransientOverrides{assignments});
    if (visitInputMapping(m_playhead.getSettings(),
                          [](const auto& mapping, const auto&) { return mapping.waitsForServe; }))
        m_playback.startPlayback();
}

bool VolunteerController::hasLevels() const
{
    // Levels do not apply if `hasDirector()` is true, because the director controls the difficulty.
    return findStepLevel() && !m_playhead.getSettings().hasDirector();
}

QStringList VolunteerController::getLevelLabels()
{
    QStringList labels;
    for (const LevelDescriptor& level : levelDescriptors)
        labels << translateMarkedToQString(level.label);
    return labels;
}

int VolunteerController::getLevelIndex() const
{
    return isTuningOpponent() || m_measuredSettings == m_playhead.getSettings() ? static_cast<int>(m_level)
                                                                                : -1;
}

QStringList VolunteerController::getSkillLabels()
{
    QStringList labels;
    for (const PlayerSkill& skill : playerSkills)
        labels << translateMarkedToQString(skill.label);
    return labels;
}

int VolunteerController::getSkillIndex() const
{
    return std::clamp(m_preferences.volunteerSkill, 0, static_cast<int>(playerSkills.size()) - 1);
}

QString VolunteerController::getLevelReport() const
{
    return isTuningOpponent() ? translateToQString("Measuring…") : getLevelIndex() < 0 ? "" : m_levelReport;
}

void VolunteerController::selectSkill(int skillIndex)
{
    m_preferences.setVolunteerSkill(skillIndex);
    selectLevel(static_cast<int>(m_level));
}

void VolunteerController::selectLevel(int levelIndex)
{
    m_level = DifficultyLevel(levelIndex);
    m_notifier.runAndReportErrors([&] {
        const TuningRequest request =
            makeLevelTuneRequest(m_level, playerSkills[getSkillIndex()], m_playhead.getSettings());
        m_jobs.replaceJobs({}, [this, request](JobContext& job) -> Continuation {
            return [this, key = request.parameter->key,
                    result = runTuner(request, getWorkerThreadCount(), job)] {
                restartWithTransientOverrides(mergeAssignments(
                    makeHumanPlayerAssignments(), Assignments{{key, serializeNumber(result.value)}}));
                m_measuredSettings = m_playhead.getSettings();
                m_levelReport =
                    translateToQString("Bias {bias}: the computer won {percent}% of {matches} matches.",
                                       {{"bias", formatNumber(result.value, 3)},
                                        {"percent", formatNumber(100 * result.validationWinRate.value, 0)},
                                        {"matches", result.validationMatchCount}});
                emit levelChanged();
            };
        });
    });
    emit levelChanged();
}

} // namespace ponglab
