#include "app/export/worksheet.h"

#include "app/pong/problem_drawing.h"
#include "app/pong/shot_analysis.h"
#include "app/render/decimals.h"
#include "app/render/painter.h"
#include "core/base/text.h"

namespace ponglab {
namespace {

constexpr QMarginsF paperMargins(56, 48, 56, 56);
/// `blankMargins` are narrower than `paperMargins`, because the footer and the ends of labels extend into
/// `paperMargins`.
constexpr QMarginsF blankMargins(48, 40, 48, 36);
constexpr double headingHeight = 64;

/// If the floating-point error of a landing exceeds `maxLandingError` (in court units), its second decimal
/// place is unreliable.
constexpr double maxLandingError = 1e-3;

bool isLandingAccurate(const pong::ShotAnalysis& analysis)
{
    return analysis.computeUnfoldedYErrorBound() <= maxLandingError;
}

struct WorksheetPage {
    bool isAnswerKey = false;
    /// `problemNumbers` contains indices into the result of `generateProblems()`. Index 0 is the worked
    /// example.
    std::vector<int> problemNumbers{};
};

/// Draws `text` at `anchor` with `builder` in `colorRole`. First reduces `font.size`, to a minimum of 1,
/// until `text` is at most `maxWidth` pixels wide.
void drawTextWithinWidth(SceneBuilder& builder, QPointF anchor, const QString& text, FontSpec font,
                         ColorRole colorRole, double maxWidth)
{
    while (font.size > 1 && measureTextWidth(text, font) > maxWidth)
        --font.size;
    builder.drawText(anchor, text, font, colorRole);
}

void drawHeaderAndFooter(SceneBuilder& builder, const QRectF& contentRect, const WorksheetOptions& options,
                         bool isAnswerKey)
{
    constexpr double titleGap = 16;
    const QPointF titleAnchor = contentRect.topLeft() + QPointF(0, 12);
    double titleRight = contentRect.right();
    if (!isAnswerKey)
        titleRight = builder
                         .drawText({contentRect.right(), titleAnchor.y()},
                                   translateToQString("Name  ______________________"), builder.makeFont(13),
                                   ColorRole::Text, TextAlignment::Right)
                         .left() -
                     titleGap;
    drawTextWithinWidth(builder, titleAnchor,
                        isAnswerKey ? translateToQString("Answer key")
                                    : translateToQString("Where will the ball land?"),
                        builder.makeFont(24, true), ColorRole::Text, titleRight - titleAnchor.x());
    drawTextWithinWidth(builder, titleAnchor + QPointF(0, 32),
                        isAnswerKey
                            ? translateMarkedToQString(getSolutionMethodInfo(options.problemSet.method).label)
                            : translateToQString("The ball bounces off the top and bottom walls, and leaves "
                                                 "each at the angle at which it came."),
                        builder.makeFont(13), ColorRole::Muted, contentRect.width());
    builder.drawText(contentRect.bottomRight() + QPointF(0, 12),
                     translateToQString("Pong Lab, seed {seed}", {{"seed", options.settings.seed}}),
                     builder.makeFont(10), ColorRole::Muted, TextAlignment::Right);
}

std::vector<WorksheetPage> paginateProblems(const std::vector<pong::WorksheetProblem>& problems,
                                            const WorksheetOptions& options, double availableHeight)
{
    const bool hasExample = options.problemSet.scaffolding != pong::Scaffolding::None;
    std::vector<WorksheetPage> pages;
    for (const bool isAnswerKey : {false, true}) {
        if (options.answerKeyMode == (isAnswerKey ? AnswerKeyMode::Omitted : AnswerKeyMode::KeyOnly))
            continue;
        double remainingHeight = 0;
        for (int problemNumber = isAnswerKey || !hasExample ? 1 : 0; problemNumber < std::ssize(problems);
             ++problemNumber) {
            const double height = getProblemHeight(problems[problemNumber], isAnswerKey);
            if (height > remainingHeight) {
                pages.push_back({isAnswerKey});
                remainingHeight = availableHeight;
            }
            pages.back().problemNumbers.push_back(problemNumber);
            remainingHeight -= height;
        }
    }
    return pages;
}

} // namespace

std::vector<pong::WorksheetProblem> generateProblems(const WorksheetOptions& options)
{
    std::vector<pong::WorksheetProblem> problems = generateProblems(options.settings, options.problemSet);
    for (const pong::Settings& shot : options.customShots) {
        const pong::Ball ball =
            problems.emplace_back(makeProblem(pong::QuestionKind::Landing, shot, options.problemSet.method))
                .getBall();
        if (const pong::ShotAnalysis analysis = analyzeShot(ball, shot); !isLandingAccurate(analysis))
            throw InputError(makeMessage(
                "the ball with velocity ({vx}, {vy}) bounces {found} times, too many for a landing "
                "that is accurate to two decimals; expected at most about {limit}",
                {{"vx", ball.velocity.x},
                 {"vy", ball.velocity.y},
                 {"found", analysis.landing.value().bounceCount},
                 {"limit",
                  roundToSignificantDigits(double(analysis.landing.value().bounceCount) * maxLandingError /
                                               analysis.computeUnfoldedYErrorBound(),
                                           1)}}));
    }
    return problems;
}

std::optional<pong::Settings> extractShotSettings(const AnyFrame& frame)
{
    const pong::Frame* pongFrame = frame.getGameFrame<pong::Game>();
    std::optional<pong::Placement> shot = pongFrame ? computeStartPlacement(*pongFrame) : std::nullopt;
    if (!shot)
        return std::nullopt;

    // The components of `ball` that are not in `enteredValues` are rounded, so that the answer is computed
    // from the values printed on the worksheet.
    pong::Ball& ball = shot->ball;
    pong::Settings settings = pongFrame->settings;
    const std::array enteredValues = getBallComponents(analyzeSimulatedShot(ball, settings).enteredBall);
    const auto roundUnlessEntered = [&](double value, Interval allowedRange) {
        if (std::ranges::contains(enteredValues, std::abs(value),
                                  [](double enteredValue) { return std::abs(enteredValue); }))
            return value;
        int decimals = 2;
        while (decimals < maxDisplayDecimalCount &&
               !allowedRange.containsValue(roundToDecimals(value, decimals)))
            ++decimals;
        return roundToDecimals(value, decimals);
    };
    ball = {{roundUnlessEntered(ball.position.x, {0, settings.court.width}),
             roundUnlessEntered(ball.position.y, getBallYRange(settings))},
            {roundUnlessEntered(ball.velocity.x, pong::velocityRange),
             roundUnlessEntered(ball.velocity.y, pong::velocityRange)}};
    settings.startPlacement = shot;
    settings.director.isEnabled = false;
    const pong::ShotAnalysis analysis = analyzeShot(ball, settings);
    return analysis.landing && isLandingAccurate(analysis) ? std::optional(settings) : std::nullopt;
}

std::vector<pong::Settings> collectLessonShots(const Preset& preset)
{
    std::vector<pong::Settings> shots;
    for (const LessonStep& step : preset.lesson) {
        const AnySettings settings = buildStepInputs(step, resolveSettings(preset)).getLastSettings();
        const std::optional<pong::Settings> shot =
            extractShotSettings(AnyTimeline(AnyInputs{settings}).computeFrame(0));
        const auto getInitialBall = [](const pong::Settings& shotSettings) {
            return pong::WorksheetProblem{{}, shotSettings}.getBall();
        };
        if (shot && !step.hasTrait(&StepTraits::isExcludedFromWorksheet) &&
            !std::ranges::contains(shots, getInitialBall(*shot), getInitialBall))
            shots.push_back(*shot);
    }
    return shots;
}

pong::SolutionMethod findLessonMethod(const Preset& preset, int stepNumber)
{
    std::optional<pong::SolutionMethod> method;
    for (int number = 1; number <= std::ssize(preset.lesson); ++number) {
        if (method && stepNumber > 0 && number > stepNumber)
            break;
        if (const auto kind = preset.lesson[number - 1].findKind<step_kind::GuidedSolution>()) {
            // `WallPoint` solves at most one bounce, so it does not replace an earlier method.
            const pong::SolutionMethod stepMethod = pong::parseSolutionMethod(kind->methodName);
            if (!method || stepMethod != pong::SolutionMethod::WallPoint)
                method = stepMethod;
        }
    }
    return !method || method == pong::SolutionMethod::PaddlePredictor ? pong::SolutionMethod::Fold : *method;
}

PagedDocument buildWorksheetPages(const WorksheetOptions& options)
{
    const std::vector<pong::WorksheetProblem> problems = generateProblems(options);
    const QRectF pageRect({}, getPageSizeInPixels(options.pageSize));
    const QRectF contentRect = pageRect.marginsRemoved(paperMargins);
    const std::vector<WorksheetPage> pages =
        paginateProblems(problems, options, contentRect.height() - headingHeight);

    const auto buildPage = [=](int index) {
        const WorksheetPage& page = pages[index];
        Scene scene{pageRect.size()};
        SceneBuilder builder(scene, pageRect, 1);
        drawHeaderAndFooter(builder, contentRect, options, page.isAnswerKey);
        QRectF problemRect(contentRect.left(), contentRect.top() + headingHeight, contentRect.width(), 0);
        for (const int problemNumber : page.problemNumbers) {
            problemRect = {
                problemRect.bottomLeft(),
                QSizeF(problemRect.width(), getProblemHeight(problems[problemNumber], page.isAnswerKey))};
            drawProblem(scene, problemRect, problems[problemNumber], problemNumber, page.isAnswerKey,
                        options.showsGrid);
        }
        return scene;
    };
    return {translateToQString("Where will the ball land?"),
            options.pageSize,
            ColorScheme::Print,
            static_cast<int>(pages.size()),
            buildPage,
            blankMargins};
}

} // namespace ponglab
