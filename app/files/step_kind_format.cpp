#include "app/files/step_kind_format.h"

#include "app/files/question_format.h"
#include "app/pong/guided_solution.h"
#include "core/base/text.h"
#include "core/document/step_timing.h"
#include "core/experiment/sweep_grid.h"

// Each alternative of `StepKind` has an overload of `readKind()` and of `makeStatements()`. `readKind()`
// consumes the kind's keys into its last argument, and returns true if they select that kind. Neither
// handles "until": a kind receives it in its `stopExpression`, and otherwise it selects `step_kind::Play`.

namespace ponglab {
namespace {

struct StepSource {
    TomlTableReader& table;
    const AnySettings& settings;
};

bool parseBoolean(std::string_view value)
{
    return parseChoice(value, std::array<std::string_view, 2>{"off", "on"}) == 1;
}

bool readFlag(TomlTableReader& table, std::string_view key)
{
    bool isSet = false;
    table.consumeValue(key, [&](const std::string& value) { isSet = parseBoolean(value); });
    return isSet;
}

/// Reads an experiment from `table`, and throws `InputError` if it is invalid. The axis values are validated
/// against the court dimensions only when the sweep runs, because `settings` can change after loading.
SweepDefinition readExperiment(TomlTableReader& table, const AnySettings& settings)
{
    SweepDefinition experiment;
    std::vector<SweepAxis> axes;
    table.consumeEachValue("vary", [&](const std::string& axis) {
        axes.push_back(parseSweepAxis(axis, settings));
        experiment.axisExpressions.push_back(axis);
    });
    table.consumeValue(
        "matches", [&](const std::string& value) { experiment.matchCount = parseInteger(value, {1, 1e6}); });
    table.consumeValue("sketch",
                       [&](const std::string& value) { experiment.startsWithSketch = parseBoolean(value); });
    if (axes.empty() || axes.size() > 2)
        throw InputError(makeMessage("vary: found {count} settings, but an experiment varies one or two",
                                     {{"count", axes.size()}}),
                         table.getLocation());

    runWithErrorContext(table.getLocation(),
                        [&] { validateAndCountSweepPoints(axes, experiment.matchCount); });
    table.consumeValue("measure", [&](const std::string& value) {
        const std::vector<Metric> metrics = settings.visitSettings(
            []<class Settings>(const Settings&) { return Settings::Game::getAllMetrics(); });
        std::vector<std::string_view> keys(metrics.size());
        std::ranges::transform(metrics, keys.begin(), &Metric::key);
        experiment.metricKey = keys[parseChoice(value, keys)];
    });
    table.rejectUnknownKeys();
    return experiment;
}

bool readKind(const StepSource& /*source*/, step_kind::Still& /*kind*/)
{
    return false;
}

TomlKeyValuePairs makeStatements(const step_kind::Still& /*kind*/)
{
    return {};
}

bool readKind(const StepSource& /*source*/, step_kind::Play& /*kind*/)
{
    return false;
}

TomlKeyValuePairs makeStatements(const step_kind::Play& /*kind*/)
{
    return {};
}

bool readKind(const StepSource& source, step_kind::Guess& /*kind*/)
{
    return readFlag(source.table, "guess");
}

TomlKeyValuePairs makeStatements(const step_kind::Guess& /*kind*/)
{
    return {{"guess", "true"}};
}

bool readKind(const StepSource& source, step_kind::GuidedSolution& kind)
{
    bool isSelected = false;
    source.table.consumeValue("work_out", [&](const std::string& value) {
        isSelected = convertToId(value) != "off";
        if (isSelected)
            kind.methodName =
                getSolutionMethodInfo(convertToId(value) == "on" ? pong::SolutionMethod::PaddlePredictor
                                                                 : pong::parseSolutionMethod(value))
                    .name;
    });
    return isSelected;
}

TomlKeyValuePairs makeStatements(const step_kind::GuidedSolution& kind)
{
    return {{"work_out", formatTomlString(kind.methodName)}};
}

bool readKind(const StepSource& source, step_kind::Experiment& kind)
{
    std::vector<TomlTableReader> tables = source.table.consumeTables("experiment");
    for (TomlTableReader& table : tables)
        kind.sweep = readExperiment(table, source.settings);
    return !tables.empty();
}

TomlKeyValuePairs makeStatements(const step_kind::Experiment& kind)
{
    TomlKeyValuePairs statements = {{"experiment.vary", formatTomlArray(kind.sweep.axisExpressions)},
                                    {"experiment.matches", std::to_string(kind.sweep.matchCount)}};
    if (!kind.sweep.metricKey.empty())
        statements.push_back({"experiment.measure", formatTomlString(kind.sweep.metricKey)});
    if (kind.sweep.startsWithSketch)
        statements.push_back({"experiment.sketch", "true"});
    return statements;
}

bool readKind(const StepSource& source, step_kind::Volunteer& kind)
{
    source.table.consumeValue("level", [&](const std::string& value) {
        std::array<std::string_view, levelDescriptors.size()> names;
        std::ranges::transform(levelDescriptors, names.begin(), &LevelDescriptor::name);
        kind.level = DifficultyLevel(parseChoice(value, names));
    });
    return readFlag(source.table, "volunteer");
}

TomlKeyValuePairs makeStatements(const step_kind::Volunteer& kind)
{
    // "level" is written even if it has the default value, to replace a "level" key that had no effect while
    // the step had another kind.
    return {{"volunteer", "true"}, {"level", formatTomlString(getLevelDescriptor(kind.level).name)}};
}

bool readKind(const StepSource& source, step_kind::ScriptChallenge& kind)
{
    bool isSelected = false;
    source.table.consumeValue("challenge", [&](const std::string& id) {
        kind.challenge = parseChallenge(id);
        isSelected = true;
    });
    return isSelected;
}

TomlKeyValuePairs makeStatements(const step_kind::ScriptChallenge& kind)
{
    return {{"challenge", formatTomlString(getChallengeId(kind.challenge))}};
}

bool readKind(const StepSource& source, step_kind::Compare& kind)
{
    Comparison& comparison = kind.comparison;
    bool isSelected = false;
    for (const TomlTableReader& table : source.table.consumeTables("variant")) {
        comparison.overrides.append_range(
            table.getRemainingAssignments([](const std::string&) { return false; }));
        comparison.overrides = runWithErrorContext(table.getLocation(), [&] {
            return normalizeVariantOverrides(source.settings, comparison.overrides);
        });
        isSelected = true;
    }
    source.table.consumeValue("layout", [&](const std::string& value) {
        comparison.layout = ComparisonLayout(parseChoice(value, comparisonLayoutNames));
        isSelected = true;
    });
    source.table.consumeValue("variant_from", [&](const std::string& value) {
        comparison.startTick = parseInteger(value, {0, maxTick});
        isSelected = true;
    });
    source.table.consumeValue("variant_shots", [&](const std::string& value) {
        constexpr std::array sideNames = {getSideKeyPrefix(pong::Side::Left),
                                          getSideKeyPrefix(pong::Side::Right)};
        comparison.replayedSide = pong::Side(parseChoice(value, sideNames));
        validateComparison(comparison, {source.settings});
        isSelected = true;
    });
    return isSelected;
}

TomlKeyValuePairs makeStatements(const step_kind::Compare& kind)
{
    const Comparison& comparison = kind.comparison;
    TomlKeyValuePairs statements;
    for (const Assignment& assignment : comparison.overrides) {
        const bool isNumber = assignment.value.find_first_of("-0123456789") == 0;
        statements.push_back(
            {"variant." + assignment.key, isNumber ? assignment.value : formatTomlString(assignment.value)});
    }
    if (comparison.startTick > 0)
        statements.push_back({"variant_from", std::to_string(comparison.startTick)});
    if (comparison.replayedSide)
        statements.push_back({"variant_shots", formatTomlString(getSideKeyPrefix(*comparison.replayedSide))});
    // "layout" is always written, so that it selects the kind even if there is no override.
    statements.push_back(
        {"layout", formatTomlString(comparisonLayoutNames[std::to_underlying(comparison.layout)])});
    return statements;
}

bool readKind(const StepSource& source, step_kind::Ask& kind)
{
    std::vector<TomlTableReader> tables = source.table.consumeTables("question");
    if (tables.size() > 1)
        throw InputError(
            makeMessage("found {count} questions, but a step can have one", {{"count", tables.size()}}),
            tables[1].getLocation());
    if (!tables.empty())
        kind.question = readQuestion(tables.front());
    return !tables.empty();
}

TomlKeyValuePairs makeStatements(const step_kind::Ask& kind)
{
    return makeQuestionStatements(kind.question);
}

TomlKeyValuePairs makeKindStatements(const StepKind& kind)
{
    return std::visit([](const auto& alternative) { return makeStatements(alternative); }, kind);
}

/// Stores `expression` in the `stopExpression` of `kind`. Returns false if `kind` has no such member.
bool assignStopExpression(StepKind& kind, const TickExpression& expression)
{
    return std::visit(
        [&](auto& alternative) {
            if constexpr (requires { alternative.stopExpression; })
                alternative.stopExpression = expression;
            return requires { alternative.stopExpression; };
        },
        kind);
}

void validateKindCombination(std::vector<StepKind> kinds, const TomlTableReader& table)
{
    std::erase_if(kinds, [](const StepKind& kind) { return getStepTraits(kind).isCombinable; });
    if (kinds.size() > 1)
        throw InputError(makeMessage("a step can have only one of {first} and {second}",
                                     {{"first", makeKindStatements(kinds[0]).front().key},
                                      {"second", makeKindStatements(kinds[1]).front().key}}),
                         table.getLocation());
}

} // namespace

void readStepKinds(TomlTableReader& table, const AnySettings& settings, LessonStep& step)
{
    std::vector<StepKind> kinds;
    for (StepKind& kind : listStepKinds()) {
        if (std::visit([&](auto& alternative) { return readKind({table, settings}, alternative); }, kind))
            kinds.push_back(kind);
    }
    validateKindCombination(kinds, table);
    table.consumeValue("until", [&](const std::string& text) {
        const TickExpression expression = parseTickExpression(text, getStepEventNames());
        if (std::ranges::none_of(kinds,
                                 [&](StepKind& kind) { return assignStopExpression(kind, expression); }))
            kinds.insert(kinds.begin(), step_kind::Play{expression});
    });
    if (kinds.empty())
        return;
    step.kind = kinds.back();
    step.secondaryKinds.assign(kinds.begin(), kinds.end() - 1);
}

TomlKeyValuePairs makeStepKindStatements(const LessonStep& step)
{
    TomlKeyValuePairs statements;
    if (const std::optional<TickExpression> expression = step.findStopExpression())
        statements.push_back({"until", formatTomlString(serializeTickExpression(*expression))});
    for (const StepKind& kind : step.listKinds())
        statements.append_range(makeKindStatements(kind));
    return statements;
}

} // namespace ponglab
