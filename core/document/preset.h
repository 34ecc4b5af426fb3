#pragma once

#include "core/document/any_timeline.h"
#include "core/document/step_kind.h"

#include <set>

// Settings are layered: the game defaults, then `Preset::settings`, then `LessonStep::settings`. Each layer
// inherits every value that it does not assign.

namespace ponglab {

inline constexpr Interval playbackSpeedRange{0.1, 4};
inline constexpr int maxTextLength = 2000;
inline constexpr int maxLessonSteps = 200;

/// The names of overlays (`Preset::overlays`) or of derivation parts (`LessonStep::derivationParts`).
using NameSet = std::set<std::string, std::less<>>;

/// Excludes `value` from the defaulted `operator==` of the enclosing type: all instances compare equal.
template <class T>
struct SourceMetadata {
    T value{};

    bool operator==(const SourceMetadata& /*other*/) const { return true; }
};

/// Each `LessonStep` simulates its own game from tick 0, so it does not depend on the preceding steps.
struct LessonStep {
    std::string text{};
    /// `notes` is intended for the teacher, so `makeStudentCopy()` clears it.
    std::string notes{};
    Assignments settings{};
    /// `buildStepInputs()` converts `changes` and `controls` to the scripted input of the step's timeline.
    TimeSeries<Assignments> changes{};
    TimeSeries<Controls> controls{};
    /// If set, `overlays` and `speed` override `Preset::overlays` and `Preset::speed`.
    std::optional<NameSet> overlays{};
    std::optional<double> speed{};
    /// The step opens at `startExpression`, except that a `step_kind::Volunteer` step opens at tick 0.
    TickExpression startExpression{};
    std::optional<std::string> chart{};
    /// `derivationParts` names the visible parts of the derivation. `std::nullopt` displays all parts, and an
    /// empty set hides the derivation.
    std::optional<NameSet> derivationParts{};
    /// The `Parameter::key` of each slider. `validateSliderCount()` limits the size of `sliderKeys`.
    std::vector<std::string> sliderKeys{};
    StepKind kind{};
    /// A file can give one step the keys of several kinds, such as "until" and "challenge". They are stored
    /// in the order of `StepKind`: the last in `kind`, which the editor displays, and the others here.
    std::vector<StepKind> secondaryKinds{};

    /// `sourceIndex` is the index of this step in `Preset::sourceText`. Saving uses it to preserve the TOML
    /// comments of the step.
    SourceMetadata<std::optional<std::size_t>> sourceIndex{};
    /// `id` is positive and unique within a `Document`, and is not affected by moving or editing the step.
    SourceMetadata<int> id{};

    bool operator==(const LessonStep&) const = default;

    /// Returns `secondaryKinds` followed by `kind`.
    [[nodiscard]] std::vector<StepKind> listKinds() const;
    /// Returns true if `trait` is set for an element of `listKinds()`.
    [[nodiscard]] bool hasTrait(bool StepTraits::* trait) const;
    /// Returns the `stopExpression` member of the last element of `listKinds()` that has one.
    [[nodiscard]] std::optional<TickExpression> findStopExpression() const;

    /// Returns the element of `listKinds()` that has the type `Kind`, if any.
    template <class Kind>
    [[nodiscard]] std::optional<Kind> findKind() const
    {
        for (const StepKind& candidate : listKinds()) {
            if (const Kind* match = std::get_if<Kind>(&candidate))
                return *match;
        }
        return std::nullopt;
    }
};

struct Preset {
    std::string title{};
    /// `postTitle` is the title of the blog post that the preset is based on; `title` names the preset
    /// itself.
    std::string postTitle{};
    std::string summary{};
    std::string_view game = getGameNames().front();
    /// Invariant: `settings` contains only the values that differ from the defaults of `game`; see
    /// `setPresetSettings()`.
    Assignments settings{};
    NameSet overlays{};
    double speed = 1;
    std::vector<LessonStep> lesson{};
    /// `sourceText` is the TOML text that the preset was parsed from, if any. Saving edits this text to
    /// preserve its comments.
    SourceMetadata<std::optional<SharedValue<std::string>>> sourceText{};

    bool operator==(const Preset&) const = default;
};

[[nodiscard]] AnySettings resolveSettings(const Preset& preset);

/// Returns the timeline inputs of `step`, whose settings are applied to `presetSettings`. Throws `InputError`
/// if `step.settings`, `step.changes` or the step's comparison is invalid for `presetSettings`.
[[nodiscard]] AnyInputs buildStepInputs(const LessonStep& step, const AnySettings& presetSettings);

/// Throws `InputError` if `step.sliderKeys` has more than `maxSliders` (3) elements.
void validateSliderCount(const LessonStep& step);

/// Returns a step that opens at `tick` and reproduces `inputs` up to that tick. `LessonStep::settings` holds
/// the difference between `presetSettings` and `inputs.settings`.
[[nodiscard]] LessonStep makeStepAtTick(const AnyInputs& inputs, Tick tick,
                                        const AnySettings& presetSettings);

/// Stores the difference between `settings` and the game defaults in `preset.settings`. A step that
/// `settings` would invalidate is rebased to retain its previous effective settings.
void setPresetSettings(Preset& preset, const AnySettings& settings);

/// Calls `setPresetSettings()`, and rebases every step to retain its previous effective settings. A step's
/// assignment is removed if this call makes it redundant, so restoring a value also restores the steps.
void setPresetSettingsPreservingSteps(Preset& preset, const AnySettings& settings);

/// Stores `overlays` and `speed` in `preset`. If either value changes, the previous value is copied into each
/// step that inherited it, so the steps are unaffected.
void setInitialView(Preset& preset, const NameSet& overlays, double speed);

[[nodiscard]] bool hasNotes(const Preset& preset);

/// Returns `preset` with every `LessonStep::notes` cleared. Also clears `sourceText`, which contains the same
/// notes.
[[nodiscard]] Preset makeStudentCopy(Preset preset);

/// Returns `preset` with the `sourceText` of `sourcePreset` and the `sourceIndex` of each matching step, so
/// that saving preserves the TOML comments of `sourcePreset`. Returns `preset` unchanged if
/// `sourcePreset.sourceText.value` is `std::nullopt` or equals `preset.sourceText.value`.
[[nodiscard]] Preset copyWithSourceMetadata(Preset preset, const Preset& sourcePreset);

} // namespace ponglab
