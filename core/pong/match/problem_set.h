#pragma once

#include "core/pong/match/problem_shots.h"
#include "core/pong/opponent/misconception.h"

#include <vector>

namespace ponglab::pong {

/// `Example` shows a complete solution. `Guided` asks for the landing, and shows mirrored courts and an
/// answer field for each step. `FindError` asks for the error in a given derivation. `Landing` asks for the
/// landing without hints. `Velocity` asks for the `velocity.y` that produces a given landing.
enum class QuestionKind {
    Example,
    Guided,
    BounceCount,
    FindError,
    Landing,
    Velocity,
};

struct WorksheetProblem {
    QuestionKind questionKind = QuestionKind::Landing;
    /// `settings.startPlacement` holds the problem's shot.
    Settings settings;
    /// `method` is never `PaddlePredictor`.
    SolutionMethod method = SolutionMethod::Fold;
    /// `mistake` is set if and only if `questionKind` is `FindError`.
    std::optional<MistakenSolution> mistake{};

    [[nodiscard]] PredictorInput makePredictorInput() const;
    [[nodiscard]] Ball getBall() const { return settings.startPlacement.value_or(Placement{}).ball; }
    [[nodiscard]] Landing computeShotLanding() const;
    /// Returns the bounce count if `questionKind` is `BounceCount`, the ball's `velocity.y` if it is
    /// `Velocity`, and the landing y for all other kinds.
    [[nodiscard]] double computeAnswer() const;
};

/// `Fading` starts with an `Example`, and guides the first third of the problems. `Full` guides all of them.
/// `None` has neither an example nor guidance.
enum class Scaffolding { Fading, Full, None };

struct ProblemSetOptions {
    int problemCount = 5;
    /// The bounce count increases from `minBounces` to `maxBounces` over the `problemCount` problems. If
    /// `problemCount` is 1, `maxBounces` is used.
    int minBounces = 0;
    int maxBounces = 3;
    /// The number of `FindError` problems after the `problemCount` others.
    int mistakeCount = 1;
    NumberKind numberKind = NumberKind::Integers;
    Scaffolding scaffolding = Scaffolding::Fading;
    SolutionMethod method = SolutionMethod::Fold;
};

/// Returns a problem about the `startPlacement` of `settings`. `SolutionMethod::WallPoint` solves at most one
/// bounce, so `Reflection` replaces it for more. It also replaces `Fold` if there is no bounce.
[[nodiscard]] WorksheetProblem makeProblem(QuestionKind questionKind, const Settings& settings,
                                           SolutionMethod method);

/// Returns one `Example`, even for `Scaffolding::None`, followed by the problems of `options`, on the court
/// of `settings`. `settings.seed` determines the shots.
[[nodiscard]] std::vector<WorksheetProblem> generateProblems(Settings settings,
                                                             const ProblemSetOptions& options);

} // namespace ponglab::pong
