#include "app/ui/court/derivation_item.h"

#include "app/games/game_renderers.h"
#include "app/render/derivation_layout.h"
#include "app/ui/base/property_assignment.h"

namespace ponglab {

void DerivationItem::componentComplete()
{
    SceneItem::componentComplete();
    m_throttleTimer.setSingleShot(true);
    m_throttleTimer.setInterval(200);
    connect(&m_throttleTimer, &QTimer::timeout, this, &QQuickItem::polish);
    connect(this, &DerivationItem::constraintsChanged, this, &QQuickItem::polish);
    connect(m_renderOptions, &RenderOptionsModel::optionsChanged, this, &QQuickItem::polish);
    connect(&m_renderOptions->getPlayhead(), &Playhead::frameChanged, this, [this] {
        if (!m_playback->isPlaying())
            polish();
        else if (!m_throttleTimer.isActive())
            m_throttleTimer.start();
    });
}

Scene DerivationItem::buildScene()
{
    const Playhead& playhead = m_renderOptions->getPlayhead();
    // During playback the numbers are those of a whole tick, so that they stay short.
    m_derivation =
        buildFrameDerivation(m_playback->isPlaying() ? playhead.getTimeline().computeFrame(playhead.getTick())
                                                     : playhead.getFrame(),
                             m_renderOptions->getOptions());
    if (!m_playback->isPlaying())
        setPlainText(formatDerivationAsText(m_derivation));

    Scene scene{size(), ColorRole::Court};
    // During playback, cap `fontSizeRange` at `m_fontSize`, so that the font size does not oscillate between
    // shots. The cap applies only to the area that it was measured in.
    const QSizeF area(width(), m_availableHeight);
    const bool isCapped = std::exchange(m_measuredArea, area) == area && m_playback->isPlaying();
    const Interval fontSizeRange{m_minFontSize,
                                 isCapped ? Interval{m_minFontSize, m_maxFontSize}.clampValue(m_fontSize)
                                          : m_maxFontSize};
    const DerivationLayout layout =
        layOutDerivation(scene, {2, 0, width() - 4, m_availableHeight}, fontSizeRange, m_derivation);
    m_fontSize = layout.fontSize;
    m_lineRects = layout.lineRects;
    setImplicitHeight(std::ceil(layout.bottom));
    scene.size = size();
    if (const double bottom = m_derivation.isInteractive ? layout.bottom : 0;
        std::exchange(m_questionBottom, bottom) != bottom)
        emit questionBottomChanged(bottom);
    if (m_highlightedIndex >= 0 && m_highlightedIndex < std::ssize(m_lineRects))
        scene.shapes.insert(scene.shapes.begin(),
                            BoxShape{m_lineRects[m_highlightedIndex], {ColorRole::Highlight, 0.125}});
    return scene;
}

void DerivationItem::highlightLineAtY(double y)
{
    const auto matchingLine = std::ranges::find_if(
        m_lineRects, [&](const QRectF& lineRect) { return lineRect.top() <= y && y < lineRect.bottom(); });
    highlightLine(matchingLine == m_lineRects.end() ? -1 : matchingLine - m_lineRects.begin());
}

void DerivationItem::moveHighlight(int lineOffset)
{
    if (!m_lineRects.empty())
        highlightLine(std::clamp<qsizetype>(m_highlightedIndex + lineOffset, 0, std::ssize(m_lineRects) - 1));
}

void DerivationItem::highlightLine(qsizetype lineIndex)
{
    if (std::exchange(m_highlightedIndex, lineIndex) == lineIndex)
        return;
    m_renderOptions->setHighlightedPart(lineIndex < 0 ? ScenePartId{} : m_derivation.lines[lineIndex].part);
    polish();
}

void DerivationItem::setPlainText(const QString& text)
{
    if (assignIfChanged(m_plainText, text))
        emit plainTextChanged();
}

} // namespace ponglab
