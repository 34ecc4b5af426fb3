#pragma once

#include "app/render/derivation.h"
#include "app/render/scene.h"

namespace ponglab {

/// The coordinates of `shapes` are relative to the left edge (x = 0) and the center line (y = 0) of the run.
struct TextRun {
    std::vector<Shape> shapes;
    double width = 0;
    bool hasFraction = false;

    void appendTextRun(const TextRun& other, QPointF offset);
};

/// Typesets `line.text` at `font.size` and returns its rows, wrapped to `width` pixels. The result of a
/// `Kind::Formula` is bold. A row can break before "=" or "≈", after a comma followed by two spaces, or, if
/// necessary, before "+", "−" or "×".
[[nodiscard]] std::vector<TextRun> layOutFormulaRows(const DerivationLine& line, const FontSpec& font,
                                                     double width);

[[nodiscard]] std::vector<TextRun> layOutSentenceRows(const QString& sentence, const FontSpec& font,
                                                      double width, ColorRole colorRole);

} // namespace ponglab
