#include "app/ui/court/court_item.h"

#include "app/games/comparison_scene.h"
#include "app/games/frame_composer.h"
#include "app/render/derivation.h"
#include "app/ui/base/property_assignment.h"

namespace ponglab {

void CourtItem::componentComplete()
{
    SceneItem::componentComplete();
    connect(&m_renderOptions->getPlayhead(), &Playhead::frameChanged, this, &QQuickItem::polish);
    connect(m_renderOptions, &RenderOptionsModel::optionsChanged, this, &QQuickItem::polish);
    connect(this, &CourtItem::showsDragHandlesChanged, this, &QQuickItem::polish);
}

Scene CourtItem::buildScene()
{
    const AnyFrame& frame = m_renderOptions->getPlayhead().getFrame();
    RenderOptions options = m_renderOptions->makeSizedOptions(size(), getZoom());
    // After tick 0 of a lesson step, the drag handles are drawn only while `highlightsHandles` is true.
    if (m_renderOptions->hasCourt())
        pong::setCourtOption(
            options, &pong::CourtRenderOptions::showsHandles,
            m_showsDragHandles && m_shotSetup->canDrag() &&
                (frame.getTick() == 0 || m_renderOptions->getPlayhead().getDocument().getStepNumber() == 0) &&
                !m_questionController->isGuessOpen());
    setDescription(m_playback->isPlaying() ? translateToQString("Playing.")
                                           : buildAccessibleDescription(frame, options));
    return ponglab::composeFrameScene(frame, options);
}

Camera CourtItem::computeCamera() const
{
    const pong::Frame* frame = m_renderOptions->getPlayhead().findPongFrame();
    if (!frame)
        return {};
    RunViewport viewport{boundingRect(), m_renderOptions->makeSizedOptions(size(), getZoom())};
    if (viewport.options.comparisonFrame)
        viewport = computeBaselineViewport(viewport.area, viewport.options);
    return computeCourtLayout(*frame, viewport.options, viewport.area).camera;
}

void CourtItem::handlePointerMove(QPointF pixel)
{
    const Camera camera = computeCamera();
    // Round the argument of `setPointerY()` to 0.1 court units, because further decimal places are pointer
    // jitter and would be written to lesson files.
    m_playback->getInputController().setPointerY(std::round(10 * camera.mapPixelToWorld(pixel).y) / 10);
    m_shotSetup->updateDrag(pixel);
    setOverHandle(m_shotSetup->updateHoverState(pixel, camera));
}

void CourtItem::handlePointerPress(QPointF pixel)
{
    if (m_questionController->isGuessOpen() && m_questionController->isAnswerHidden())
        m_questionController->getAnswerController()->toggleGuess(computeCamera().mapPixelToWorld(pixel).y);
    else if (!m_shotSetup->beginDrag(pixel, computeCamera()))
        m_playback->getInputController().handleClick();
}

void CourtItem::handlePointerRelease()
{
    m_shotSetup->endDrag();
}

void CourtItem::setDescription(const QString& description)
{
    if (assignIfChanged(m_description, description))
        emit descriptionChanged();
}

void CourtItem::setOverHandle(bool isOver)
{
    if (assignIfChanged(m_isOverHandle, isOver))
        emit isOverHandleChanged();
}

} // namespace ponglab
