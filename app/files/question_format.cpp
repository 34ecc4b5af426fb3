#include "app/files/question_format.h"

#include "app/files/answer_parser.h"
#include "core/base/text.h"

#include <ranges>

namespace ponglab {
namespace {

std::vector<std::string> readTextList(TomlTableReader& table, std::string_view key)
{
    std::vector<std::string> texts;
    table.consumeEachValue(key, [&](const std::string& text) { texts.emplace_back(trimWhitespace(text)); });
    return texts;
}

} // namespace

Question readQuestion(TomlTableReader& table)
{
    Question question{.choices = readTextList(table, "choices"), .hints = readTextList(table, "hints")};
    question.answerType = question.choices.empty() ? AnswerType::Number : AnswerType::Choice;
    table.consumeValue("type", [&](const std::string& name) {
        question.answerType = AnswerType(parseChoice(name, answerTypeNames));
    });
    table.consumeText("answer", question.answer);
    table.consumeValue("tolerance",
                       [&](const std::string& value) { question.tolerance = parseNumber(value, {0, 1e6}); });
    table.consumeText("explanation", question.explanation);
    table.consumeValue("hide_prediction", [&](const std::string& value) {
        question.hidesPrediction = parseChoice(value, std::array<std::string_view, 2>{"off", "on"}) == 1;
    });
    const std::vector<std::string> wrongAnswers = readTextList(table, "wrong");
    const std::vector<std::string> feedbackTexts = readTextList(table, "feedback");
    table.rejectUnknownKeys();
    return runWithErrorContext(table.getLocation(), [&] {
        if (feedbackTexts.size() != wrongAnswers.size())
            throw InputError(
                makeMessage("found {count} texts, expected one for each of the {expected} wrong answers",
                            {{"count", feedbackTexts.size()}, {"expected", wrongAnswers.size()}}),
                {.key = "feedback"});
        for (const auto& [answer, feedback] : std::views::zip(wrongAnswers, feedbackTexts))
            question.wrongAnswers.push_back({answer, feedback});
        return normalizeQuestion(question);
    });
}

TomlKeyValuePairs makeQuestionStatements(const Question& question)
{
    TomlKeyValuePairs statements{
        {"question.type", formatTomlString(answerTypeNames[std::to_underlying(question.answerType)])}};
    const auto addText = [&](const std::string& key, const std::string& text) {
        if (!text.empty())
            statements.push_back({"question." + key, formatTomlString(text)});
    };
    const auto addList = [&](const std::string& key, const auto& texts) {
        if (!texts.empty())
            statements.push_back({"question." + key, formatTomlArray({texts.begin(), texts.end()})});
    };
    addList("choices", question.choices);
    addText("answer", question.answer);
    if (question.tolerance != 0)
        statements.push_back({"question.tolerance", serializeNumber(question.tolerance)});
    addList("hints", question.hints);
    addList("wrong", question.wrongAnswers | std::views::transform(&WrongAnswer::answer));
    addList("feedback", question.wrongAnswers | std::views::transform(&WrongAnswer::feedback));
    addText("explanation", question.explanation);
    if (!question.hidesPrediction)
        statements.push_back({"question.hide_prediction", "false"});
    return statements;
}

} // namespace ponglab
