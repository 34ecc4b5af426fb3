#pragma once

#include "app/render/palette.h"
#include "app/render/render_options.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace ponglab {

struct DerivationLine {
    /// `Formula` and `Givens` lines use markup in `text`: "[a|b]" and "3/7" are fractions, "v_x" has a
    /// subscript, and a single letter is a variable. The result of a `Formula` is displayed in bold.
    enum class Kind { Sentence, Givens, Formula };
    enum class State { Revealed, Asked, Hidden };

    QString label;
    QString text;
    Kind kind = Kind::Sentence;
    ScenePartId part{};
    std::optional<MarkerStyle> markerStyle{};
    /// `question` is displayed instead of `text` while `state` is `Asked`. `answer` is the formula's result,
    /// rounded as in `text`, and `answerText` is that part of `text`.
    QString question{};
    double answer = 0;
    bool isAnswerRounded = false;
    State state = State::Revealed;
    QString answerText{};

    bool operator==(const DerivationLine&) const = default;
};

struct Derivation {
    QString title;
    std::vector<DerivationLine> lines{};
    /// If `isInteractive` is true, `layOutDerivation()` reserves space for each `DerivationLine::question`.
    bool isInteractive = false;

    bool operator==(const Derivation&) const = default;
};

/// Returns `derivation` with `isInteractive` set and its first `answeredCount` questions answered. The line
/// with the next question, if any, becomes `State::Asked`, and all later lines become `State::Hidden`.
[[nodiscard]] Derivation makeInteractiveDerivation(Derivation derivation, int answeredCount);

/// Splits `formula` before each " = " or " ≈ ". Each returned side except the first starts with its relation
/// symbol.
[[nodiscard]] QStringList splitFormulaIntoSides(const QString& formula);

[[nodiscard]] QString formatDerivationAsText(const Derivation& derivation);

} // namespace ponglab
