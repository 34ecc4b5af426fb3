#pragma once

#include "app/lesson/answer_grading.h"
#include "app/render/derivation.h"
#include "core/document/document.h"

namespace ponglab {

/// A stage is what the class sees after one press of Next.
struct LessonPosition {
    /// `stepIndex` is 0 for the preset's own game, which precedes the steps. It therefore equals the number
    /// that the window displays for a step.
    int stepIndex = 0;
    int stageIndex = 0;

    bool operator==(const LessonPosition&) const = default;
};

/// The choices that the user has made manually since the current step opened. An unset member has no effect.
struct ViewOverrides {
    /// `overlayStates` is true for each overlay that was switched on, and false for each one switched off.
    std::map<std::string, bool> overlayStates{};
    std::optional<double> speed{};
    /// True shows every line of the derivation, and false hides it.
    std::optional<bool> showsDerivation{};
    std::optional<std::string> chartName{};
    std::optional<bool> showsChart{};
    std::optional<bool> hasSketch{};
    std::optional<bool> showsTitleScreen{};
    /// `questionKind` replaces the step's own question, if any. `step_kind::Still` closes that question.
    std::optional<StepKind> questionKind{};
    /// `questionTick` replaces the step's start tick as the tick that the question is about.
    std::optional<Tick> questionTick{};
    /// If `isEditorView` is true, a step has a single stage: its start tick, with no question.
    bool isEditorView = false;
    /// Unless `showsNames` is true, no answer has a name. It lasts across steps.
    bool showsNames = false;

    bool operator==(const ViewOverrides&) const = default;
};

/// A question about the Pong shot at `tick`.
struct ShotQuestion {
    Tick tick = 0;
    /// `methodName` and `shotValues` are those of the `QuestionKey`.
    std::string methodName{};
    std::array<double, 7> shotValues{};
    /// In a guided solution, the number of lines that have been revealed.
    int revealedLineCount = 0;

    bool operator==(const ShotQuestion&) const = default;

    [[nodiscard]] bool isGuidedSolution() const { return !methodName.empty(); }
    [[nodiscard]] StepKind getKind() const
    {
        return isGuidedSolution() ? StepKind(step_kind::GuidedSolution{methodName}) : step_kind::Guess{};
    }
};

/// The answers that a stage collects or, after the reveal, displays.
struct ClassAnswers {
    QuestionKey key{};
    /// `answers` have no names unless `ViewOverrides::showsNames` is true.
    std::vector<TypedAnswer> answers{};
    bool acceptsAnswers = false;
    AnswerType answerType = AnswerType::Number;
    std::vector<std::string> choices{};
    /// `correctChoiceIndex` is set only after the reveal.
    std::optional<int> correctChoiceIndex{};

    bool operator==(const ClassAnswers&) const = default;
};

struct PresentedExperiment {
    SweepDefinition sweep{};
    AnySettings settings{};

    bool operator==(const PresentedExperiment&) const = default;
};

enum class StageMotion {
    /// The game is paused.
    None,
    /// The game plays from `Presentation::firstTick` to `Presentation::endTime`.
    Playback,
    /// A student plays the game, so the stage has no final frame.
    Live,
};

/// If the user plays or seeks to `time` (in ticks), the position moves to the stage `stageIndex`.
struct StageTrigger {
    double time = 0;
    int stageIndex = 0;

    bool operator==(const StageTrigger&) const = default;
};

/// Everything that the class sees at one `LessonPosition`. The teacher's notes are not part of it.
struct Presentation {
    LessonPosition position{};
    int stageCount = 1;
    /// The label of the Next button if it leads to another stage of the step, and otherwise empty.
    QString nextLabel{};
    /// The step's text, or the preset's summary outside the steps.
    QString text{};
    bool isTitleScreen = false;

    Tick firstTick = 0;
    /// The time of the stage's final frame, in ticks. It is fractional if the stage ends on a landing.
    double endTime = 0;
    StageMotion motion = StageMotion::None;
    double speed = 1;
    std::optional<StageTrigger> trigger{};

    NameSet overlays{};
    /// If `hidesAnswer` is true, nothing reveals the landing, whichever `overlays` are on.
    bool hidesAnswer = false;
    /// True if the previous stage hides the answer. Playback of this stage then hides it until the final
    /// frame.
    bool followsHiddenAnswer = false;
    /// `derivationParts` has the meaning of `LessonStep::derivationParts`.
    std::optional<NameSet> derivationParts{};
    std::optional<ShotQuestion> question{};
    /// `classAnswers` is set for a `question`, and for a teacher's own question.
    std::optional<ClassAnswers> classAnswers{};
    /// `hint` is the latest hint to a teacher's own question.
    QString hint{};
    QString feedback{};
    /// `answerKey` grades the answers of this stage. Like the teacher's notes, it is not for the class.
    std::optional<AnswerKey> answerKey{};

    /// `comparison` is that of the active recording, unless a question is open.
    std::optional<Comparison> comparison{};

    /// `chartName` selects the chart, or is empty for the game's first chart.
    std::string chartName{};
    bool showsChart = false;
    std::optional<PresentedExperiment> experiment{};
    /// `sketch` is set if the class predicts the experiment's curve by drawing it.
    std::optional<std::vector<SketchStroke>> sketch{};
    bool hidesExperimentResult = false;

    /// `volunteerLevel` is set if a student plays the game. Live play pauses at `liveStopTick`.
    std::optional<DifficultyLevel> volunteerLevel{};
    Tick liveStopTick = maxTick;
    std::optional<Challenge> challenge{};
    std::vector<std::string> sliderKeys{};

    /// The displayed lines of the derivation in the final frame. An unanswered line has only its question.
    Derivation derivation{};
    /// The text, the feedback, the derivation and the final frame, as plain text.
    QString description{};

    bool operator==(const Presentation&) const = default;

    [[nodiscard]] TickRange getTickRange() const { return {firstTick, roundTimeUpToTick(endTime)}; }
    [[nodiscard]] bool hasTeacherQuestion() const { return classAnswers && !question; }
    [[nodiscard]] bool hasDerivation() const
    {
        return (question && question->isGuidedSolution()) || !derivationParts || !derivationParts->empty();
    }
};

/// Returns what is displayed at `position`, whose `stageIndex` is clamped to the stages of its step.
/// `position.stepIndex` must be in [0, `document.preset.lesson.size()`]. If it is the current step of
/// `document`, the result reflects the session's overrides and recording.
///
/// A frame beyond both `maxSearchTicks` and the end of the recording is not simulated. The result then has
/// no question, derivation or description of that frame.
[[nodiscard]] Presentation buildPresentation(const Document& document, LessonPosition position,
                                             const ViewOverrides& overrides = {});

/// Returns the overlays, the speed and the other values that the current step of `document` has before its
/// kinds apply, with `overrides` applied.
[[nodiscard]] Presentation buildBaseStage(const Document& document, const ViewOverrides& overrides);

/// Returns the choices, the hint and the feedback of a teacher's own question, as lines of plain text.
[[nodiscard]] QString formatQuestionPrompt(const Presentation& presentation);

/// Returns `text` for display, or a warning if it exceeds `maxTextLength`.
[[nodiscard]] QString formatStepText(const std::string& text);

/// Throws `InputError` if `StepTiming::hasMissingEvent` is set for the current step of `document`.
void validateStepEvents(const Document& document);

} // namespace ponglab
