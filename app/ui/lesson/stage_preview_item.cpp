#include "app/ui/lesson/stage_preview_item.h"

#include "app/export/step_animation.h"
#include "app/ui/document/presentation_model.h"

namespace ponglab {

void StagePreviewItem::componentComplete()
{
    SceneItem::componentComplete();
    connect(&m_document->getPresentationModel(), &PresentationModel::presentationChanged, this,
            &QQuickItem::polish);
}

Scene StagePreviewItem::buildScene()
{
    constexpr QSizeF slideSize(800, 450);
    constexpr int maxMatchCount = 20;
    const Presentation& presentation = m_document->getPresentationModel().getPresentation();
    const Preset& preset = m_document->getState().preset;
    // The stages of a question that the user has opened have no slides.
    const bool isInCurrentStep = presentation.position.stageIndex + 1 < presentation.stageCount;
    const LessonPosition position = isInCurrentStep ? LessonPosition{presentation.position.stepIndex,
                                                                     presentation.position.stageIndex + 1}
                                                    : LessonPosition{presentation.position.stepIndex + 1};
    if (position.stepIndex < 1 || position.stepIndex > std::ssize(preset.lesson) ||
        (isInCurrentStep && m_document->getPresentationModel().getOverrides().questionKind))
        return {slideSize};

    const Preset sourcePreset{.game = preset.game,
                              .settings = preset.settings,
                              .overlays = preset.overlays,
                              .lesson = {preset.lesson[position.stepIndex - 1]}};
    if (std::exchange(m_sourcePreset, sourcePreset) != sourcePreset) {
        m_slides.clear();
        m_jobs.replaceJobs({}, [this, sourcePreset, slideSize](JobContext& job) -> Continuation {
            return [this, slides = buildStillScenes(
                              buildStepAnimation(sourcePreset, 1, slideSize, job, maxMatchCount))] {
                m_slides = slides;
                polish();
            };
        });
    }
    return m_slides.empty() ? Scene{slideSize}
                            : m_slides[std::min<std::size_t>(position.stageIndex, m_slides.size() - 1)];
}

} // namespace ponglab
