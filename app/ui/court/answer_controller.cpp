#include "app/ui/court/answer_controller.h"

#include "app/files/answer_parser.h"
#include "app/lesson/answer_feedback.h"
#include "app/ui/base/property_assignment.h"
#include "core/base/axis_step.h"
#include "core/base/text.h"

namespace ponglab {
namespace {

QString formatParsedAnswer(const TypedAnswer& answer, AnswerType answerType)
{
    return answerType == AnswerType::Sentence
               ? QString()
               : translateToQString("Read as {value}", {{"value", formatAnswerValue(answer)}});
}

} // namespace

AnswerController::AnswerController(const Playhead& playhead)
    : m_playhead(playhead), m_document(playhead.getDocument()),
      m_presentation(m_document.getPresentationModel())
{
    connect(&m_presentation, &PresentationModel::presentationChanged, this, [this] {
        if (assignIfChanged(m_draftKey,
                            canAcceptAnswers() ? std::optional(getClassAnswers().key) : std::nullopt))
            setDraft({}, {});
        emit answersChanged();
    });
}

const ClassAnswers& AnswerController::getClassAnswers() const
{
    static const ClassAnswers noAnswers;
    const std::optional<ClassAnswers>& classAnswers = getPresentation().classAnswers;
    return classAnswers ? *classAnswers : noAnswers;
}

std::vector<TypedAnswer> AnswerController::getStoredAnswers() const
{
    return isOpen() ? m_document.getState().answers.getTypedAnswers(getClassAnswers().key)
                    : std::vector<TypedAnswer>();
}

bool AnswerController::hasAnswers() const
{
    const Document& document = m_document.getState();
    return std::ranges::any_of(document.answers.typedAnswers,
                               [&](const auto& entry) { return entry.first.stepId == document.getStepId(); });
}

QString AnswerController::getPlaceholderText() const
{
    // A placeholder has no example, because the example could be the answer.
    switch (getClassAnswers().answerType) {
    case AnswerType::Choice:
        return translateToQString("Name and letter");
    case AnswerType::Sentence:
        return translateToQString("Name: sentence");
    default:
        return translateToQString("Name and answer");
    }
}

QStringList AnswerController::getChoiceLabels() const
{
    QStringList labels;
    for (const std::string& choice : getClassAnswers().choices)
        labels << convertToQString(getChoiceLetter(labels.size())) + ":\u00a0" + formatStepText(choice);
    return labels;
}

QList<int> AnswerController::getChoiceCounts() const
{
    QList<int> counts;
    for (std::size_t index = 0; index < getClassAnswers().choices.size(); ++index)
        counts << static_cast<int>(
            std::ranges::count(getClassAnswers().answers, double(index), &TypedAnswer::value));
    return counts;
}

QString AnswerController::getAnswerListText() const
{
    QStringList labels;
    for (const TypedAnswer& answer : getClassAnswers().answers)
        labels << formatNamedAnswer(answer);
    return labels.join('\n');
}

QString AnswerController::getCorrectAnswerText() const
{
    const std::optional<AnswerKey>& key = getPresentation().answerKey;
    return key && key->correctAnswer ? formatNamedAnswer(*key->correctAnswer) : QString();
}

QString AnswerController::getGradeSummary() const
{
    std::vector<TypedAnswer> answers = getStoredAnswers();
    for (TypedAnswer& answer : answers)
        answer.name.clear();
    const AnswerKey key = getPresentation().answerKey.value_or(AnswerKey{});
    return joinFeedbackParts({formatAnswerFeedback(answers, key), formatTeacherHint(answers, key)});
}

QString AnswerController::getNamedAnswersText() const
{
    QStringList labels;
    const AnswerKey key = getPresentation().answerKey.value_or(AnswerKey{});
    for (const TypedAnswer& answer : getStoredAnswers())
        labels << (gradeAnswer(answer, key).isCorrect ? "✓\u00a0" : "") + formatNamedAnswer(answer);
    return labels.join("   ·   ");
}

ParseResult<TypedAnswer> AnswerController::parseDraft() const
{
    return parseAnswer(m_draftText, {getClassAnswers().answerType, getClassAnswers().choices});
}

void AnswerController::setDraft(const QString& text, const QString& status, bool hasError)
{
    m_draftText = text;
    m_draftStatus = status;
    m_hasDraftError = hasError;
    emit draftChanged();
}

void AnswerController::setDraftText(const QString& text)
{
    m_draftText = text;
    const ParseResult<TypedAnswer> answer = parseDraft();
    setDraft(text, answer ? formatParsedAnswer(*answer, getClassAnswers().answerType) : QString());
}

bool AnswerController::storeAnswer(const TypedAnswer& answer)
{
    std::vector<TypedAnswer> answers = getStoredAnswers();
    const std::size_t replacedCount = std::erase_if(answers, [&](const TypedAnswer& other) {
        return !answer.name.empty() &&
               convertToQString(other.name).compare(convertToQString(answer.name), Qt::CaseInsensitive) == 0;
    });
    if (answers.size() >= maxAnswerCount)
        throw InputError(
            makeMessage("a question can have at most {limit} answers", {{"limit", maxAnswerCount}}));
    answers.push_back(answer);
    m_document.applyAction(action::SetAnswers{getClassAnswers().key, answers});
    return replacedCount > 0;
}

void AnswerController::submitDraft()
{
    if (!canAcceptAnswers() || m_draftText.trimmed().isEmpty())
        return;
    const ParseResult<QString> result = catchInputError([&] {
        const TypedAnswer answer = getValueOrThrow(parseDraft());
        const bool hasReplacedAnswer = storeAnswer(answer);
        return joinFeedbackParts(
            {formatParsedAnswer(answer, getClassAnswers().answerType),
             hasReplacedAnswer ? translateToQString("It replaces that name's answer") : QString()});
    });
    if (result)
        return setDraft({}, *result);
    const QString message = convertToQString(describeException(result.error()));
    setDraft(m_draftText, message.left(1).toUpper() + message.mid(1), true);
}

bool AnswerController::submitDraftBeforeNavigation()
{
    const bool wasRejected = m_hasDraftError;
    submitDraft();
    return wasRejected || !m_hasDraftError;
}

void AnswerController::addChoice(int choiceIndex)
{
    if (canAcceptAnswers())
        m_document.getNotifier().runAndReportErrors(
            [&] { storeAnswer({"", double(choiceIndex), getChoiceLetter(choiceIndex)}); });
}

void AnswerController::removeLastAnswer()
{
    std::vector<TypedAnswer> answers = getStoredAnswers();
    if (!canAcceptAnswers() || answers.empty())
        return;
    answers.pop_back();
    m_document.applyAction(action::SetAnswers{getClassAnswers().key, answers});
    setDraft(m_draftText, {});
}

void AnswerController::toggleGuess(double y)
{
    if (!canAcceptAnswers())
        return;
    const Interval ballYRange = pong::getBallYRange(m_playhead.findPongFrame()->settings);
    const double step = computeAxisStep(ballYRange.getLength() / 200);
    const TypedAnswer guess{"", ballYRange.clampValue(roundToStep(y, step))};
    if (const std::vector<TypedAnswer> guesses = getStoredAnswers();
        !guesses.empty() && guesses.back() == guess)
        return removeLastAnswer();
    m_document.getNotifier().runAndReportErrors([&] { storeAnswer(guess); });
}

} // namespace ponglab
