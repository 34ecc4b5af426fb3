#include "core/pong/match/problem_set.h"

#include "core/base/fraction.h"
#include "core/pong/rules/court.h"

#include <span>

namespace ponglab::pong {
namespace {

QuestionKind selectQuestionKind(int index, int bounceCount, const ProblemSetOptions& options)
{
    constexpr std::array advancedKinds = {QuestionKind::Landing, QuestionKind::BounceCount,
                                          QuestionKind::Velocity, QuestionKind::Landing};
    const int guidedCount = options.scaffolding == Scaffolding::Full     ? options.problemCount
                            : options.scaffolding == Scaffolding::Fading ? (options.problemCount + 2) / 3
                                                                         : 0;
    if (index < guidedCount)
        return QuestionKind::Guided;
    return bounceCount == 0 ? QuestionKind::Landing
                            : advancedKinds[(index - guidedCount) % advancedKinds.size()];
}

/// Returns true if the numbers of `problem` are small enough for its kind.
bool meetsWorksheetConstraints(const WorksheetProblem& problem)
{
    const Landing landing = problem.computeShotLanding();
    const double vy = problem.getBall().velocity.y;
    const bool isShallow = std::abs(vy) <= 9 || landing.bounceCount > 4;
    if (problem.questionKind != QuestionKind::Example && problem.questionKind != QuestionKind::Guided)
        return isShallow;

    // A drawn problem starts toward larger y, and lands at least a fifth of the height from both walls.
    const Interval range = getBallYRange(problem.settings);
    const double margin = range.getLength() / 5;
    return isShallow && vy > 0 && Interval{range.min + margin, range.max - margin}.containsValue(landing.y);
}

/// Returns true if `number` equals the answer or the landing y of one of the last six `previousProblems`.
bool isRecentAnswer(double number, std::span<const WorksheetProblem> previousProblems)
{
    return std::ranges::any_of(previousProblems.last(std::min<std::size_t>(6, previousProblems.size())),
                               [&](const WorksheetProblem& other) {
                                   return other.computeShotLanding().y == number ||
                                          other.computeAnswer() == number;
                               });
}

/// Returns the solution of `problem` that has `misconception`, if that changes its landing.
std::optional<MistakenSolution> findMistakenSolution(const WorksheetProblem& problem,
                                                     Misconception misconception)
{
    const std::vector<MistakenSolution> solutions =
        listMistakenSolutions(problem.makePredictorInput(), problem.method == SolutionMethod::Fold);
    const auto match = std::ranges::find(solutions, misconception, &MistakenSolution::misconception);
    // A solution that needs many more lines than the correct one would not fit on the page.
    return match != solutions.end() &&
                   std::ssize(match->steps) <= 4 + problem.computeShotLanding().bounceCount
               ? std::optional(*match)
               : std::nullopt;
}

/// `misconception` applies only to `QuestionKind::FindError`.
void appendRandomProblem(std::vector<WorksheetProblem>& problems, QuestionKind questionKind,
                         Settings settings, int bounceCount, const ProblemSetOptions& options,
                         Misconception misconception = Misconception::NotFolded)
{
    // A small court may have no shot that satisfies all conditions. `meetsWorksheetConstraints()` is not
    // required after `maxAttempts` attempts, and the last shot is accepted after 2 × `maxAttempts` attempts.
    constexpr int maxAttempts = 100;
    if (questionKind == QuestionKind::BounceCount && isRecentAnswer(bounceCount, problems))
        questionKind = QuestionKind::Landing;
    const bool needsMistake = questionKind == QuestionKind::FindError;
    WorksheetProblem problem;
    for (int attempt = 0; attempt < 2 * maxAttempts; ++attempt) {
        settings.startPlacement =
            generateProblemShot(settings, 2 * maxAttempts * static_cast<int>(problems.size()) + attempt,
                                bounceCount, options.numberKind);
        problem = makeProblem(questionKind, settings, options.method);
        if (needsMistake)
            problem.mistake = findMistakenSolution(problem, attempt < maxAttempts ? misconception
                                                                                  : Misconception::NotFolded);
        if (problem.mistake.has_value() == needsMistake &&
            !isRecentAnswer(problem.computeAnswer(), problems) &&
            !isRecentAnswer(problem.computeShotLanding().y, problems) &&
            (attempt >= maxAttempts || meetsWorksheetConstraints(problem)))
            break;
    }
    // A question that gives the landing must be able to print it exactly.
    const bool hasInexactLanding =
        questionKind == QuestionKind::Velocity && !findFraction(problem.computeShotLanding().y, 100);
    if ((needsMistake && !problem.mistake) || hasInexactLanding)
        problem.questionKind = QuestionKind::Landing;
    problems.push_back(problem);
}

void appendMistakeProblems(std::vector<WorksheetProblem>& problems, const Settings& settings,
                           ProblemSetOptions options)
{
    // The misconceptions are about unfolding, which the methods that follow the ball do not use.
    if (options.method != SolutionMethod::Fold)
        options.method = SolutionMethod::Reflection;
    std::vector<Misconception> candidates{Misconception::DistanceAsTime, Misconception::LostSign};
    if (options.maxBounces > 0)
        candidates.append_range(std::array{Misconception::NotFolded, Misconception::ExtraFold});
    if (options.maxBounces > 0 && options.method == SolutionMethod::Fold)
        candidates.append_range(
            std::array{Misconception::RemainderByHeight, Misconception::NegativeRemainder});
    for (int index = 0; index < options.mistakeCount; ++index) {
        const Misconception misconception =
            candidates[(mixBits(settings.seed) % candidates.size() + index) % candidates.size()];
        int bounceCount = std::clamp(2, options.minBounces, options.maxBounces);
        // A remainder by the height is wrong only after an odd number of bounces.
        if (misconception == Misconception::RemainderByHeight && bounceCount % 2 == 0)
            bounceCount = bounceCount < options.maxBounces ? bounceCount + 1
                                                           : std::max(options.minBounces, bounceCount - 1);
        appendRandomProblem(problems, QuestionKind::FindError, settings, bounceCount, options, misconception);
    }
}

} // namespace

PredictorInput WorksheetProblem::makePredictorInput() const
{
    return {getBall(), getBallYRange(settings), getContactX(settings, getBall().getReceiver())};
}

Landing WorksheetProblem::computeShotLanding() const
{
    return computeLanding(getBall(), settings).value_or(Landing{});
}

double WorksheetProblem::computeAnswer() const
{
    return questionKind == QuestionKind::BounceCount ? double(computeShotLanding().bounceCount)
           : questionKind == QuestionKind::Velocity  ? getBall().velocity.y
                                                     : computeShotLanding().y;
}

WorksheetProblem makeProblem(QuestionKind questionKind, const Settings& settings, SolutionMethod method)
{
    WorksheetProblem problem{questionKind, settings, method};
    const auto bounceCount = problem.computeShotLanding().bounceCount;
    if ((method == SolutionMethod::WallPoint && bounceCount > 1) ||
        (method == SolutionMethod::Fold && bounceCount == 0 && questionKind != QuestionKind::FindError))
        problem.method = SolutionMethod::Reflection;
    return problem;
}

std::vector<WorksheetProblem> generateProblems(Settings settings, const ProblemSetOptions& options)
{
    // Only the geometry matters, and the answer key must not show an opponent's error.
    settings.director.isEnabled = false;
    settings.view.equationStyle = EquationStyle::Standard;
    for (const Side side : bothSides)
        settings[side] = {.player = PlayerKind::Computer,
                          .speed = settings[side].speed,
                          .paddleHeight = settings[side].paddleHeight};

    std::vector<WorksheetProblem> problems;
    appendRandomProblem(problems, QuestionKind::Example, settings, std::min(options.maxBounces, 1), options);
    for (int index = 0; index < options.problemCount; ++index) {
        const double fraction = options.problemCount > 1 ? index / (options.problemCount - 1.0) : 1;
        const auto bounceCount =
            static_cast<int>(std::round(std::lerp(options.minBounces, options.maxBounces, fraction)));
        appendRandomProblem(problems, selectQuestionKind(index, bounceCount, options), settings, bounceCount,
                            options);
    }
    appendMistakeProblems(problems, settings, options);
    return problems;
}

} // namespace ponglab::pong
