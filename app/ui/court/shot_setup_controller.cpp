#include "app/ui/court/shot_setup_controller.h"

#include "app/ui/base/localized_number.h"
#include "core/base/axis_step.h"
#include "core/pong/match/problem_shots.h"

#include <QLineF>

namespace ponglab {
namespace {

constexpr double grabRadiusPixels = 20;
constexpr double hoverRadiusPixels = 44;

std::array<double*, 6> getFieldPointers(pong::Placement& placement)
{
    return {&placement.ball.position.x,
            &placement.ball.position.y,
            &placement.ball.velocity.x,
            &placement.ball.velocity.y,
            &placement.paddleYs[pong::Side::Left],
            &placement.paddleYs[pong::Side::Right]};
}

} // namespace

ShotSetupController::ShotSetupController(Playhead& playhead, PlaybackController& playback,
                                         RenderOptionsModel& renderOptions, Notifier& notifier)
    : m_playhead(playhead), m_playback(playback), m_renderOptions(renderOptions), m_notifier(notifier)
{
    connect(&playhead, &Playhead::frameChanged, this, [this] {
        if (m_isOpen && m_playback.isPlaying())
            setOpenState(false);
        else if (m_isOpen)
            emit fieldTextsChanged();
    });
}

void ShotSetupController::setOpenState(bool shouldOpen)
{
    m_isOpen = shouldOpen && m_renderOptions.hasCourt();
    m_draggedHandle.reset();
    DocumentController& document = m_playhead.getDocument();
    if (m_isOpen) {
        m_playback.pausePlayback();
        document.getPresentationModel().closeQuestion();
        if (m_playhead.getRecording().comparison)
            document.applyAction(action::SetComparison{});
        if (!findCurrentPlacement() &&
            document.applyAction(action::ChangeSettings{serializePlacement(getPlacementOrDefault()), true}))
            m_autoPlacementRevision = document.getRevision();
    } else if (std::exchange(m_autoPlacementRevision, -1) == document.getRevision() &&
               !m_playback.isPlaying()) {
        document.rollBackAction();
    }
    m_renderOptions.setHandleHighlight(m_isOpen);
    emit openStateChanged();
    emit fieldTextsChanged();
}

std::optional<pong::Placement> ShotSetupController::findCurrentPlacement() const
{
    const pong::Frame* frame = m_playhead.findPongFrame();
    return frame ? computeStartPlacement(*frame) : std::nullopt;
}

pong::Placement ShotSetupController::getPlacementOrDefault() const
{
    const std::optional<pong::Placement> placement = findCurrentPlacement();
    return placement ? *placement : pong::generateProblemShot(getCourtSettings(), 0, 1);
}

QStringList ShotSetupController::getFieldTexts() const
{
    QStringList texts;
    pong::Placement placement = findCurrentPlacement().value_or(pong::Placement{});
    for (const double* number : getFieldPointers(placement))
        texts << formatLocalizedNumber(*number);
    return texts;
}

void ShotSetupController::setFieldText(int index, const QString& text)
{
    if (!m_playhead.findPongFrame())
        return;
    m_notifier.runAndReportErrors([&] {
        pong::Placement placement = getPlacementOrDefault();
        *getFieldPointers(placement).at(index) = parseLocalizedNumber(text, {-1e5, 1e5});
        applyPlacement(placement, false);
    });
}

void ShotSetupController::applyPlacement(const pong::Placement& placement, bool isDragging)
{
    m_playhead.getDocument().changeSettings(serializePlacement(placement), isDragging);
}

bool ShotSetupController::canDrag() const
{
    const PresentationModel& presentation = m_playhead.getDocument().getPresentationModel();
    return !m_playback.isPlaying() && !presentation.isAnswerHidden() && !presentation.hasComparison();
}

std::optional<ShotSetupController::DragHandle>
ShotSetupController::findNearestHandle(QPointF pixel, const Camera& camera, double maxDistance) const
{
    const std::optional<pong::Placement> placement = findCurrentPlacement();
    if (!placement || !canDrag())
        return std::nullopt;
    const std::array<Vec2, 4> handlePositions = computeDragHandlePositions(*placement, getCourtSettings());
    const auto computeDistance = [&](Vec2 position) { return QLineF(camera(position), pixel).length(); };
    const auto nearest = std::ranges::min_element(handlePositions, {}, computeDistance);
    return computeDistance(*nearest) <= maxDistance
               ? std::optional(DragHandle(nearest - handlePositions.begin()))
               : std::nullopt;
}

bool ShotSetupController::updateHoverState(QPointF pixel, const Camera& camera)
{
    m_renderOptions.setHandleHighlight(m_isOpen || m_draggedHandle ||
                                       findNearestHandle(pixel, camera, hoverRadiusPixels));
    return findNearestHandle(pixel, camera, grabRadiusPixels).has_value();
}

bool ShotSetupController::beginDrag(QPointF pixel, const Camera& camera)
{
    m_dragCamera = camera;
    m_draggedHandle = findNearestHandle(pixel, camera, grabRadiusPixels);
    // Call `endDrag()` to start a new undo step. Text edits such as `editTitle()` also set
    // `isDragging`, and would otherwise merge with this drag.
    if (m_draggedHandle)
        m_playhead.getDocument().endDrag();
    return m_draggedHandle.has_value();
}

void ShotSetupController::updateDrag(QPointF pixel)
{
    if (!m_draggedHandle || !m_playhead.findPongFrame())
        return;
    const pong::Settings& settings = getCourtSettings();
    const double step = pong::computeGridStep(settings) / 10;
    const Vec2 pointer = m_dragCamera.mapPixelToWorld(pixel);
    const pong::Placement oldPlacement = getPlacementOrDefault();
    pong::Placement newPlacement = oldPlacement;

    if (m_draggedHandle == DragHandle::Ball) {
        const Interval xRange{pong::getContactX(settings, pong::Side::Left),
                              pong::getContactX(settings, pong::Side::Right)};
        newPlacement.ball.position = {xRange.clampValue(roundToStep(pointer.x, step)),
                                      pong::getBallYRange(settings).clampValue(roundToStep(pointer.y, step))};
    } else if (m_draggedHandle == DragHandle::Arrow) {
        const double velocityStep = computeAxisStep(step / computeVelocityArrowScale(settings) / 2);
        const Vec2 velocity =
            (pointer - newPlacement.ball.position) * (1 / computeVelocityArrowScale(settings));
        newPlacement.ball.velocity = {pong::velocityRange.clampValue(roundToStep(velocity.x, velocityStep)),
                                      pong::velocityRange.clampValue(roundToStep(velocity.y, velocityStep))};
    } else {
        const pong::Side side =
            m_draggedHandle == DragHandle::LeftPaddle ? pong::Side::Left : pong::Side::Right;
        newPlacement.paddleYs[side] =
            pong::getPaddleYRange(settings, side).clampValue(roundToStep(pointer.y, step));
    }
    if (newPlacement != oldPlacement)
        applyPlacement(newPlacement, true);
}

void ShotSetupController::endDrag()
{
    if (std::exchange(m_draggedHandle, std::nullopt))
        m_playhead.getDocument().endDrag();
}

} // namespace ponglab
