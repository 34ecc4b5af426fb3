#include "app/files/answer_sheet_format.h"

#include "app/base/text_formatting.h"

#include <QCborArray>
#include <QCborMap>

namespace ponglab {
namespace {

QCborArray encodeTypedAnswers(const std::vector<TypedAnswer>& answers)
{
    QCborArray array;
    for (const TypedAnswer& answer : answers)
        array.append(QCborArray{convertToQString(answer.name), answer.value, convertToQString(answer.text)});
    return array;
}

QCborMap encodeStroke(int stepNumber, const SketchStroke& stroke)
{
    QCborArray points;
    for (const Vec2 point : stroke.points)
        points.append(QCborArray{point.x, point.y});
    return {{"step", stepNumber}, {"pen", stroke.penIndex}, {"points", points}};
}

int decodeIndex(const QCborValue& value)
{
    return static_cast<int>(std::clamp<qint64>(value.toInteger(), 0, maxLessonSteps));
}

} // namespace

QCborValue encodeAnswerSheet(const Document& document)
{
    std::map<int, int> stepNumberById{{0, 0}};
    for (int stepNumber = 1; const LessonStep& step : document.preset.lesson)
        stepNumberById.emplace(step.id.value, stepNumber++);

    QCborArray questions;
    for (const auto& [key, answers] : document.answers.typedAnswers) {
        QCborArray shotValues;
        std::ranges::for_each(key.shotValues, [&](double value) { shotValues.append(value); });
        if (stepNumberById.contains(key.stepId))
            questions.append(QCborMap{{"step", stepNumberById[key.stepId]},
                                      {"stage", key.stageIndex},
                                      {"method", convertToQString(key.methodName)},
                                      {"shot", shotValues},
                                      {"answers", encodeTypedAnswers(answers)}});
    }
    QCborArray strokes;
    for (const auto& [stepId, stepNumber] : stepNumberById) {
        for (const SketchStroke& stroke : document.answers.getSketch(stepId))
            strokes.append(encodeStroke(stepNumber, stroke));
    }
    return QCborMap{{"questions", questions}, {"strokes", strokes}};
}

AnswerSheet decodeAnswerSheet(const QCborValue& value)
{
    AnswerSheet sheet;
    for (const QCborValue question : value["questions"].toArray()) {
        QuestionKey key{decodeIndex(question["step"]), decodeIndex(question["stage"]),
                        question["method"].toString().toStdString()};
        for (qint64 index = 0; double& shotValue : key.shotValues)
            shotValue = question["shot"][index++].toDouble();
        for (const QCborValue answer : question["answers"].toArray())
            sheet.typedAnswers[key].push_back({answer[0].toString().toStdString(), answer[1].toDouble(),
                                               answer[2].toString().toStdString()});
    }
    for (const QCborValue encodedStroke : value["strokes"].toArray()) {
        SketchStroke stroke{decodeIndex(encodedStroke["pen"])};
        for (const QCborValue point : encodedStroke["points"].toArray())
            stroke.points.push_back({point[0].toDouble(), point[1].toDouble()});
        sheet.sketches[decodeIndex(encodedStroke["step"])].push_back(std::move(stroke));
    }
    return sheet;
}

} // namespace ponglab
