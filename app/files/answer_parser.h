#pragma once

#include "app/base/arithmetic_parser.h"
#include "core/document/answer_sheet.h"
#include "core/document/question.h"

namespace ponglab {

inline constexpr int maxNameLength = 24;
inline constexpr int maxAnswerLength = 300;

/// Parses an answer of the type of `question`, with an optional name. It returns what it understood, or an
/// error, and never accepts a part of `text` as the whole.
///
/// - A number is arithmetic, which can follow a variable, as in "t = 40", and can have a unit or "%".
/// - A choice is its letter or its text.
/// - A sentence has a name only before a colon.
[[nodiscard]] ParseResult<TypedAnswer> parseAnswer(const QString& text, const Question& question = {},
                                                   DecimalSeparator separator = getUserDecimalSeparator());

/// Parses `text` like `parseAnswer()`, but accepts no name, and any word as a unit. Throws `InputError` if
/// `text` is invalid.
[[nodiscard]] TypedAnswer parseAnswerKey(const QString& text, const Question& question,
                                         DecimalSeparator separator = DecimalSeparator::Period);

/// Returns `question` with each numeric answer written with a period, and each choice given by its letter.
/// Throws `InputError`, with the key of the invalid member, if an answer does not parse or a list is too
/// long.
[[nodiscard]] Question normalizeQuestion(Question question,
                                         DecimalSeparator separator = DecimalSeparator::Period);

} // namespace ponglab
