#include "app/export/worksheet.h"

#include "app/cli/commands.h"
#include "app/cli/common_options.h"
#include "app/cli/source_options.h"
#include "core/pong/match/problem_shots.h"

namespace ponglab::cli {
namespace {

/// Parses `text` as "MIN:MAX", or as "N" for {N, N}. Throws `InputError` unless MIN and MAX are integers and
/// 0 ≤ MIN ≤ MAX ≤ `pong::maxProblemBounces`.
std::pair<int, int> parseBounceRange(const std::string& text)
{
    const std::size_t colonIndex = text.find(':');
    const int minBounceCount = parseInteger(text.substr(0, colonIndex), {0, pong::maxProblemBounces});
    return {minBounceCount,
            parseInteger(text.substr(colonIndex + 1), {double(minBounceCount), pong::maxProblemBounces})};
}

pong::Settings parseBallIntoSettings(const std::string& text, pong::Settings settings)
{
    const pong::Ball ball = parseBall(text, settings);
    if (!computeLanding(ball, settings))
        throw InputError(makeMessage("the ball {text} never reaches a paddle", {{"text", quoteText(text)}}));
    settings.startPlacement = {ball, {{getCourtCenter(settings).y, getCourtCenter(settings).y}}};
    return settings;
}

pong::SolutionMethod parseWorksheetMethod(const std::string& text)
{
    // `SolutionMethod::PaddlePredictor`, which is first, can be a wrong method.
    std::vector<std::string_view> names;
    for (const pong::SolutionMethodDescriptor& method : std::span(pong::solutionMethods).subspan(1))
        names.push_back(method.name);
    return pong::SolutionMethod(parseChoice(text, names) + 1);
}

class WorksheetCommand : public Command {
public:
    WorksheetCommand() : Command("worksheet", translateText("Save problems and their answer key")) {}

    [[nodiscard]] bool isTextRenderingRequired() const override { return true; }

    void executeCommand(QIODevice& standardOutput, JobContext& job) const override
    {
        m_output.validatePathWithRequiredSuffix(FileFormat::Pdf, m_source.getInputPaths());
        const WorksheetOptions worksheet = parseWorksheetOptions();
        m_output.writeOutput(FileFormat::Pdf, standardOutput,
                             [&](QIODevice& file) { writePdf(file, buildWorksheetPages(worksheet), job); });
    }

private:
    [[nodiscard]] WorksheetOptions parseWorksheetOptions() const
    {
        constexpr std::array<std::string_view, 3> answerKeyNames = {"after", "without", "alone"};
        constexpr std::array<std::string_view, 2> paperNames = {"a4", "letter"};
        constexpr std::array<std::string_view, 2> numberKindNames = {"integers", "fractions"};
        constexpr std::array<std::string_view, 3> scaffoldingNames = {"fading", "full", "none"};

        const Preset preset = m_source.loadSourceAsPreset().getPreset();
        WorksheetOptions worksheet{requirePongSettings(resolveSettings(preset))};
        pong::ProblemSetOptions& problemSet = worksheet.problemSet;
        problemSet.problemCount =
            m_problems.parseIntegerValue({1, maxProblemCount}).value_or(problemSet.problemCount);
        // `--problems N` alone gives exactly N problems.
        problemSet.mistakeCount = m_mistakes.parseIntegerValue({0, maxProblemCount})
                                      .value_or(m_problems.isSet() ? 0 : problemSet.mistakeCount);
        problemSet.numberKind = pong::NumberKind(m_numbers.parseChoice(numberKindNames).value_or(0));
        problemSet.scaffolding = pong::Scaffolding(m_scaffolding.parseChoice(scaffoldingNames).value_or(0));
        problemSet.method = m_method.parseValue(parseWorksheetMethod).value_or(findLessonMethod(preset));
        worksheet.showsGrid = !m_noGrid.isSet();
        if (const auto range = m_bounces.parseValue(parseBounceRange)) {
            std::tie(problemSet.minBounces, problemSet.maxBounces) = *range;
            if (problemSet.problemCount == 1 && problemSet.minBounces != problemSet.maxBounces)
                throw InputError(makeMessage("found the range {text}, but --problems 1 needs one number",
                                             {{"text", quoteText(m_bounces.values.front())}}),
                                 {.key = m_bounces.name});
        }
        worksheet.answerKeyMode = AnswerKeyMode(m_answerKey.parseChoice(answerKeyNames).value_or(0));
        if (const auto index = m_paper.parseChoice(paperNames))
            worksheet.pageSize = QPageSize(*index == 0 ? QPageSize::A4 : QPageSize::Letter);

        if (m_lessonShots.isSet()) {
            worksheet.customShots = collectLessonShots(preset);
            if (worksheet.customShots.empty())
                throw makeNoEffectError(m_lessonShots.name,
                                        makeMessage("no step of the lesson sets up a shot"));
        }
        worksheet.customShots.append_range(m_balls.parseAllValues(
            [&](const std::string& text) { return parseBallIntoSettings(text, worksheet.settings); }));
        return worksheet;
    }

    SourceOptions m_source{*this, {.hasScriptOptions = false}};
    OutputOption m_output{*this, translateText("The worksheet (.pdf)")};
    const Option& m_balls = addOption({.name = "--ball",
                                       .valueName = "X,Y,VX,VY",
                                       .help = translateText("Add a shot of your own; may be repeated"),
                                       .isRepeatable = true});
    const Option& m_lessonShots =
        addOption({.name = "--lesson-shots", .help = translateText("Add the shots of the lesson's steps")});
    const Option& m_answerKey = addOption(
        {"--key", "WHERE", translateText("The answer key: after, without or alone (default: after)")});
    const Option& m_paper =
        addOption({"--paper", "SIZE", translateText("a4 or letter (default: your country's)")});
    const Option& m_problems =
        addOption({"--problems", "N", translateText("How many (default: 5, and one mistake to find)")});
    const Option& m_bounces =
        addOption({"--bounces", "N[:M]",
                   translateText("How many bounces, or from the fewest to the most (default: 0:3)")});
    const Option& m_mistakes =
        addOption({"--mistakes", "N", translateText("How many “find the mistake” problems to add")});
    const Option& m_numbers =
        addOption({"--numbers", "KIND", translateText("integers or fractions (default: integers)")});
    const Option& m_method =
        addOption({"--method", "NAME",
                   translateText("fold, mirror, wall-by-wall or wall-point (default: the lesson's)")});
    const Option& m_scaffolding =
        addOption({"--scaffolding", "LEVEL", translateText("fading, full or none (default: fading)")});
    const Option& m_noGrid =
        addOption({.name = "--no-grid", .help = translateText("Draw the courts without a grid")});
};

} // namespace

std::unique_ptr<Command> makeWorksheetCommand()
{
    return std::make_unique<WorksheetCommand>();
}

} // namespace ponglab::cli
