#pragma once

#include "app/pong/guided_solution.h"
#include "app/render/render_options.h"
#include "core/document/answer_sheet.h"

#include <memory>
#include <vector>

namespace ponglab::pong {

// clang-format off
namespace overlay {
inline constexpr Overlay prediction{.name = "prediction", .label = markForTranslation("Prediction"),
    .helpText = markForTranslation("The path that the computer expects, with its bounce points"), .isOnByDefault = true, .revealsAnswer = true};
inline constexpr Overlay path{.name = "path", .label = markForTranslation("True path"),
    .helpText = markForTranslation("The ball's real path, where the prediction differs from it"), .isOnByDefault = true, .revealsAnswer = true};
inline constexpr Overlay landing{.name = "landing", .label = markForTranslation("Landing"),
    .helpText = markForTranslation("Where the ball will really arrive"), .isOnByDefault = true, .revealsAnswer = true};
inline constexpr Overlay aim{.name = "aim", .label = markForTranslation("Aim"),
    .helpText = markForTranslation("The prediction plus the error, and the band that the error is drawn from"), .isOnByDefault = true, .revealsAnswer = true};
inline constexpr Overlay miss{.name = "miss", .label = markForTranslation("Misses"),
    .helpText = markForTranslation("Why the last ball was missed"), .isOnByDefault = true, .revealsAnswer = true};
inline constexpr Overlay trail{.name = "trail", .label = markForTranslation("Trail"),
    .helpText = markForTranslation("Where the ball has just been")};
inline constexpr Overlay grid{.name = "grid", .label = markForTranslation("Grid"),
    .helpText = markForTranslation("A grid with axes, and the ball's coordinates")};
inline constexpr Overlay angles{.name = "angles", .label = markForTranslation("Angles"),
    .helpText = markForTranslation("The equal angles at a bounce, and the path as y = mx + c"), .revealsAnswer = true};
inline constexpr Overlay predictors{.name = "predictors", .label = markForTranslation("All predictors"),
    .helpText = markForTranslation("Every predictor's line and answer, and its distance from the landing"), .revealsAnswer = true};
inline constexpr Overlay unfolded{.name = "unfolded", .label = markForTranslation("Unfolded"),
    .helpText = markForTranslation("Mirrored copies of the court, in which the path is straight"), .revealsAnswer = true};
inline constexpr Overlay closeUp{.name = "close-up", .label = markForTranslation("Close-up"),
    .helpText = markForTranslation("The nearer paddle, enlarged, with the ball's jump from tick to tick")};
} // namespace overlay
// clang-format on

namespace part {
inline constexpr ScenePartId ball = "ball";
inline constexpr ScenePartId time = "time";
inline constexpr ScenePartId unfolded = "unfolded";
inline constexpr ScenePartId remainder = "remainder";
inline constexpr ScenePartId prediction = "prediction";
inline constexpr ScenePartId error = "error";
inline constexpr ScenePartId aim = "aim";
inline constexpr ScenePartId ballReturn = "return";
inline constexpr ScenePartId equation = "equation";
inline constexpr ScenePartId miss = "miss";
} // namespace part

/// A script variable that the debugger draws as a horizontal line at `y`, in court units.
struct WatchedVariable {
    QString name;
    double y = 0;

    /// `isChanged` is true if the most recently executed script line modified the variable.
    bool isChanged = false;

    bool operator==(const WatchedVariable&) const = default;
};

struct ScriptDebugState {
    Side side = Side::Right;
    std::vector<WatchedVariable> variables{};
    std::vector<script::ScriptMarker> markers{};

