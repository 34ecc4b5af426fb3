#include "app/ui/lesson/thumbnail_item.h"

#include "app/export/step_animation.h"
#include "app/ui/base/property_assignment.h"

namespace ponglab {
namespace {

Scene buildThumbnail(const Preset& preset, JobContext& job)
{
    constexpr QSizeF size(480, 270);
    constexpr int maxMatchCount = 20;
    StepAnimation animation = buildStepAnimation(preset, 1, size, job, maxMatchCount);
    Clip& clip = animation.clip;
    clip.updateRenderOptions([](RenderOptions& options) {
        options.showsDerivation = false;
        options.scale = 0.9;
    });

    // A step with several stages shows its first one, because the last one reveals the answer.
    if (clip.introFrames.empty() || !clip.options.showsGame)
        return clip.buildFinalScene(animation.timeline);
    return clip.buildSceneAtTime(animation.timeline, 0);
}

} // namespace

void ThumbnailItem::componentComplete()
{
    SceneItem::componentComplete();
    connect(m_document, &DocumentController::documentChanged, this, &ThumbnailItem::updateThumbnail);
    updateThumbnail();
}

void ThumbnailItem::setStepNumber(int stepNumber)
{
    if (!assignIfChanged(m_stepNumber, stepNumber))
        return;
    emit stepChanged();
    if (isComponentComplete())
        updateThumbnail();
}

void ThumbnailItem::updateThumbnail()
{
    const Preset& preset = m_document->getState().preset;
    if (m_stepNumber < 1 || m_stepNumber > std::ssize(preset.lesson))
        return;

    LessonStep step = preset.lesson[m_stepNumber - 1];
    if (assignIfChanged(m_text, convertToQString(std::exchange(step.text, "")).simplified()))
        emit textChanged();
    step.notes.clear();
    const Preset sourcePreset{
        .game = preset.game, .settings = preset.settings, .overlays = preset.overlays, .lesson = {step}};
    if (std::exchange(m_sourcePreset, sourcePreset) == sourcePreset)
        return;

    m_jobs.replaceJobs({}, [this, sourcePreset](JobContext& job) -> Continuation {
        return [this, thumbnail = buildThumbnail(sourcePreset, job)] {
            m_thumbnail = thumbnail;
            polish();
        };
    });
}

} // namespace ponglab
