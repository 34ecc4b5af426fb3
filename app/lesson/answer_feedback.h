#pragma once

#include "app/lesson/answer_grading.h"

#include <QStringList>

namespace ponglab {

/// Formats `answer` without its name: a number, a percentage, a choice's letter or a sentence.
[[nodiscard]] QString formatAnswerValue(const TypedAnswer& answer);

/// Formats `answer` as "Ben: 130", or as "130" if it has no name.
[[nodiscard]] QString formatNamedAnswer(const TypedAnswer& answer);

/// Joins the non-empty `parts` with a separator, so that the number that ends one does not run into the next.
[[nodiscard]] QString joinFeedbackParts(QStringList parts);

/// Returns how many `answers` there are, and which numbers are the most common. It reveals nothing about the
/// correct answer. Returns an empty string if `answers` is empty.
[[nodiscard]] QString formatAnswerTally(const std::vector<TypedAnswer>& answers, AnswerType answerType);

/// Returns sentences that say how many of `answers` are correct, and name the most common mistake of `key`
/// or else the closest answer. Returns an empty string if `answers` is empty.
[[nodiscard]] QString formatAnswerFeedback(const std::vector<TypedAnswer>& answers, const AnswerKey& key);

/// Returns a question to ask the class about the most common mistake in `answers`, or an empty string.
[[nodiscard]] QString formatTeacherHint(const std::vector<TypedAnswer>& answers, const AnswerKey& key);

} // namespace ponglab
