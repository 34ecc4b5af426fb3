#include "app/ui/experiment/sketch_model.h"

namespace ponglab {

SketchModel::SketchModel(DocumentController& document) : m_document(document)
{
    m_revealAnimation.setStartValue(0.01);
    m_revealAnimation.setEndValue(1.0);
    m_revealAnimation.setDuration(1500);
    connect(&m_revealAnimation, &QVariantAnimation::valueChanged, this, &SketchModel::sketchChanged);
    connect(&document.getPresentationModel(), &PresentationModel::presentationChanged, this,
            [this, wasResultHidden = false]() mutable {
                const bool isRevealed = isOpen() && !isResultHidden();
                if (std::exchange(wasResultHidden, isResultHidden()) && isRevealed)
                    m_revealAnimation.start();
                else if (!isRevealed)
                    m_revealAnimation.stop();
                emit sketchChanged();
            });
}

void SketchModel::setPenLabels(const QStringList& labels)
{
    m_penLabels = labels;
    m_penIndex = 0;
    emit penLabelsChanged();
    emit sketchChanged();
}

void SketchModel::beginStroke(QPointF point)
{
    m_activeStroke = SketchStroke{m_penIndex, {{point.x(), point.y()}}};
}

void SketchModel::extendStroke(QPointF point)
{
    if (!m_activeStroke)
        return;
    m_activeStroke->points.push_back({point.x(), point.y()});
    emit sketchChanged();
}

void SketchModel::endStroke()
{
    const std::vector<SketchStroke> strokes = collectStrokes();
    if (std::exchange(m_activeStroke, std::nullopt) && isOpen())
        m_document.applyAction(action::SetSketch{strokes});
}

void SketchModel::revealResult()
{
    if (canRevealResult())
        m_document.getPresentationModel().goToStage(getPresentation().stageCount - 1);
}

std::vector<SketchStroke> SketchModel::collectStrokes() const
{
    std::vector<SketchStroke> strokes = getPresentation().sketch.value_or(std::vector<SketchStroke>());
    if (m_activeStroke)
        strokes.push_back(*m_activeStroke);
    return strokes;
}

ChartData SketchModel::makeChartWithSketch(ChartData chart) const
{
    for (const SketchStroke& stroke : collectStrokes()) {
        ChartCurve curve{"",
                         m_penLabels.isEmpty() ? guessMarkerStyle : getIndexedMarkerStyle(stroke.penIndex)};
        for (const Vec2 point : stroke.points)
            curve.points << QPointF(point.x, point.y);
        chart.sketch.push_back(curve);
    }
    const bool isRevealing = m_revealAnimation.state() == QAbstractAnimation::Running;
    chart.revealedFraction = isResultHidden() ? 0
                             : isRevealing    ? m_revealAnimation.currentValue().toDouble()
                                              : 1;
    return chart;
}

} // namespace ponglab
