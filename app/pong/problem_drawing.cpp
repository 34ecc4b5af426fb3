#include "app/pong/problem_drawing.h"

#include "app/pong/court_drawing.h"
#include "app/pong/problem_text.h"
#include "app/render/decimals.h"
#include "app/render/derivation_layout.h"
#include "app/render/formula_layout.h"

namespace ponglab::pong {
namespace {

constexpr double answerRowHeight = 56;

void drawWorksheetCourt(Scene& scene, const QRectF& area, const WorksheetProblem& problem, bool showsAnswer,
                        bool showsGrid)
{
    CourtRenderOptions courtOptions{.guessSide = problem.getBall().getReceiver(),
                                    .isWorksheet = true,
                                    .showsCopies = hasCourtCopies(problem),
                                    .showsDirection = problem.questionKind != QuestionKind::Velocity};
    if (problem.questionKind == QuestionKind::Velocity && !showsAnswer) {
        const double error = analyzeShot(problem.getBall(), problem.settings).computeUnfoldedYErrorBound();
        courtOptions.guesses = {
            {translateText("here"), removeRoundingError(problem.computeShotLanding().y, error)}};
    }
    RenderOptions options{.overlays = {"path", "landing"},
                          .hidesAnswer = !showsAnswer,
                          .courtOptions = shareCourtOptions(std::move(courtOptions))};
    if (showsGrid)
        options.overlays.emplace(overlay::grid.name);
    if (hasCourtCopies(problem))
        options.overlays.emplace(overlay::unfolded.name);

    SceneBuilder builder(scene, area, 0.9);
    drawCourt(builder, Timeline(GameInputs<Settings>{problem.settings}).getLastFrame(), options);
}

/// Adds `answerLines` to `scene` at the bottom of `area`, each followed by an underline for a handwritten
/// answer. `answerLines` must not be empty.
void drawAnswerLines(Scene& scene, const QRectF& area, const std::vector<DerivationLine>& answerLines)
{

    SceneBuilder builder(scene, area, 1);
    double y = area.bottom() - 12 - answerRowHeight * double(answerLines.size() - 1);
    for (const DerivationLine& answerLine : answerLines) {
        TextRun positionedRun;
        const TextRun formula = layOutFormulaRows(answerLine, builder.makeFont(14), area.width()).front();
        positionedRun.appendTextRun(formula, {area.left(), y - 6});
        std::ranges::move(positionedRun.shapes, std::back_inserter(scene.shapes));
        builder.drawText({area.left(), y - (formula.hasFraction ? 34 : 26)}, answerLine.label,
                         builder.makeFont(11), ColorRole::Muted);
        builder.addShape(BoxShape{{area.left() + formula.width + 6, y, area.width() - formula.width - 6, 1},
                                  {ColorRole::Muted}});
        y += answerRowHeight;
    }
}

} // namespace

double getProblemHeight(const WorksheetProblem& problem, bool isAnswerKey)
{
    // A US Letter page has 888 pixels for problems. With these heights, it fits two problems with court
    // copies and one without, or one `QuestionKind::FindError` and three other problems without court copies.
    // A long solution makes a problem taller.
    const bool isScaffolded =
        problem.questionKind == QuestionKind::Example || problem.questionKind == QuestionKind::Guided;
    const double minHeight = isScaffolded ? 295 : isAnswerKey ? 196 : problem.mistake ? 258 : 208;
    if (problem.questionKind == QuestionKind::Guided && !isAnswerKey)
        return std::max(minHeight, 70 + answerRowHeight * double(makeAnswerLines(problem).size()));
    if (!isAnswerKey && !isScaffolded && !problem.mistake)
        return minHeight;
    const bool showsMistake = problem.mistake && !isAnswerKey;
    double height = isAnswerKey ? 64 : showsMistake ? 136 : 110;
    for (const DerivationLine& line :
         (showsMistake ? buildIncorrectSolution(problem) : buildSolution(problem)).lines)
        height += line.text.contains('[') || line.text.contains('/') ? 42 : 26;
    return std::max(minHeight, height);
}

void drawProblem(Scene& scene, const QRectF& bounds, const WorksheetProblem& problem, int problemNumber,
                 bool isAnswerKey, bool showsGrid)
{
    const bool showsAnswer = isAnswerKey || problem.questionKind == QuestionKind::Example;
    SceneBuilder builder(scene, bounds, 1);
    builder.addShape(BoxShape{{bounds.topLeft(), QSizeF(bounds.width(), 1)}, {ColorRole::Rule}});
    const QString heading =
        problemNumber > 0 ? QString::number(problemNumber) : translateToQString("Example");
    QPointF position = bounds.topLeft() + QPointF(0, 20);
    position.setX(std::max(
        bounds.left() + 30,
        builder.drawText(position, heading, builder.makeFont(17, true), ColorRole::Text).right() + 12));
    const FontSpec font = builder.makeFont(14, isAnswerKey);
    for (const QString& row :
         wrapText(insertNonBreakingSpaces(isAnswerKey ? formatAnswer(problem) : formatQuestion(problem)),
                  font, bounds.right() - position.x())) {
        builder.drawText(position, row, font, ColorRole::Text);
        position.ry() += 19;
    }

    const QRectF bodyRect(QPointF(bounds.left(), position.y() - 6), bounds.bottomRight() - QPointF(0, 6));
    const bool hasDerivation = showsAnswer || problem.questionKind == QuestionKind::FindError;
    const double splitX =
        bodyRect.left() + (hasDerivation || hasCourtCopies(problem) ? 0.5 : 0.66) * bodyRect.width();
    drawWorksheetCourt(scene, {bodyRect.topLeft(), QPointF(splitX, bodyRect.bottom())}, problem, showsAnswer,
                       showsGrid);

    const QRectF solutionRect(QPointF(splitX + 10, bodyRect.top()), bodyRect.bottomRight());
    if (hasDerivation)
        layOutDerivation(scene, solutionRect.adjusted(0, 0, 0, showsAnswer ? 0 : -50),
                         getImageFontSizeRange(0.95),
                         showsAnswer ? buildSolution(problem) : buildIncorrectSolution(problem));
    if (!showsAnswer)
        drawAnswerLines(scene, solutionRect, makeAnswerLines(problem));
}

} // namespace ponglab::pong
