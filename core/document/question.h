#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace ponglab {

enum class AnswerType { Number, Choice, Sentence };
inline constexpr std::array<std::string_view, 3> answerTypeNames = {"number", "choice", "sentence"};

inline constexpr std::size_t maxChoiceCount = 6;
inline constexpr std::size_t maxHintCount = 3;
inline constexpr std::size_t maxWrongAnswerCount = 6;

struct WrongAnswer {
    /// `answer` has the form of `Question::answer`. For a sentence, it is a phrase that the sentence
    /// contains.
    std::string answer;
    std::string feedback{};

    bool operator==(const WrongAnswer&) const = default;
};

/// A teacher's own question. `LessonStep::text` asks it.
struct Question {
    AnswerType answerType = AnswerType::Number;
    /// `choices` is empty unless `answerType` is `Choice`.
    std::vector<std::string> choices{};
    /// `answer` is a number such as "3/7", the letter of a choice, or a model sentence. If it is empty, the
    /// answers are collected and not graded.
    std::string answer{};
    /// The largest distance from a numeric `answer` that is correct.
    double tolerance = 0;
    std::vector<std::string> hints{};
    std::vector<WrongAnswer> wrongAnswers{};
    /// `explanation` is displayed with the answer.
    std::string explanation{};
    /// If `hidesPrediction` is true, the overlays and the derivation that reveal a landing are hidden until
    /// the answer is.
    bool hidesPrediction = true;

    bool operator==(const Question&) const = default;
};

/// Returns "A" for the choice at index 0, "B" for index 1, and so on.
[[nodiscard]] inline std::string getChoiceLetter(std::size_t index)
{
    return {static_cast<char>('A' + index)};
}

} // namespace ponglab
