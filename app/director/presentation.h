#pragma once

#include "app/engine/game_renderer.h"
#include "app/render/derivation_builder.h"
#include "core/director/director.h"

namespace ponglab::director {

using FamilyNames = std::span<const std::string_view>;

inline constexpr Overlay heatOverlay{
    .name = "heat",
    .label = markForTranslation("Heat map"),
    .helpText = markForTranslation("Where the player has been, and the column that the player avoids"),
    .isOnByDefault = true,
    .needsDirector = true};
inline constexpr Overlay valuesOverlay{
    .name = "values",
    .label = markForTranslation("Values"),
    .helpText = markForTranslation("Each family's value, and how often it was chosen"),
    .isOnByDefault = true,
    .needsDirector = true};
namespace part {
inline constexpr ScenePartId reward = "reward";
inline constexpr ScenePartId value = "value";
inline constexpr ScenePartId performance = "performance";
inline constexpr ScenePartId difficulty = "difficulty";
inline constexpr ScenePartId choice = "choice";
} // namespace part

[[nodiscard]] std::vector<ScenePartDescriptor>
appendDirectorSceneParts(std::vector<ScenePartDescriptor> gameParts);

/// Returns `area` without the bottom margin that `drawValueBars()` uses, or all of `area` if `valuesOverlay`
/// is hidden in `options`.
[[nodiscard]] QRectF computeGameArea(const QRectF& area, const RenderOptions& options);
/// Draws the value and the selection count in `director.chooser` for the first `familyCount` elements of
/// `familyNames`, below the game area of `builder`. Does nothing if `valuesOverlay` is hidden in `options`.
void drawValueBars(SceneBuilder& builder, const Director& director, FamilyNames familyNames, int familyCount,
                   const RenderOptions& options);

/// Returns a title such as "Wave 3: arc" for `director.lastDecision`, with the name from `familyNames`, or
/// "The director" before the first wave.
[[nodiscard]] QString formatWaveTitle(const Director& director, FamilyNames familyNames);
[[nodiscard]] QString describeFamilyChoice(const FamilyChoice& choice);

/// A callback that adds the game-specific derivation line for `PlayerFeedback::successScore`, with `name` as
/// the variable name.
using SuccessScoreCallback = std::function<void(const PlayerFeedback&, const QString& name)>;

/// Makes `builder` display the start, minimum and maximum difficulty and the learning rate of `settings` at
/// full precision. Must be called before `addDecisionLines()`.
void exemptSettingsFromRounding(DerivationBuilder& builder, const DirectorSettings& settings);

/// Adds the reward updates, difficulty adjustment and family choice of `director.lastDecision` to `builder`,
/// or a placeholder line before the first wave. `familyNames` labels the families, `rewardFormula` is the
/// symbolic reward in "[numerator|denominator]" markup, and `addSuccessScoreLine` adds the first line of the
/// difficulty adjustment.
void addDecisionLines(DerivationBuilder& builder, const Director& director, FamilyNames familyNames,
                      const QString& rewardFormula, const SuccessScoreCallback& addSuccessScoreLine);

[[nodiscard]] QStringList describeFinalDifficulty(const MatchStatistics& statistics);

/// Returns the director's CSV header cells, each preceded by a comma. There is one value column for each
/// element of `familyNames`.
[[nodiscard]] std::string makeTraceHeader(FamilyNames familyNames);

/// Appends one cell to `row` for each column of `makeTraceHeader(familyNames)`. The cells are empty if
/// `director` is null.
void appendTraceCells(std::string& row, const Director* director, FamilyNames familyNames);

/// Returns a label such as "After arc" for `familyNames[choice.rowIndex - 1]`, the previous family in
/// Q-learning. `choice.rowIndex` must be positive.
[[nodiscard]] QString formatPreviousFamilyLabel(const FamilyChoice& choice, FamilyNames familyNames);

} // namespace ponglab::director
