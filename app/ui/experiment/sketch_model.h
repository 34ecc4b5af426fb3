#pragma once

#include "app/render/chart_data.h"
#include "app/ui/document/presentation_model.h"

#include <QVariantAnimation>

namespace ponglab {

/// Exposes `Presentation::sketch` to QML, and stores each finished stroke in the document.
class SketchModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by SweepController")
    Q_PROPERTY(bool isOpen READ isOpen NOTIFY sketchChanged)
    Q_PROPERTY(bool isResultHidden READ isResultHidden NOTIFY sketchChanged)
    /// `canRevealResult` is true if the next stage is the one that reveals the result.
    Q_PROPERTY(bool canRevealResult READ canRevealResult NOTIFY sketchChanged)
    /// `penLabels` has one label per curve of a two-parameter sweep, and is empty for a one-parameter sweep.
    /// `penIndex` selects the curve to sketch.
    Q_PROPERTY(QStringList penLabels READ getPenLabels NOTIFY penLabelsChanged)
    Q_PROPERTY(int penIndex MEMBER m_penIndex NOTIFY sketchChanged)

public:
    explicit SketchModel(DocumentController& document);

    [[nodiscard]] bool isOpen() const { return getPresentation().sketch.has_value(); }
    [[nodiscard]] bool isResultHidden() const { return getPresentation().hidesExperimentResult; }
    [[nodiscard]] bool canRevealResult() const
    {
        return isResultHidden() && getPresentation().position.stageIndex + 2 == getPresentation().stageCount;
    }
    [[nodiscard]] QStringList getPenLabels() const { return m_penLabels; }
    /// Sets `penLabels`, and selects the first pen.
    void setPenLabels(const QStringList& labels);

    // `beginStroke()` and `extendStroke()` take `point` in the chart's data coordinates.
    void beginStroke(QPointF point);
    void extendStroke(QPointF point);
    void endStroke();

    Q_INVOKABLE void clearStrokes() { m_document.applyAction(action::SetSketch{}); }
    Q_INVOKABLE void revealResult();

    [[nodiscard]] ChartData makeChartWithSketch(ChartData chart) const;

signals:
    void sketchChanged();
    void penLabelsChanged();

private:
    [[nodiscard]] const Presentation& getPresentation() const
    {
        return m_document.getPresentationModel().getPresentation();
    }
    /// Returns the strokes of the presentation, followed by `m_activeStroke` if that is set.
    [[nodiscard]] std::vector<SketchStroke> collectStrokes() const;

    DocumentController& m_document;
    QStringList m_penLabels;
    int m_penIndex = 0;
    std::optional<SketchStroke> m_activeStroke;
    QVariantAnimation m_revealAnimation;
};

} // namespace ponglab