    bool operator==(const ScriptDebugState&) const = default;
};

/// The value that Pong stores in `RenderOptions::courtOptions`.
struct CourtRenderOptions {
    /// `unfoldProgress` ranges from 0 (folded) to 1 (unfolded).
    double unfoldProgress = 1;
    std::vector<TypedAnswer> guesses{};
    /// The side at which `guesses` are drawn. It is stored because the receiving side changes each time a
    /// paddle returns the ball.
    Side guessSide = Side::Right;
    /// The ball state whose landing the `guesses` predict.
    std::optional<Ball> guessedBall{};
    std::optional<GuidedSolution> guidedSolution{};
    std::optional<ScriptDebugState> debugState{};
    /// If `replayedShot` is set, its paths and markers are drawn instead of those of the frame's own shot.
    std::optional<ShotAnalysis> replayedShot{};

    /// The replayed shot at its launch. Its predicted path stays visible after the receiver has revised it.
    std::optional<ShotAnalysis> launchedShot{};

    /// If `showsMissLabels` is false, a miss has only its marker and the paddle's reach.
    bool showsMissLabels = true;

    /// If `recomputesEachTick` is true, the derivation starts from `ShotAnalysis::ball` instead of
    /// `ShotAnalysis::observedBall`. A script's derivation ignores this flag.
    bool recomputesEachTick = false;
    /// `drawDragHandles()` does nothing unless `showsHandles` or `highlightsHandles` is true.
    /// `highlightsHandles` adds a translucent circle behind each handle.
    bool showsHandles = false;
    bool highlightsHandles = false;
    /// If `isWorksheet` is true, `drawCourt()` omits the score, player names, banners and ball coordinates,
    /// and draws grid lines on the court copies.
    bool isWorksheet = false;
    /// If `unfoldProgress` is positive, `showsCopies` enables at least one court copy, even without
    /// `overlay::unfolded`. `drawDirectionArrow()` does nothing if `showsDirection` is false.
    bool showsCopies = false;
    bool showsDirection = true;
};

/// Returns `*options.courtOptions`, or the default values if that pointer is null. Assigning to
/// `options.courtOptions` or calling `setCourtOption()` on `options` invalidates the result.
[[nodiscard]] inline const CourtRenderOptions& getCourtOptions(const RenderOptions& options)
{
    static const CourtRenderOptions defaultOptions;
    return options.courtOptions ? *options.courtOptions : defaultOptions;
}

[[nodiscard]] inline std::shared_ptr<const CourtRenderOptions>
shareCourtOptions(CourtRenderOptions courtOptions)
{
    return std::make_shared<const CourtRenderOptions>(std::move(courtOptions));
}

/// Replaces `options.courtOptions` with a copy in which the member `option` is `value`. Copies of `options`
/// are unaffected.
template <class Value>
void setCourtOption(RenderOptions& options, Value CourtRenderOptions::* option,
                    std::type_identity_t<Value> value)
{
    CourtRenderOptions courtOptions = getCourtOptions(options);
    courtOptions.*option = std::move(value);
    options.courtOptions = shareCourtOptions(std::move(courtOptions));
}

inline constexpr int foldDurationCentiseconds = 240;
/// The duration of the unfold animation in a guided solution. All other fold and unfold animations use
/// `foldDurationCentiseconds`.
inline constexpr int unfoldDurationCentiseconds = 70;

[[nodiscard]] inline NameSet getAnswerOverlays()
{
    return {std::string(overlay::path.name), std::string(overlay::landing.name)};
}

/// Returns the `CourtRenderOptions::guessedBall` of `options`, or `std::nullopt` if `options.hidesAnswer` is
/// true.
[[nodiscard]] inline std::optional<Ball> getRevealedBall(const RenderOptions& options)
{
    return options.hidesAnswer ? std::nullopt : getCourtOptions(options).guessedBall;
}

/// Returns the `CourtRenderOptions::guidedSolution` of `options`, or `std::nullopt` if `options.hidesAnswer`
/// is false.
[[nodiscard]] inline std::optional<GuidedSolution> getActiveGuidedSolution(const RenderOptions& options)
{
    return options.hidesAnswer ? getCourtOptions(options).guidedSolution : std::nullopt;
}

} // namespace ponglab::pong
