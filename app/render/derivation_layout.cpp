#include "app/render/derivation_layout.h"

#include "app/render/formula_layout.h"
#include "app/render/painter.h"
#include "app/render/scene_builder.h"

namespace ponglab {
namespace {

using LineKind = DerivationLine::Kind;
using LineState = DerivationLine::State;

/// If `LayoutStyle::hasLabelsAbove` is true, `Labels` and `Symbols` omit the title and the label of each line
/// that satisfies `hasNamedResult()`. `Symbols` also applies `removeSymbolicSide()`, in every layout.
enum class TrimLevel { None, Labels, Symbols };

struct LayoutStyle {
    int fontSize = 14;
    /// If `hasLabelsAbove` is true, each `DerivationLine::label` occupies a row above `DerivationLine::text`
    /// instead of a column to its left.
    bool hasLabelsAbove = false;
    TrimLevel trimLevel = TrimLevel::None;
};

/// Returns true if `line` is a `Givens` line, or a formula that starts with a short variable name, as in "t =
/// 40". Such a line is understandable without its `label`.
bool hasNamedResult(const DerivationLine& line)
{
    return line.kind == LineKind::Givens ||
           (line.kind == LineKind::Formula && splitFormulaIntoSides(line.text).front().size() < 5 &&
            line.text.front().isLetter());
}

/// Returns `line` without its second side if it is a `LineKind::Formula` with at least four sides:
/// "u = y + v t = 20 + 3 × 40 = 140" becomes "u = 20 + 3 × 40 = 140".
DerivationLine removeSymbolicSide(DerivationLine line)
{
    QStringList sides = splitFormulaIntoSides(line.text);
    if (line.kind == LineKind::Formula && sides.size() >= 4)
        sides.removeAt(1);
    line.text = sides.join("");
    return line;
}

class DerivationTypesetter {
public:
    DerivationTypesetter(const QRectF& area, LayoutStyle style, const Derivation& derivation)
        : m_area(area), m_style(style), m_scale(style.fontSize / 14.0)
    {
        double y = area.top();
        if (style.trimLevel == TrimLevel::None || !style.hasLabelsAbove)
            y = addRows(layOutSentenceRows(derivation.title, {style.fontSize, true}, area.width(),
                                           ColorRole::Text),
                        {area.left(), y + 2 * m_scale}, 1.36 * style.fontSize) +
                5 * m_scale;

        // `LineState::Hidden` lines count toward `maxBottom`, so that the font size stays constant as they
        // are revealed.
        double maxBottom = y;
        for (const DerivationLine& line : derivation.lines) {
            const double top = y;
            const double questionBottom =
                derivation.isInteractive && !line.question.isEmpty() ? layOutQuestion(line, top) : top;
            y = addLine(line, top);
            maxBottom = std::max({maxBottom, y, questionBottom});
            if (line.state != LineState::Hidden) {
                result.bottom = line.state == LineState::Asked ? questionBottom : y;
                result.lineRects.emplace_back(area.left(), top, area.width(), result.bottom - top);
            }
        }
        fitsArea = fitsArea && maxBottom <= area.bottom();
        result.fontSize = style.fontSize;
    }

    Scene scene{};
    DerivationLayout result;
    bool fitsArea = true;

private:
    [[nodiscard]] FontSpec makeFont(double sizeFactor) const
    {
        return {m_style.hasLabelsAbove ? m_style.fontSize : qRound(sizeFactor * m_style.fontSize)};
    }

    /// Appends `rows` to `scene`, starting at `topLeft`, and returns the y coordinate below the last row. A
    /// row without a fraction is `lineHeight` pixels tall. Sets `fitsArea` to false if a row extends more
    /// than one pixel past `m_area.right()`.
    double addRows(const std::vector<TextRun>& rows, QPointF topLeft, double lineHeight)
    {
        for (const TextRun& row : rows) {
            const double height = row.hasFraction ? 2.6 * m_style.fontSize : lineHeight;
            TextRun translatedRun;
            translatedRun.appendTextRun(row, {topLeft.x(), std::round(topLeft.y() + height / 2)});
            std::ranges::move(translatedRun.shapes, std::back_inserter(scene.shapes));
            fitsArea = fitsArea && topLeft.x() + row.width <= m_area.right() + 1;
            topLeft.ry() += height;
        }
        return topLeft.y();
    }

