#include "app/files/answer_parser.h"

#include "app/base/text_formatting.h"
#include "app/files/preset_file.h"
#include "core/base/axis_step.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace ponglab {
namespace {

//: Units that may follow an answer, separated by spaces.
constexpr std::string_view unitWords = markForTranslation(
    "tick ticks unit units square squares bounce bounces degree degrees second seconds pixel pixels");
//: Words that change a number's value, or spell one, separated by spaces. They are never part of a name.
constexpr std::string_view arithmeticWords = markForTranslation(
    "minus negative plus times over point half halves third thirds quarter quarters twice double squared "
    "cubed root sqrt pi mod "
    "or not to of than under above below about around hundred thousand million percent "
    "zero one two three four five six seven eight nine ten twenty thirty forty fifty sixty seventy eighty "
    "ninety");

//: Words for a quantity that may precede an answer, as in "time = 40", separated by spaces. They are never a
//: name.
constexpr std::string_view variableWords = markForTranslation(
    "answer time ticks height landing remainder distance gradient speed angle error aim band");

/// Returns true if `word` is in `markedWords`, in English or in the active language.
bool containsWord(std::string_view markedWords, const QString& word)
{
    return (convertToQString(markedWords) + ' ' + translateMarkedToQString(markedWords))
        .split(' ')
        .contains(word, Qt::CaseInsensitive);
}

bool isUnit(const QString& word)
{
    return QStringList{"°", "s", "px", "mm", "cm", "m"}.contains(word) || containsWord(unitWords, word);
}

/// Returns true if `word` can be the unit of an answer in a file, which must be valid in every language.
bool isStoredUnit(const QString& word)
{
    return isUnit(word) ||
           (word.size() > 1 &&
            !convertToQString(arithmeticWords).split(' ').contains(word, Qt::CaseInsensitive));
}

/// Returns `text` without a leading "t =", "t:", "y" or "time =".
QString removeVariable(const QString& text)
{
    static const QRegularExpression symbolPattern(
        R"(^(?:(?:[A-Za-z](?:_?\d+|_[a-z])?|v[xy])? ?= ?|(?:[a-z]|v[xy]) ?[: ] ?))");
    static const QRegularExpression wordPattern(R"(^(\p{L}+) ?[=: ] ?)");
    const QRegularExpressionMatch word = wordPattern.match(text);
    return (word.hasMatch() && containsWord(variableWords, word.captured(1)) ? text.sliced(word.capturedEnd())
                                                                             : QString(text))
        .remove(symbolPattern);
}

/// Returns true if `text` can be a name. Without a separator, a word that starts with a digit belongs to the
/// answer.
bool isName(const QString& text, bool hasSeparator)
{
    static const QRegularExpression namePattern(
        R"(^[\p{L}\p{So}][\p{L}\p{M}\p{So}\p{Sk}\p{Cf}\d '’.&-]*(?<!-)$)");
    return namePattern.match(text).hasMatch() &&
           std::ranges::none_of(text.split(' '), [&](const QString& word) {
               return !hasSeparator && (word.front().isDigit() || word.front() == '-' ||
                                        word.front() == '.' || containsWord(arithmeticWords, word));
           });
}

using UnitPredicate = bool (*)(const QString&);

/// Parses "40", "20 + 20", "40 ticks" or "50%".
TypedAnswer parseQuantity(QString text, DecimalSeparator separator, UnitPredicate isValidUnit)
{
    static const QRegularExpression suffixPattern(R"((?<=[\d)]) ?(%|°|\p{L}+)?\.?$)");
    const QRegularExpressionMatch suffix = suffixPattern.match(text);
    const bool isPercentage = suffix.captured(1) == "%";
    if (suffix.hasMatch() &&
        (isPercentage || suffix.captured(1).isEmpty() || isValidUnit(suffix.captured(1))))
        text.truncate(suffix.capturedStart());
    const double value = evaluateArithmetic(text, separator);
    // The number of decimal places affects grading, so the division must not add any.
    return isPercentage ? TypedAnswer{"", roundToSignificantDigits(value / 100, 15), "%"}
                        : TypedAnswer{"", value};
}

/// Parses a quantity, "t = 40" or "t = 80/2 = 40". The result is the last side of the equation.
TypedAnswer parseNumericAnswer(const QString& text, DecimalSeparator separator, UnitPredicate isValidUnit)
{
    const QStringList sides = removeVariable(text).split('=');
    const auto [name, value, unit] = parseQuantity(sides.back().trimmed(), separator, isValidUnit);
    // The last side may be rounded to one decimal place.
    constexpr double maxRoundingError = 0.05 + 1e-9;
    for (const QString& side : sides.first(sides.size() - 1)) {
        if (std::abs(parseQuantity(side.trimmed(), separator, isValidUnit).value - value) > maxRoundingError)
            throw InputError(makeMessage("found {text}, whose two sides are not equal",
                                         {{"text", quoteText(text.toStdString())}}));
    }
    constexpr double maxMagnitude = 1e6;
    if (std::abs(value) > maxMagnitude)
        throw InputError(makeMessage("found {text}, expected a number between minus and plus one million",
                                     {{"text", quoteText(text.toStdString())}}));
    return {name, value + 0.0, unit};
}

TypedAnswer parseChoiceAnswer(const QString& text, const std::vector<std::string>& choices)
{
    for (const bool matchesLetter : {true, false}) {
        for (std::size_t index = 0; index < choices.size(); ++index) {
            const QString candidate =
                convertToQString(matchesLetter ? getChoiceLetter(index) : choices[index]);
            if (normalizeArithmeticText(candidate).compare(text, Qt::CaseInsensitive) == 0)
                return {"", double(index), getChoiceLetter(index)};
        }
    }
    throw InputError(makeMessage(
        "found {text}, expected a letter from A to {last}",
        {{"text", quoteText(text.toStdString())}, {"last", getChoiceLetter(choices.size() - 1)}}));
}

struct NamedText {
    QString name;
    QString answerText;
};

/// Returns the ways to split `text` into a name and an answer, most likely first.
std::vector<NamedText> listNameSplits(const QString& text)
{
    static const QRegularExpression separatorPattern(R"(:|,(?= )|=)");
    static const QRegularExpression joinedNamePattern(R"(^([\p{L}\p{M}]+)(-?[\d(].*)$)");
    std::vector<NamedText> splits;
    const auto addSplit = [&](const QString& name, const QString& answerText, bool hasSeparator = false) {
        if (isName(name.trimmed(), hasSeparator))
            splits.push_back({name.trimmed(), answerText.trimmed()});
    };
    if (const qsizetype index = text.indexOf(':'); index > 0)
        addSplit(text.first(index), text.sliced(index + 1), true);
    for (qsizetype index = text.indexOf(' '); index > 0; index = text.indexOf(' ', index + 1))
        addSplit(text.first(index), text.sliced(index + 1));
    if (const qsizetype index = text.indexOf(separatorPattern); index > 0)
        addSplit(text.first(index), text.sliced(index + 1));
    if (const QRegularExpressionMatch match = joinedNamePattern.match(text);
        match.hasMatch() && match.captured(1).size() > 1)
        addSplit(match.captured(1), match.captured(2));

    // A name after the answer has one or two words. Neither is a unit, or starts with a lowercase letter like
    // the "down" of "30 down".
    static const QRegularExpression wordsPattern(
        R"(^[\p{Lu}\p{Lo}][\p{L}\p{M}'’-]+( [\p{Lu}\p{Lo}][\p{L}\p{M}'’-]+)?$)");
    for (const int wordCount : {1, 2}) {
        const QString name = text.section(' ', -wordCount);
        QString answerText = text.section(' ', 0, -wordCount - 1);
        answerText.chop(answerText.endsWith(',') || answerText.endsWith(':') ? 1 : 0);
        if (name != text && wordsPattern.match(name).hasMatch() &&
            std::ranges::none_of(name.split(' '), isUnit))
            addSplit(name, answerText);
    }
    return splits;
}

TypedAnswer parseNamedAnswer(const QString& typedText, const Question& question, DecimalSeparator separator)
{
    if (question.answerType == AnswerType::Sentence) {
        const QString text = typedText.simplified();
        const QString name = text.section(':', 0, 0).trimmed();
        const QString sentence = text.section(':', 1).trimmed();
        const bool hasName = !sentence.isEmpty() && name.count(' ') < 2 &&
                             countGraphemes(name) <= maxNameLength && isName(name, true);
        return {hasName ? name.toStdString() : "", 0, (hasName ? sentence : text).toStdString()};
    }

    const QString text = normalizeArithmeticText(typedText);
    const auto tryParseAnswer = [&](const QString& answerText) {
        return catchInputError([&] {
            return question.answerType == AnswerType::Choice
                       ? parseChoiceAnswer(answerText, question.choices)
                       : parseNumericAnswer(answerText, separator, isUnit);
        });
    };
    const ParseResult<TypedAnswer> anonymousAnswer = tryParseAnswer(text);
    if (anonymousAnswer)
        return *anonymousAnswer;
    InputError error = anonymousAnswer.error();
    for (const auto& [name, answerText] : listNameSplits(text)) {
        // The dash of "Ben - 30" and the 2 of "Group 2 7" may each belong to the name or to the answer.
        static const QRegularExpression ambiguousPattern(R"(^[-+] |^\d+ (-[\d.,/]+|[\d.,]+)$)");
        if (!text.contains(':') && ambiguousPattern.match(answerText).hasMatch())
            throw InputError(
                makeMessage("found {text}, which can be read in two ways; write a colon after the name",
                            {{"text", quoteText(text.toStdString())}}));
        ParseResult<TypedAnswer> answer = tryParseAnswer(answerText);
        if (answer && countGraphemes(name) > maxNameLength)
            throw InputError(makeMessage("found a name of {count} characters, expected at most {limit}",
                                         {{"count", countGraphemes(name)}, {"limit", maxNameLength}}));
        if (answer)
            return {name.toStdString(), answer->value, answer->text};
        if (text.endsWith(answerText))
            error = answer.error();
    }
    throw InputError(error);
}

void validateCount(const char* key, std::size_t count, std::size_t minCount, std::size_t maxCount)
{
    if (count < minCount || count > maxCount)
        throw InputError(makeMessage("found {count} entries, expected from {min} to {max}",
                                     {{"count", count}, {"min", minCount}, {"max", maxCount}}),
                         {.key = key});
}

} // namespace

