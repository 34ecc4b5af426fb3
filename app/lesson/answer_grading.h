#pragma once

#include "core/document/answer_sheet.h"
#include "core/document/question.h"

#include <QString>

namespace ponglab {

/// What a typed answer is compared with.
struct AnswerKey {
    /// An expected wrong answer, and the sentence that explains it.
    struct KnownMistake {
        TypedAnswer answer;
        QString feedback;
        /// `hint` is a question that leads to the correction. It may be empty.
        QString hint{};

        bool operator==(const KnownMistake&) const = default;
    };

    AnswerType answerType = AnswerType::Number;
    /// If `correctAnswer` is unset, or is a sentence, no answer is graded as correct or wrong.
    std::optional<TypedAnswer> correctAnswer{};
    double tolerance = 0;
    /// True if `correctAnswer` was rounded for display.
    bool isRounded = false;
    std::vector<KnownMistake> mistakes{};

    bool operator==(const AnswerKey&) const = default;

    [[nodiscard]] bool isGraded() const { return correctAnswer && answerType != AnswerType::Sentence; }
};

struct Grade {
    bool isCorrect = false;
    /// The index of the matching element of `AnswerKey::mistakes`.
    std::optional<std::size_t> mistakeIndex{};

    bool operator==(const Grade&) const = default;
};

/// `question` must be a result of `normalizeQuestion()`.
[[nodiscard]] AnswerKey makeAnswerKey(const Question& question);

/// A number is also correct if it is the answer rounded to at least two decimal places.
[[nodiscard]] Grade gradeAnswer(const TypedAnswer& answer, const AnswerKey& key);

} // namespace ponglab
