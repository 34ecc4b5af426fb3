#pragma once

#include "app/ui/base/job_queue.h"
#include "app/ui/experiment/win_rate_estimator.h"

namespace ponglab {

/// Runs `runTuner()` in the background, and applies the resulting value only if `isTargetReached` is true.
class TuningController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    Q_PROPERTY(QStringList parameterKeys READ getParameterKeys NOTIFY parameterKeysChanged)
    Q_PROPERTY(ponglab::JobQueue* jobs READ getJobs CONSTANT)

public:
    TuningController(const Playhead& playhead, SettingsEditorModel& settingsEditor,
                     const WinRateEstimator& winRateEstimator, Notifier& notifier);

    [[nodiscard]] QStringList getParameterKeys() const;
    [[nodiscard]] auto* getJobs(this auto& self) { return &self.m_jobs; }

    Q_INVOKABLE void startTuning(const QString& key, int targetPercent);

signals:
    void parameterKeysChanged();

private:
    const Playhead& m_playhead;
    SettingsEditorModel& m_settingsEditor;
    const WinRateEstimator& m_winRateEstimator;
    Notifier& m_notifier;
    JobQueue m_jobs;
};

} // namespace ponglab
