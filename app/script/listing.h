#pragma once

#include "app/render/scene_builder.h"
#include "core/script/execution_trace.h"
#include "core/script/tokenizer.h"

namespace ponglab::script {

struct LineAnnotation {
    QString text;
    ColorRole colorRole = ColorRole::Muted;

    bool operator==(const LineAnnotation&) const = default;
};

/// Maps a 1-based line number to its `LineAnnotation`. A line that did not execute has no entry, and an
/// executed line with nothing to display has an empty `text`.
using LineAnnotations = std::map<int, LineAnnotation>;

/// Returns an annotation for each executed line of `source`, based on its last execution within the first
/// `stepCount` steps of `trace`. If `stepCount` is unset, uses all steps, and may annotate a repeated line
/// with its execution count instead.
[[nodiscard]] LineAnnotations buildLineAnnotations(const ExecutionTrace& trace, std::string_view source,
                                                   std::optional<std::size_t> stepCount = {});

/// Formats `variable` as "u = 140", or as "t ≈ 26.67" if its value is rounded. A number has at most 2 decimal
/// places, or 3 if its magnitude is below 1.
[[nodiscard]] QString formatVariableEquation(const VariableSnapshot& variable);
[[nodiscard]] ColorRole getTokenColorRole(const Token& token);

struct SourceListing {
    QString title;
    Script script;
    LineAnnotations annotations{};
};

/// Draws `listing` in `builder.getArea()` at the largest font size that fits, from `maxFontSize` ÷ 2 to
/// `maxFontSize` pixels. Lines that are still too wide are elided, and lines below that area are omitted.
void drawListing(SceneBuilder& builder, const SourceListing& listing, double maxFontSize);

/// Returns `text`, truncated with an ellipsis if it is wider than `maxWidth` pixels in `font`.
[[nodiscard]] QString elideText(QString text, const FontSpec& font, double maxWidth);

} // namespace ponglab::script