TypedAnswer parseAnswerKey(const QString& text, const Question& question, DecimalSeparator separator)
{
    if (question.answerType == AnswerType::Sentence)
        return {"", 0, text.toStdString()};
    if (question.answerType == AnswerType::Choice)
        return parseChoiceAnswer(normalizeArithmeticText(text), question.choices);
    return parseNumericAnswer(normalizeArithmeticText(text), separator, isStoredUnit);
}

ParseResult<TypedAnswer> parseAnswer(const QString& text, const Question& question,
                                     DecimalSeparator separator)
{
    return catchInputError([&] {
        if (text.size() > maxAnswerLength || text.trimmed().isEmpty())
            throw InputError(makeMessage("found {count} characters, expected from 1 to {limit}",
                                         {{"count", text.trimmed().size()}, {"limit", maxAnswerLength}}));
        return parseNamedAnswer(text, question, separator);
    });
}

Question normalizeQuestion(Question question, DecimalSeparator separator)
{
    const bool isChoice = question.answerType == AnswerType::Choice;
    validateCount("choices", question.choices.size(), isChoice ? 2 : 0, isChoice ? maxChoiceCount : 0);
    validateCount("hints", question.hints.size(), 0, maxHintCount);
    validateCount("wrong", question.wrongAnswers.size(), 0, maxWrongAnswerCount);

    const auto normalizeAnswer = [&](const char* key, std::string& answer) {
        runWithErrorContext(key, [&] {
            validateTextLength(convertToQString(answer));
            const TypedAnswer parsedAnswer = parseAnswerKey(convertToQString(answer), question, separator);
            if (isChoice)
                answer = parsedAnswer.text;
            else if (question.answerType == AnswerType::Number && separator != DecimalSeparator::Period)
                std::ranges::replace(answer, ',', '.');
        });
    };
    if (!question.answer.empty())
        normalizeAnswer("answer", question.answer);
    for (WrongAnswer& wrongAnswer : question.wrongAnswers) {
        normalizeAnswer("wrong", wrongAnswer.answer);
        if (wrongAnswer.answer.empty() || wrongAnswer.answer == question.answer)
            throw InputError(makeMessage("found {text}, expected an answer that is not the correct one",
                                         {{"text", quoteText(wrongAnswer.answer)}}),
                             {.key = "wrong"});
        validateTextLength(convertToQString(wrongAnswer.feedback));
    }
    for (const auto& texts : {question.choices, question.hints, {question.explanation}}) {
        for (const std::string& text : texts)
            validateTextLength(convertToQString(text));
    }
    return question;
}

} // namespace ponglab
