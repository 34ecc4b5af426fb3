#pragma once

#include "core/document/games.h"

#include <array>
#include <map>

namespace ponglab {

struct TypedAnswer {
    /// `name` is empty for an anonymous answer.
    std::string name;
    /// `value` is the number, the index of the choice, or 0 for a sentence.
    double value = 0;
    /// `text` is the sentence or the choice's letter. For a number it is "%" if a percentage was typed, which
    /// `value` holds as a fraction of 1, and otherwise empty.
    std::string text{};

    bool operator==(const TypedAnswer&) const = default;
};

/// Identifies one question. The shot is part of the key, so an edit of the shot hides its answers, and
/// undoing that edit shows them again.
struct QuestionKey {
    /// `stepId` is a `LessonStep::id`, or 0 outside the steps.
    int stepId = 0;
    int stageIndex = 0;
    /// `methodName` is a `step_kind::GuidedSolution::methodName`, the answer type and the choices of a
    /// teacher's own question, or empty for a guess of the landing.
    std::string methodName{};
    /// The ball's x, y, vx and vy at the tick of the question, the y of both walls, and the paddle's x.
    std::array<double, 7> shotValues{};

    bool operator==(const QuestionKey&) const = default;
    bool operator<(const QuestionKey& other) const
    {
        return std::tie(stepId, stageIndex, methodName, shotValues) <
               std::tie(other.stepId, other.stageIndex, other.methodName, other.shotValues);
    }
};

struct SketchStroke {
    /// `penIndex` is the index of the curve that the stroke predicts.
    int penIndex = 0;
    /// `points` are in the chart's data coordinates.
    std::vector<Vec2> points{};

    bool operator==(const SketchStroke&) const = default;
};

/// The answers that a class has typed or drawn. Neither map contains an empty vector.
struct AnswerSheet {
    std::map<QuestionKey, std::vector<TypedAnswer>> typedAnswers{};
    /// `sketches` is keyed like `QuestionKey::stepId`.
    std::map<int, std::vector<SketchStroke>> sketches{};

    bool operator==(const AnswerSheet&) const = default;

    [[nodiscard]] bool isEmpty() const { return typedAnswers.empty() && sketches.empty(); }

    [[nodiscard]] std::vector<TypedAnswer> getTypedAnswers(const QuestionKey& key) const
    {
        return typedAnswers.contains(key) ? typedAnswers.at(key) : std::vector<TypedAnswer>();
    }
    [[nodiscard]] std::vector<SketchStroke> getSketch(int stepId) const
    {
        return sketches.contains(stepId) ? sketches.at(stepId) : std::vector<SketchStroke>();
    }
};

} // namespace ponglab
