#pragma once

#include "app/render/derivation.h"
#include "app/ui/base/scene_item.h"
#include "app/ui/court/render_options_model.h"
#include "app/ui/playback/playback_controller.h"

#include <QTimer>

namespace ponglab {

/// Displays the current frame's `Derivation`. Highlighting a line also sets `RenderOptions::highlightedPart`.
class DerivationItem : public ponglab::SceneItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(
        ponglab::RenderOptionsModel* renderOptions MEMBER m_renderOptions REQUIRED NOTIFY modelsChanged)
    Q_PROPERTY(ponglab::PlaybackController* playback MEMBER m_playback REQUIRED NOTIFY modelsChanged)
    /// `availableHeight` is the target height in pixels. `implicitHeight` exceeds it if the text does not fit
    /// at `minFontSize`.
    Q_PROPERTY(double availableHeight MEMBER m_availableHeight NOTIFY constraintsChanged)
    Q_PROPERTY(double minFontSize MEMBER m_minFontSize NOTIFY constraintsChanged)
    Q_PROPERTY(double maxFontSize MEMBER m_maxFontSize NOTIFY constraintsChanged)
    Q_PROPERTY(QString plainText READ getPlainText NOTIFY plainTextChanged)

public:
    /// Highlights the line at `y`, in item coordinates. Clears the highlight if no line contains `y`.
    Q_INVOKABLE void highlightLineAtY(double y);
    Q_INVOKABLE void moveHighlight(int lineOffset);

    [[nodiscard]] QString getPlainText() const { return m_plainText; }

signals:
    void modelsChanged();
    void constraintsChanged();
    void plainTextChanged();
    /// Emitted when `bottom` changes, so that the view can scroll to the question. `bottom` is the y of the
    /// derivation's lower edge in pixels, or 0 if `Derivation::isInteractive` is false.
    void questionBottomChanged(double bottom);

protected:
    void componentComplete() override;
    [[nodiscard]] Scene buildScene() override;

private:
    void highlightLine(qsizetype lineIndex);
    void setPlainText(const QString& text);

    RenderOptionsModel* m_renderOptions = nullptr;
    PlaybackController* m_playback = nullptr;
    double m_availableHeight = 0;
    double m_minFontSize = 0;
    double m_maxFontSize = 0;
    /// `m_fontSize` is the size of the last layout, which was fitted to `m_measuredArea`.
    int m_fontSize = 0;
    QSizeF m_measuredArea;
    double m_questionBottom = 0;
    Derivation m_derivation;
    std::vector<QRectF> m_lineRects;
    qsizetype m_highlightedIndex = -1;
    QString m_plainText;
    /// Throttles the `polish()` calls for `frameChanged()` during playback, so that the values remain
    /// readable.
    QTimer m_throttleTimer;
};

} // namespace ponglab
