#pragma once

#include "app/cli/game_options.h"
#include "app/export/step_animation.h"
#include "app/files/file_format.h"

namespace ponglab::cli {

class ClipOptions {
public:
    explicit ClipOptions(OptionSet& options);

    [[nodiscard]] std::vector<const Option*> getAllOptions() const;

    /// Builds the animation of the game in `gameOptions` for export as `format`, and reports progress to
    /// `job`. The returned `timeline` is simulated through `clip.range.lastTick`. Throws `InputError` if an
    /// option is invalid or has no effect, or if a script fails other than in a replay's recording.
    [[nodiscard]] StepAnimation buildAnimation(const GameOptions& gameOptions, FileFormat format,
                                               JobContext& job) const;

private:
    [[nodiscard]] StepAnimation buildLessonStepAnimation(const GameOptions& gameOptions, QSizeF size,
                                                         JobContext& job) const;
    [[nodiscard]] TickRange resolveTickRange(const LoadedDocument& loadedDocument, bool isStill,
                                             JobContext& job) const;
    [[nodiscard]] TickRange resolveRallyRange(const LoadedDocument& loadedDocument, JobContext& job) const;
    [[nodiscard]] StepAnimation buildGameAnimation(const GameOptions& gameOptions, FileFormat format,
                                                   QSizeF size, JobContext& job) const;
    void applyLayoutOption(StepAnimation& animation) const;
    void applyChartOption(StepAnimation& animation) const;
    void applyTimingOptions(Clip& clip, FileFormat format) const;
    void applyOverlayOptions(StepAnimation& animation) const;
    void applyPanelAndCaptionOptions(StepAnimation& animation) const;

    const Option& m_from;
    const Option& m_to;
    const Option& m_shot;
    const Option& m_rally;
    const Option& m_step;
    const Option& m_variant;
    const Option& m_layout;
    const Option& m_fps;
    const Option& m_speed;
    const Option& m_pause;
    const Option& m_size;
    const Option& m_overlays;
    const Option& m_unfold;
    const Option& m_caption;
    const Option& m_derivation;
    const Option& m_code;
    const Option& m_chart;
};

} // namespace ponglab::cli
