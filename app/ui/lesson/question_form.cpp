#include "app/ui/lesson/question_form.h"

#include "app/files/answer_parser.h"
#include "app/ui/base/localized_number.h"

namespace ponglab {
namespace {

QString joinLines(const std::vector<std::string>& texts)
{
    QStringList lines;
    for (const std::string& text : texts)
        lines << convertToQString(text).simplified();
    return lines.join('\n');
}

std::vector<std::string> splitLines(const QString& text)
{
    std::vector<std::string> lines;
    for (const QString& line : text.split('\n')) {
        if (!line.trimmed().isEmpty())
            lines.push_back(line.trimmed().toStdString());
    }
    return lines;
}

/// Returns the label of the field that edits the question's `key`.
QString getFieldLabel(const std::string& key)
{
    return key == "choices"     ? translateToQString("Choices")
           : key == "hints"     ? translateToQString("Hints")
           : key == "tolerance" ? translateToQString("Tolerance")
           : key == "wrong"     ? translateToQString("Wrong answer")
                                : translateToQString("Answer");
}

} // namespace

step_kind::Ask QuestionForm::getStepKind() const
{
    const LessonStep* step = m_document->getState().getCurrentStep();
    return (step ? step->findKind<step_kind::Ask>() : std::nullopt).value_or(step_kind::Ask{});
}

void QuestionForm::loadForm(DocumentController* document)
{
    m_document = document;
    if (!document)
        return;
    const Question question = getStepKind().question;
    const auto formatAnswer = [&](const std::string& answer) {
        const bool usesComma =
            question.answerType == AnswerType::Number && getUserDecimalSeparator() == DecimalSeparator::Comma;
        return usesComma ? convertToQString(answer).remove(',').replace('.', ',') : convertToQString(answer);
    };
    m_typeIndex = std::to_underlying(question.answerType);
    m_choices = joinLines(question.choices);
    m_hints = joinLines(question.hints);
    m_answer = formatAnswer(question.answer);
    m_tolerance = formatAnswer(serializeNumber(question.tolerance));
    m_explanation = convertToQString(question.explanation);
    m_hidesPrediction = question.hidesPrediction;
    for (qsizetype rowIndex = 0; const WrongAnswer& wrongAnswer : question.wrongAnswers) {
        m_wrongAnswers[rowIndex] = formatAnswer(wrongAnswer.answer);
        m_feedbackTexts[rowIndex++] = convertToQString(wrongAnswer.feedback);
    }
    emit formChanged();
}

int QuestionForm::getVisibleRowCount() const
{
    auto rowCount = static_cast<int>(m_wrongAnswers.size());
    while (rowCount > 0 && m_wrongAnswers[rowCount - 1].isEmpty() && m_feedbackTexts[rowCount - 1].isEmpty())
        --rowCount;
    return rowCount + 1;
}

void QuestionForm::setWrongAnswer(int rowIndex, const QString& answer, const QString& feedback)
{
    m_wrongAnswers[rowIndex] = answer;
    m_feedbackTexts[rowIndex] = feedback;
    emit formChanged();
}

Question QuestionForm::makeQuestion() const
{
    Question question{.answerType = AnswerType(m_typeIndex),
                      .answer = m_answer.trimmed().toStdString(),
                      .hints = splitLines(m_hints),
                      .explanation = m_explanation.trimmed().toStdString(),
                      .hidesPrediction = m_hidesPrediction};
    if (question.answerType == AnswerType::Choice)
        question.choices = splitLines(m_choices);
    if (question.answerType == AnswerType::Number && !m_tolerance.trimmed().isEmpty())
        question.tolerance = runWithErrorContext("tolerance", [&] {
            return parseNumber(serializeNumber(evaluateArithmetic(normalizeArithmeticText(m_tolerance),
                                                                  getUserDecimalSeparator())),
                               {0, 1e6});
        });
    for (qsizetype rowIndex = 0; rowIndex < m_wrongAnswers.size(); ++rowIndex) {
        const WrongAnswer wrongAnswer{m_wrongAnswers[rowIndex].trimmed().toStdString(),
                                      m_feedbackTexts[rowIndex].trimmed().toStdString()};
        if (wrongAnswer != WrongAnswer{})
            question.wrongAnswers.push_back(wrongAnswer);
    }
    return normalizeQuestion(question, getUserDecimalSeparator());
}

bool QuestionForm::applyForm()
{
    const ParseResult<Question> question = catchInputError([this] { return makeQuestion(); });
    if (question)
        return m_document->applyAction(
            action::SetStepKind{step_kind::Ask{*question, getStepKind().stopExpression}});
    const InputError& error = question.error();
    m_errorText = convertToQString(describeException(InputError(error.getMessage())));
    if (!error.getLocations().empty())
        m_errorText.prepend(getFieldLabel(error.getLocations().front().key) + ": ");
    emit formChanged();
    return false;
}

} // namespace ponglab
