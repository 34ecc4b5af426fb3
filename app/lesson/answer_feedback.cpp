#include "app/lesson/answer_feedback.h"

#include "app/base/text_formatting.h"
#include "app/render/decimals.h"

namespace ponglab {
namespace {

constexpr qsizetype maxListedCount = 4;

QString joinFirstEntries(const QStringList& entries, const QString& separator)
{
    return entries.mid(0, maxListedCount).join(separator) +
           (entries.size() > maxListedCount ? separator + "…" : "");
}

QString formatCorrectCount(const std::vector<TypedAnswer>& answers, const AnswerKey& key)
{
    QStringList names;
    qsizetype correctCount = 0;
    for (const TypedAnswer& answer : answers) {
        if (!gradeAnswer(answer, key).isCorrect)
            continue;
        ++correctCount;
        if (!answer.name.empty())
            names << convertToQString(answer.name);
    }
    QString text = translatePluralToQString("{count} of {total} is correct", "{count} of {total} are correct",
                                            correctCount, {{"total", answers.size()}});
    if (!names.isEmpty())
        text += " (" + joinFirstEntries(names, ", ") + ')';
    return text + '.';
}

/// Returns a sentence about the element of `answers` that is nearest to the correct number. Returns an empty
/// string if one is correct, or if they are not plain numbers.
QString formatClosestAnswer(const std::vector<TypedAnswer>& answers, const AnswerKey& key)
{
    const auto isCorrectOrPercentage = [&](const TypedAnswer& answer) {
        return !answer.text.empty() || gradeAnswer(answer, key).isCorrect;
    };
    if (key.answerType != AnswerType::Number || !key.correctAnswer || !key.correctAnswer->text.empty() ||
        std::ranges::any_of(answers, isCorrectOrPercentage))
        return {};
    const auto computeError = [&](const TypedAnswer& answer) {
        return computeGuessError(answer.value, key.correctAnswer->value, key.isRounded);
    };
    const TypedAnswer closest = std::ranges::min(answers, {}, computeError);
    const FormatArguments arguments{{"answer", formatNamedAnswer(closest)},
                                    {"distance", formatExactNumber(computeError(closest))}};
    return answers.size() == 1 ? translateToQString("{answer} is off by {distance}.", arguments)
                               : translateToQString("The closest is {answer}.", arguments);
}

struct MistakeCount {
    AnswerKey::KnownMistake mistake;
    std::ptrdiff_t count = 0;
};

std::optional<MistakeCount> findMostCommonMistake(const std::vector<TypedAnswer>& answers,
                                                  const AnswerKey& key)
{
    std::vector<std::ptrdiff_t> counts(key.mistakes.size());
    for (const TypedAnswer& answer : answers) {
        if (const std::optional<std::size_t> index = gradeAnswer(answer, key).mistakeIndex)
            ++counts[*index];
    }
    const auto maxCount = std::ranges::max_element(counts);
    if (maxCount == counts.end() || *maxCount == 0)
        return std::nullopt;
    return MistakeCount{key.mistakes[maxCount - counts.begin()], *maxCount};
}

} // namespace

QString joinFeedbackParts(QStringList parts)
{
    parts.removeAll("");
    return parts.join("  ·  ");
}

QString formatAnswerValue(const TypedAnswer& answer)
{
    if (answer.text == "%")
        return formatExactNumber(100 * answer.value) + '%';
    return answer.text.empty() ? formatExactNumber(answer.value) : convertToQString(answer.text);
}

QString formatNamedAnswer(const TypedAnswer& answer)
{
    return isolateNumbers(
        answer.name.empty()
            ? formatAnswerValue(answer)
            : translateToQString("{name}: {y}", {{"name", answer.name}, {"y", formatAnswerValue(answer)}}));
}

QString formatAnswerTally(const std::vector<TypedAnswer>& answers, AnswerType answerType)
{
    if (answers.empty())
        return {};
    const QString countText =
        translatePluralToQString("{count} answer", "{count} answers", std::ssize(answers));
    // An anonymous sentence could start with its author's name, so only sentences that have a name are
    // quoted.
    if (answerType == AnswerType::Sentence && !answers.back().name.empty())
        return joinFeedbackParts({countText, formatNamedAnswer(answers.back())});
    if (answerType != AnswerType::Number)
        return countText;

    struct ValueGroup {
        QString text;
        int count = 0;
        QStringList names{};
    };
    std::vector<ValueGroup> groups;
    for (const TypedAnswer& answer : answers) {
        const QString text = formatAnswerValue(answer);
        const auto match = std::ranges::find(groups, text, &ValueGroup::text);
        ValueGroup& group = match == groups.end() ? groups.emplace_back(text) : *match;
        ++group.count;
        if (!answer.name.empty())
            group.names << convertToQString(answer.name);
    }
    std::ranges::stable_sort(groups, std::greater(), &ValueGroup::count);
    QStringList entries;
    for (const ValueGroup& group : groups) {
        const bool listsNames = group.names.size() == group.count && group.count <= 2;
        entries << translatePluralToQString(
            "{students} says {value}", "{students} say {value}", group.count,
            {{"students", listsNames ? group.names.join(", ") : QString::number(group.count)},
             {"value", group.text}});
    }
    return isolateNumbers(joinFirstEntries(entries, "  ·  "));
}

QString formatAnswerFeedback(const std::vector<TypedAnswer>& answers, const AnswerKey& key)
{
    if (answers.empty())
        return {};
    QStringList sentences;
    const QString closestText = formatClosestAnswer(answers, key);
    if (!key.isGraded())
        sentences << formatAnswerTally(answers, key.answerType);
    else if (answers.size() > 1 || closestText.isEmpty())
        sentences << formatCorrectCount(answers, key);

    // An explanation is of more use than a distance, so only a single answer gets both.
    const std::optional<MistakeCount> mostCommon = findMostCommonMistake(answers, key);
    if (!mostCommon || answers.size() == 1)
        sentences << closestText;
    if (mostCommon && answers.size() == 1)
        sentences << mostCommon->mistake.feedback;
    else if (mostCommon)
        sentences << translatePluralToQString("{count} said {value}: {feedback}",
                                              "{count} said {value}: {feedback}", mostCommon->count,
                                              {{"value", formatAnswerValue(mostCommon->mistake.answer)},
                                               {"feedback", mostCommon->mistake.feedback}});
    return isolateNumbers(joinFeedbackParts(sentences));
}

QString formatTeacherHint(const std::vector<TypedAnswer>& answers, const AnswerKey& key)
{
    const std::optional<MistakeCount> mostCommon = findMostCommonMistake(answers, key);
    return mostCommon && !mostCommon->mistake.hint.isEmpty()
               ? translateToQString("Ask: {question}", {{"question", mostCommon->mistake.hint}})
               : QString();
}

} // namespace ponglab
