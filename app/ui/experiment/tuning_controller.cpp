#include "app/ui/experiment/tuning_controller.h"

#include "app/base/parameter_formatting.h"
#include "app/jobs/experiments.h"
#include "core/base/text.h"

namespace ponglab {

TuningController::TuningController(const Playhead& playhead, SettingsEditorModel& settingsEditor,
                                   const WinRateEstimator& winRateEstimator, Notifier& notifier)
    : m_playhead(playhead), m_settingsEditor(settingsEditor), m_winRateEstimator(winRateEstimator),
      m_notifier(notifier), m_jobs(notifier)
{
    // Cancel `m_jobs` on `settingsChanged()`, because the running search uses the previous settings.
    connect(&playhead, &Playhead::settingsChanged, &m_jobs, &JobQueue::cancelAllJobs);
    connect(&playhead.getDocument(), &DocumentController::documentChanged, this,
            &TuningController::parameterKeysChanged);
}

QStringList TuningController::getParameterKeys() const
{
    QStringList keys;
    for (const Parameter& parameter : m_playhead.getSettings().getParameters()) {
        if (parameter.getSection() == "right" && !parameter.isChoice())
            keys << convertToQString(parameter.key);
    }
    return keys;
}

void TuningController::startTuning(const QString& key, int targetPercent)
{
    m_notifier.runAndReportErrors([&] {
        const AnySettings& settings = m_winRateEstimator.getSimulatedSettings();
        const Parameter& parameter = m_playhead.getSettings().getParameter(key.toStdString());
        const Interval range = settings.computeConflictFreeRange(parameter);
        const TuningRequest request = parseTuneRequest(
            settings, parameter.key + '=' + serializeNumber(range.min) + ':' + serializeNumber(range.max),
            targetPercent / 100.0);

        m_jobs.replaceJobs(
            translateToQString("Tuning “{setting}”", {{"setting", formatParameterTitle(parameter)}}),
            [this, request](JobContext& job) -> Continuation {
                return [this, request, result = runTuner(request, getWorkerThreadCount(), job)] {
                    if (result.isTargetReached)
                        m_settingsEditor.applyAssignments(
                            {{request.parameter->key, serializeNumber(result.value)}});
                    emit m_notifier.notificationPosted(
                        convertToQString(describeTuningResult(request, result).formatTranslatedText()),
                        !result.isTargetReached);
                };
            });
    });
}

} // namespace ponglab
