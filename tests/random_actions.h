#pragma once

#include "core/document/undo_history.h"
#include "core/experiment/script_trial.h"
#include "tests/support.h"

/// Applies seeded random `Action` values to an `UndoHistory`. Ignores the `InputError` of a rejected action.
class RandomActionDriver {
public:
    RandomActionDriver(Seed seed, UndoHistory& history) : m_random(seed), m_history(history) {}

    [[nodiscard]] Tick getTick() const { return m_tick; }

    /// Sets random `Controls` if `includesControls` is true. Then applies a random `Action` at a random
    /// `m_tick`, extending the timeline if necessary.
    void applyRandomAction(bool includesControls)
    {
        if (includesControls)
            m_history.setControls({.direction = {generateRandomIndex(3) - 1, generateRandomIndex(3) - 1},
                                   .isActionPressed = generateRandomIndex(2) == 0});
        m_tick = generateRandomIndex(getDocument().getActiveRecording().timeline.getEndTick() + 120);
        m_history.extendToTick(m_tick);
        const Action action = generateAction();
        const bool isDrag =
            std::holds_alternative<action::ChangeSettings>(action) && generateRandomIndex(3) == 0;
        captureInputError([&] {
            isDrag ? m_history.applyDragAction(action, m_tick) : m_history.applyAction(action, m_tick);
            m_tick = getDocument().getActiveRecording().resumeTick;
        });
        m_history.endDrag();
    }

private:
    [[nodiscard]] const Document& getDocument() const { return m_history.getDocument(); }
    int generateRandomIndex(std::ptrdiff_t choiceCount)
    {
        return static_cast<int>(m_random.generateBits() % choiceCount);
    }

    std::string generateText()
    {
        static const std::vector<std::string> samples = {
            "plain", "it's \"so\"", "# no comment", "[[lesson]]", "two\nlines", "é 🏓 \\", "{text}"};
        return samples[generateRandomIndex(std::ssize(samples))] + ' ' +
               std::to_string(generateRandomIndex(100));
    }

    Assignments generateAssignments()
    {
        const AnySettings settings = getDocument().getEffectiveSettings();
        if (settings.getGameName() == "pong" && generateRandomIndex(5) == 0)
            return generateRandomIndex(4) == 0
                       ? parseTestAssignments("start=serve")
                       : parseTestAssignments("start.ball=" + serializeNumber(10 + generateRandomIndex(80)) +
                                              ",25; start.velocity=2," +
                                              serializeNumber(generateRandomIndex(9)));
        if (settings.getGameName() == "pong" && generateRandomIndex(8) == 0)
            return makeScriptAssignments(castToPong(settings), Side(generateRandomIndex(2)),
                                         generateRandomIndex(3) == 0
                                             ? generateText()
                                             : "memory.n = tick --[[" + generateText() +
                                                   "''' \t\n]]\naim = ball.y\n");
        const Parameter& parameter =
            settings.getParameters()[generateRandomIndex(std::ssize(settings.getParameters()))];
        const double value = parameter.isChoice()
                                 ? generateRandomIndex(std::ssize(parameter.choices))
                                 : roundToStep(std::lerp(parameter.sliderRange.min, parameter.sliderRange.max,
                                                         m_random.generateUniformSample()),
                                               parameter.step);
        return {{parameter.key, parameter.formatValue(value)}};
    }

    Comparison generateComparison()
    {
        const bool isPong = getDocument().preset.game == pong::Game::name;
        const std::array<const char*, 3> changes = {"", "director.chooser=ucb1",
                                                    isPong ? "right.paddle_height=50" : "ship.pilot=camper"};
        return {parseTestAssignments(changes[generateRandomIndex(3)]),
                generateRandomIndex(2) * generateRandomIndex(200),
                isPong && generateRandomIndex(2) == 0 ? std::optional(Side(generateRandomIndex(2)))
                                                      : std::nullopt,
                ComparisonLayout(generateRandomIndex(2))};
    }

    StepKind generateStepKind()
    {
        const std::array<StepKind, 5> kinds = {step_kind::Compare{generateComparison()}, step_kind::Still{},
                                               step_kind::Play{{.offset = 30}},
                                               step_kind::GuidedSolution{"wall-point"},
                                               step_kind::Volunteer{DifficultyLevel(generateRandomIndex(3))}};
        return kinds[generateRandomIndex(std::ssize(kinds))];
    }

    Action generateAction()
    {
        using namespace action;
        switch (generateRandomIndex(29)) {
        case 0:
            return ApplyOverrides{generateRandomSettings(m_random.generateBits(), getDocument().preset.game)};
        case 1:
        case 2:
            return CommitOverrides{};
        case 3:
        case 4:
            return GoToStep{generateRandomIndex(2) *
                            generateRandomIndex(std::ssize(getDocument().preset.lesson) + 1)};
        case 5: {
            LessonStep step = makeStepAtTick(getDocument().getActiveRecording().timeline.getInputs(), m_tick,
                                             resolveSettings(getDocument().preset));
            step.text = generateText();
            if (generateRandomIndex(2) == 0) {
                step.notes = generateText();
                step.derivationParts = generateRandomIndex(2) == 0 ? NameSet{} : NameSet{"reward", "choice"};
                step.sliderKeys = {"seed"};
                step.kind = generateStepKind();
            }
            return AddStep{step};
        }
        case 6:
            return SetStepField{generateRandomIndex(2) == 0 ? &LessonStep::text : &LessonStep::notes,
                                generateRandomIndex(3) == 0 ? "" : generateText()};
        case 17:
            return SetStepKind{generateStepKind()};
        case 18:
            return CaptureStep{};
        case 19: {
            Assignments assignments = generateAssignments();
            std::erase_if(assignments, isScriptAssignment);
            return ChangeStepSettings{assignments};
        }
        case 7:
            return generateRandomIndex(6) == 0 ? Action(RemoveAllSteps{}) : RemoveStep{};
        case 8:
            return SetTitleAndSummary{generateText(), generateRandomIndex(2) == 0 ? "" : generateText()};
        case 9:
            return SetInitialView{generateRandomIndex(2) == 0 ? NameSet{} : NameSet{"grid", "heat"},
                                  0.5 * (1 + generateRandomIndex(2))};
        case 10:
            return RestartGame{};
        case 11:
            return TakeControl{};
        case 12:
            return AddBookmark{generateText()};
        case 13:
            return RestoreArchivedRecording{
                std::size_t(generateRandomIndex(std::ssize(getDocument().archivedRecordings) + 1))};
        case 15:
            return MoveStep{generateRandomIndex(std::ssize(getDocument().preset.lesson) + 1),
                            generateRandomIndex(std::ssize(getDocument().preset.lesson) + 1)};
        case 16:
            return getDocument().getCurrentStep() ? Action(AddStep{*getDocument().getCurrentStep()})
                                                  : GoToStep{1};
        case 20:
        case 21:
            return SetComparison{generateComparison()};
        case 22:
            return AdoptVariant{};
        case 14:
            return ApplyTransientOverrides{generateAssignments()};
        default:
            return ChangeSettings{generateAssignments()};
        }
    }

    PcgGenerator m_random;
    UndoHistory& m_history;
    Tick m_tick = 0;
};
