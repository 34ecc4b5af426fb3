#include "app/lesson/answer_grading.h"

#include "app/base/text_formatting.h"
#include "app/files/answer_parser.h"
#include "app/render/decimals.h"

namespace ponglab {
namespace {

bool matchesNumber(const TypedAnswer& answer, const TypedAnswer& expected, const AnswerKey& key)
{
    const auto isNear = [&](double value, double expectedValue, double tolerance) {
        // A value that is rounded to 0 has no significant digit left.
        const double error =
            value == 0 ? std::abs(expectedValue) : computeGuessError(value, expectedValue, key.isRounded);
        return error <= tolerance * (1 + 1e-9) + 1e-12;
    };
    // Percentages are compared as written, so that both "50" and "1/2" match "50%", and "50%" matches "50".
    // An expected value of at most 1 is a proportion, so "0.5%" does not match "1/2".
    const auto getWrittenValue = [](const TypedAnswer& number) {
        return number.text.empty() ? number.value : removeRoundingError(100 * number.value, 1e-9);
    };
    const bool isProportion = !answer.text.empty() && expected.text.empty() && std::abs(expected.value) <= 1;
    const double tolerance = expected.text.empty() ? key.tolerance : key.tolerance / 100;
    return (!isProportion && isNear(getWrittenValue(answer), getWrittenValue(expected), key.tolerance)) ||
           (answer.text != expected.text && isNear(answer.value, expected.value, tolerance));
}

bool matchesAnswer(const TypedAnswer& answer, const TypedAnswer& expected, const AnswerKey& key)
{
    if (key.answerType == AnswerType::Sentence)
        return convertToQString(answer.text).contains(convertToQString(expected.text), Qt::CaseInsensitive);
    return key.answerType == AnswerType::Choice ? answer.value == expected.value
                                                : matchesNumber(answer, expected, key);
}

} // namespace

AnswerKey makeAnswerKey(const Question& question)
{
    AnswerKey key{.answerType = question.answerType, .tolerance = question.tolerance};
    if (!question.answer.empty())
        key.correctAnswer = parseAnswerKey(convertToQString(question.answer), question);
    for (const WrongAnswer& wrongAnswer : question.wrongAnswers)
        key.mistakes.push_back({parseAnswerKey(convertToQString(wrongAnswer.answer), question),
                                convertToQString(wrongAnswer.feedback)});
    return key;
}

Grade gradeAnswer(const TypedAnswer& answer, const AnswerKey& key)
{
    if (key.isGraded() && matchesAnswer(answer, *key.correctAnswer, key))
        return {.isCorrect = true};
    const auto mistake = std::ranges::find_if(key.mistakes, [&](const AnswerKey::KnownMistake& candidate) {
        return matchesAnswer(answer, candidate.answer, key);
    });
    return mistake == key.mistakes.end() ? Grade{} : Grade{.mistakeIndex = mistake - key.mistakes.begin()};
}

} // namespace ponglab