    double addLabel(const DerivationLine& line, double top, double width)
    {
        const double lineHeight = m_style.hasLabelsAbove ? 1.25 * m_style.fontSize : m_style.fontSize;
        const double indent = line.markerStyle ? 14 * m_scale : 0;
        if (line.markerStyle)
            SceneBuilder(scene, m_area, m_scale)
                .drawMarker({m_area.left() + 5 * m_scale, top + lineHeight / 2}, *line.markerStyle, 4);
        // Reduce the font size by one pixel if that keeps each word of the label on one row.
        FontSpec font = makeFont(0.86);
        if (!m_style.hasLabelsAbove && std::ranges::any_of(line.label.split(' '), [&](const QString& word) {
                return measureTextWidth(word, font) > width - indent;
            }))
            --font.size;
        return addRows(layOutSentenceRows(line.label, font, width - indent,
                                          line.markerStyle ? line.markerStyle->colorRole : ColorRole::Muted),
                       {m_area.left() + indent, top}, lineHeight);
    }

    double addLine(const DerivationLine& line, double top)
    {
        const std::size_t initialShapeCount = scene.shapes.size();
        scene.shapes.emplace_back(BoxShape{{m_area.left(), top, m_area.width(), 1}, {ColorRole::Rule, 0.5}});
        const double indent = m_style.hasLabelsAbove ? 0 : 6 * m_style.fontSize;
        const double width = m_area.width() - indent;
        const std::vector<TextRun> rows =
            line.kind == LineKind::Sentence
                ? layOutSentenceRows(line.text, makeFont(0.93), width, ColorRole::Text)
                : layOutFormulaRows(m_style.trimLevel == TrimLevel::Symbols ? removeSymbolicSide(line) : line,
                                    makeFont(1), width);

        double y = top + 3 * m_scale;
        double labelBottom = y;
        if (!m_style.hasLabelsAbove)
            labelBottom = addLabel(line, y + (rows.front().hasFraction ? 0.76 : 0.16) * m_style.fontSize,
                                   indent - 9 * m_scale);
        else if (m_style.trimLevel == TrimLevel::None || !hasNamedResult(line))
            y = addLabel(line, y, width);
        y = std::max(labelBottom, addRows(rows, {m_area.left() + indent, y}, 1.3 * m_style.fontSize));

        if (line.state != LineState::Revealed)
            scene.shapes.resize(initialShapeCount);
        return y + 3 * m_scale;
    }

    /// Returns the bottom y of the question. Retains its shapes only if `line.state` is `Asked`.
    double layOutQuestion(const DerivationLine& line, double top)
    {
        const std::size_t initialShapeCount = scene.shapes.size();
        const double margin = 5 * m_scale;
        const double width = m_area.width() - 2 * margin;
        const double lineHeight = 1.25 * m_style.fontSize;
        double y = addRows(layOutSentenceRows(line.question, makeFont(1), width, ColorRole::Text),
                           {m_area.left() + margin, top + margin}, lineHeight);
        const DerivationLine placeholderLine{
            {}, splitFormulaIntoSides(line.text).front() + " = ?", LineKind::Formula, {}, guessMarkerStyle};
        y = addRows(layOutFormulaRows(placeholderLine, makeFont(1), width), {m_area.left() + margin, y},
                    lineHeight) +
            margin;

        scene.shapes.emplace(
            scene.shapes.begin() + static_cast<std::ptrdiff_t>(initialShapeCount),
            BoxShape{{m_area.left(), top, m_area.width(), y - top}, {ColorRole::Guess, 0.125}, margin});
        if (line.state != LineState::Asked)
            scene.shapes.resize(initialShapeCount);
        return y;
    }

    QRectF m_area;
    LayoutStyle m_style;
    double m_scale;
};

DerivationTypesetter findLargestFittingLayout(const QRectF& area, Interval fontSizeRange,
                                              const Derivation& derivation, TrimLevel trimLevel)
{
    const int minFontSize = std::max(1, static_cast<int>(std::ceil(fontSizeRange.min)));
    LayoutStyle style{std::max(minFontSize, qRound(fontSizeRange.max)), area.width() < 21 * minFontSize,
                      trimLevel};
    DerivationTypesetter typesetter(area, style, derivation);
    while (!typesetter.fitsArea && style.fontSize > minFontSize) {
        style.fontSize = std::max(minFontSize, style.fontSize * 14 / 15);
        typesetter = DerivationTypesetter(area, style, derivation);
    }
    return typesetter;
}

} // namespace

DerivationLayout layOutDerivation(Scene& scene, const QRectF& area, Interval fontSizeRange,
                                  const Derivation& derivation)
{
    DerivationTypesetter typesetter =
        findLargestFittingLayout(area, fontSizeRange, derivation, TrimLevel::None);
    for (const TrimLevel trimLevel : {TrimLevel::Labels, TrimLevel::Symbols}) {
        if (!typesetter.fitsArea)
            typesetter = findLargestFittingLayout(area, fontSizeRange, derivation, trimLevel);
    }
    std::ranges::move(typesetter.scene.shapes, std::back_inserter(scene.shapes));
    return typesetter.result;
}

} // namespace ponglab
