#pragma once

#include "core/director/director_settings.h"
#include "core/parameters/parameter_table.h"

namespace ponglab::director {

[[nodiscard]] inline std::optional<ParameterConflict> findConflict(const DirectorSettings& settings)
{
    if (settings.minDifficulty <= settings.maxDifficulty)
        return std::nullopt;
    return ParameterConflict{
        {"director.min_difficulty", "director.max_difficulty"},
        makeMessage("the lowest difficulty, {lowest}, must not be above the highest, {highest}",
                    {{"lowest", settings.minDifficulty}, {"highest", settings.maxDifficulty}})};
}

// clang-format off
template <class Settings>
[[nodiscard]] std::vector<ParameterDefinition<Settings>> makeParameterDefinitions()
{
    using SettingsSection = DirectorSettings;
    const auto director = &Settings::director;
    const auto hasDirector = [](const Settings& settings) { return settings.hasDirector(); };
    const auto makeChooserPredicate = [](const std::vector<ChooserKind>& kinds) {
        return [kinds](const Settings& settings) { return settings.hasDirector() && std::ranges::contains(kinds, settings.director.chooserKind); };
    };
    const auto usesEpsilon = makeChooserPredicate({ChooserKind::EpsilonGreedy, ChooserKind::QLearner});
    return {
        {makeMemberAccessor(director, &SettingsSection::chooserKind),
         {.key = "director.chooser", .label = markForTranslation("Chooser"),
          .help = markForTranslation("How the next family is picked. The scripted chooser goes round in order, and learns nothing."),
          .choices = {markForTranslation("epsilon-greedy"), markForTranslation("ucb1"), markForTranslation("q-learner"), markForTranslation("scripted")}}, hasDirector},
        {makeMemberAccessor(director, &SettingsSection::targetPerformance),
         {.key = "director.target", .label = markForTranslation("Target"),
          .help = markForTranslation("The performance at which the governor holds the player. In Pong, the player's share of points."),
          .allowedRange = {0, 1}, .sliderRange = {0, 1}, .step = 0.01}, hasDirector},
        {makeMemberAccessor(director, &SettingsSection::governorStep),
         {.key = "director.step", .label = markForTranslation("Governor step"),
          .help = markForTranslation("How strongly the difficulty answers a gap between performance and target. At 0 it is fixed."),
          .allowedRange = {0, 2}, .sliderRange = {0, 1}, .step = 0.01}, hasDirector},
        {makeMemberAccessor(director, &SettingsSection::startDifficulty),
         {.key = "director.start_difficulty", .label = markForTranslation("Start difficulty"),
          .help = markForTranslation("The difficulty before the governor has seen anything."),
          .allowedRange = {0.05, 5}, .sliderRange = {0.2, 4}, .step = 0.05}, hasDirector},
        {makeMemberAccessor(director, &SettingsSection::minDifficulty),
         {.key = "director.min_difficulty", .label = markForTranslation("Lowest difficulty"),
          .help = markForTranslation("The governor never goes below this."),
          .allowedRange = {0.05, 5}, .sliderRange = {0.1, 2}, .step = 0.05}, hasDirector},
        {makeMemberAccessor(director, &SettingsSection::maxDifficulty),
         {.key = "director.max_difficulty", .label = markForTranslation("Highest difficulty"),
          .help = markForTranslation("The governor never goes above this."),
          .allowedRange = {0.05, 5}, .sliderRange = {1, 5}, .step = 0.05}, hasDirector},
        {makeMemberAccessor(director, &SettingsSection::epsilon),
         {.key = "director.epsilon", .label = markForTranslation("ε at the start"),
          .help = markForTranslation("The chance of trying a family at random in place of the best so far."),
          .allowedRange = {0, 1}, .sliderRange = {0, 1}, .step = 0.01}, usesEpsilon},
        {makeMemberAccessor(director, &SettingsSection::epsilonFloor),
         {.key = "director.epsilon_floor", .label = markForTranslation("ε floor"),
          .help = markForTranslation("ε shrinks no further than this, so that it never stops exploring."),
          .allowedRange = {0, 1}, .sliderRange = {0, 0.5}, .step = 0.01}, usesEpsilon},
        {makeMemberAccessor(director, &SettingsSection::epsilonDecay),
         {.key = "director.epsilon_decay", .label = markForTranslation("ε decay"),
          .help = markForTranslation("ε is multiplied by this after each reward."),
          .unit = markForTranslation("per reward"), .allowedRange = {0, 1}, .sliderRange = {0.9, 1}, .step = 0.001}, usesEpsilon},
        {makeMemberAccessor(director, &SettingsSection::learningRate),
         {.key = "director.step_size", .label = markForTranslation("Step size"),
          .help = markForTranslation("How far a value moves toward each new reward. With 0 it is the mean of them all, and forgets nothing."),
          .allowedRange = {0, 1}, .sliderRange = {0, 1}, .step = 0.05}, makeChooserPredicate({ChooserKind::EpsilonGreedy, ChooserKind::Ucb1, ChooserKind::QLearner})},
        {makeMemberAccessor(director, &SettingsSection::discount),
         {.key = "director.discount", .label = markForTranslation("Discount"),
          .help = markForTranslation("How much the Q-learner cares about the waves that a wave leads to."),
          .allowedRange = {0, 0.99}, .sliderRange = {0, 0.99}, .step = 0.01}, makeChooserPredicate({ChooserKind::QLearner})},
        {makeMemberAccessor(director, &SettingsSection::columnCount),
         {.key = "director.columns", .label = markForTranslation("Grid columns"),
          .help = markForTranslation("How finely the heat map is cut across. In Pong it is cut along the player's wall."),
          .unit = markForTranslation("cells"), .allowedRange = {1, 32}, .sliderRange = {2, 24}}, hasDirector},
        {makeMemberAccessor(director, &SettingsSection::heatDecay),
         {.key = "director.heat_decay", .label = markForTranslation("Heat decay"),
          .help = markForTranslation("Every cell is multiplied by this at each look, so that old habits fade."),
          .unit = markForTranslation("per look"), .allowedRange = {0, 1}, .sliderRange = {0.8, 1}, .step = 0.005}, hasDirector},
    };
}
// clang-format on

} // namespace ponglab::director
