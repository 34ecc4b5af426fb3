#include "app/ui/court/render_options_model.h"

namespace ponglab {

RenderOptionsModel::RenderOptionsModel(const Playhead& playhead)
    : m_playhead(playhead), m_presentation(playhead.getDocument().getPresentationModel())
{
    m_unfoldAnimation.setEasingCurve(QEasingCurve::InOutSine);
    connect(&m_unfoldAnimation, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        if (m_unfoldAnimation.state() == QAbstractAnimation::Running)
            setOption(m_unfoldProgress, value.toDouble());
    });
    connect(&m_presentation, &PresentationModel::presentationChanged, this,
            &RenderOptionsModel::syncWithPresentation);
    connect(&playhead, &Playhead::settingsChanged, this,
            [this] { m_overlayModel.updateAvailableOverlays(m_playhead.getSettings()); });
    connect(&m_overlayModel, &OverlayListModel::overlayToggled, &m_presentation,
            &PresentationModel::setOverlayVisible);
    m_overlayModel.updateAvailableOverlays(playhead.getSettings());
}

void RenderOptionsModel::syncWithPresentation()
{
    const RenderOptions& options = m_presentation.getRenderOptions();
    const LessonPosition position = m_presentation.getPresentation().position;
    const double progress = pong::getCourtOptions(options).unfoldProgress;
    const bool hasGuidedSolution = pong::getActiveGuidedSolution(options).has_value();
    const bool isSameStep = std::exchange(m_position, position).stepIndex == position.stepIndex;
    const bool isSameSolution =
        std::exchange(m_hadGuidedSolution, hasGuidedSolution) && hasGuidedSolution && isSameStep;
    const bool hasNewProgress = std::exchange(m_presentedUnfoldProgress, progress) != progress;

    // Between the lines of a guided solution, the court unfolds and folds in an animation. A fold that the
    // user has set lasts while the step displays the unfolded court.
    if (isSameSolution && hasNewProgress)
        animateUnfoldProgress(progress, progress > 0 ? pong::unfoldDurationCentiseconds
                                                     : pong::foldDurationCentiseconds);
    else if (!isSameSolution &&
             (hasNewProgress || !isSameStep || !options.isOverlayVisible(pong::overlay::unfolded)))
        setUnfoldProgress(progress);

    m_overlayModel.setEnabledOverlays(options.overlays);
    emit layoutChanged();
    emit optionsChanged();
}

void RenderOptionsModel::setUnfoldProgress(double progress)
{
    m_unfoldAnimation.stop();
    setOption(m_unfoldProgress, Interval{0, 1}.clampValue(progress));
}

void RenderOptionsModel::animateUnfoldProgress(double targetProgress, int durationCentiseconds)
{
    m_unfoldAnimation.stop();
    if (m_unfoldProgress == targetProgress)
        return;
    m_unfoldAnimation.setDuration(10 * durationCentiseconds);
    m_unfoldAnimation.setStartValue(m_unfoldProgress);
    m_unfoldAnimation.setEndValue(targetProgress);
    m_unfoldAnimation.start();
}

RenderOptions RenderOptionsModel::makeExportOptions(QSizeF size, double scale) const
{
    RenderOptions options = m_presentation.makeFrameOptions();
    options.size = size;
    options.scale = scale;
    if (hasCourt()) {
        pong::setCourtOption(options, &pong::CourtRenderOptions::unfoldProgress, m_unfoldProgress);
        pong::setCourtOption(options, &pong::CourtRenderOptions::recomputesEachTick, m_recomputesEachTick);
    }
    return options;
}

RenderOptions RenderOptionsModel::makeSizedOptions(QSizeF size, double scale) const
{
    RenderOptions options = makeExportOptions(size, scale);
    options.highlightedPart = m_highlightedPart;
    options.showsPrompts = true;
    if (hasCourt()) {
        pong::setCourtOption(options, &pong::CourtRenderOptions::highlightsHandles, m_highlightsHandles);
        pong::setCourtOption(options, &pong::CourtRenderOptions::debugState, m_debugState);
    }
    return options;
}

RenderOptions RenderOptionsModel::getOptions() const
{
    return makeSizedOptions(RenderOptions().size, 1);
}

} // namespace ponglab
