#include "core/script/runtime_diagnostics.h"

#include "core/base/text.h"
#include "core/script/api_names.h"
#include "core/script/syntax_diagnostics.h"
#include "core/script/tokenizer.h"

#include <ranges>

namespace ponglab::script {

namespace {

struct NameHint {
    std::string_view name;
    std::string_view hint;
};

// clang-format off
constexpr auto foreignNameHints = std::to_array<NameHint>({
    {"True", markForTranslation("In Lua, write true in lower case.")},
    {"False", markForTranslation("In Lua, write false in lower case.")},
    {"None", markForTranslation("In Lua, write nil.")},
    {"null", markForTranslation("In Lua, write nil.")},
    {"len", markForTranslation("In Lua, write #list for the length of a list.")},
    {"range", markForTranslation("In Lua, write a counting loop like this: for i = 1, 10 do … end")},
    {"int", markForTranslation("Use math.floor(x).")},
    {"round", markForTranslation("Use math.floor(x + 0.5).")},
    {"str", markForTranslation("Use tostring(x), and join strings with two dots (..).")},
    {"string", markForTranslation("Scripts have no string library. Join strings with two dots (..), or give print several values.")},
    {"next", markForTranslation("Use pairs to loop over a table.")},
});

constexpr std::array<std::string_view, 16> unavailableGlobals = {
    "io", "os", "require", "load", "loadfile", "dofile", "package", "debug", "pcall", "xpcall", "coroutine",
    "setmetatable", "getmetatable", "rawset", "collectgarbage", "_G"};
// clang-format on

/// Returns a map from each identifier in `tokens` that precedes `=` or follows `function` to the line of its
/// first such occurrence.
std::map<std::string_view, int> findAssignedNames(const std::vector<Token>& tokens)
{
    std::map<std::string_view, int> names;
    for (std::size_t index = 0; index + 1 < tokens.size(); ++index) {
        if (tokens[index].kind == Token::Kind::Identifier &&
            (tokens[index + 1].text == "=" || (index > 0 && tokens[index - 1].text == "function")))
            names.emplace(tokens[index].text, tokens[index].line);
    }
    return names;
}

Message makeUnknownNameMessage(std::string name, const std::vector<Token>& tokens, int line)
{
    if (const auto nameHint = std::ranges::find(foreignNameHints, name, &NameHint::name);
        nameHint != foreignNameHints.end())
        return makeMessage("There is no {name}. {advice}",
                           {{"name", name}, {"advice", Message{nameHint->hint}}});
    if (std::ranges::contains(unavailableGlobals, name))
        return makeMessage("There is no {name}: a script can use only the built-in names, math and table.",
                           {{"name", name}});

    if (std::ranges::adjacent_find(tokens, [&](const Token& token, const Token& nextToken) {
            return token.text == "//" && nextToken.text == name;
        }) != tokens.end())
        return makeMessage("There is no {name}. In Lua “//” divides, and a comment starts with “--”.",
                           {{"name", name}});

    const std::map<std::string_view, int> assignedNames = findAssignedNames(tokens);
    if (const auto assignment = assignedNames.find(name); assignment != assignedNames.end())
        return makeMessage(
            "{name} has no value yet. Line {line} sets it, but has not done so in this look. Only "
            "memory lasts from one look to the next.",
            {{"name", name}, {"line", assignment->second}});

    // For an undefined global, `name` is only the first component ("bal"), so recover the qualified name
    // ("bal.y") from `tokens`.
    for (const Token& token : tokens) {
        if (token.line == line && token.text.starts_with(name + '.'))
            name = token.text;
    }
    auto candidateNames = apiNames | std::views::transform(&ApiName::text) | std::ranges::to<std::vector>();
    candidateNames.append_range(assignedNames | std::views::keys);
    candidateNames.append_range(libraryNames);
    std::erase(candidateNames, name);

    // A `candidate` that ends with the field `name` has distance 0, so that "ball.vx" is suggested for "vx".
    const auto computeNameDistance = [&](std::string_view candidate) {
        return candidate.ends_with('.' + name) ? 0
                                               : computeEditDistance(convertToId(name.substr(0, 60)),
                                                                     convertToId(candidate.substr(0, 60)));
    };
    return makeMessage(
        "There is no {name}. Did you mean {suggestion}?",
        {{"name", name}, {"suggestion", *std::ranges::min_element(candidateNames, {}, computeNameDistance)}});
}

/// Returns a user-facing explanation of Lua's error `message`, or `message` verbatim if no pattern matches.
/// The `tokens` on `line` supply qualified names, such as "memory.count", which `message` omits.
Message makeRuntimeErrorMessage(std::string_view message, const std::vector<Token>& tokens, int line)
{
    const auto containsText = [&](std::string_view fragment) { return message.contains(fragment); };
    const std::string_view reportedName =
        containsText(" '") && message.ends_with("')")
            ? message.substr(message.rfind(" '") + 2, message.size() - message.rfind(" '") - 4)
            : "";
    std::string name(reportedName);
    for (const Token& token : tokens) {
        if (containsText("(field") && token.line == line &&
            token.text.ends_with('.' + std::string(reportedName)))
            name = token.text;
    }

    // `message` refers to both `random` and `math.random` as 'random', so `tokens` must distinguish them.
    const bool callsMathRandom = std::ranges::any_of(
        tokens, [&](const Token& token) { return token.line == line && token.text == "math.random"; });
    if (containsText("to 'random' (number has no integer"))
        return makeMessage(
            "math.random needs integer arguments: {message}. For a real number, use random(low, high).",
            {{"message", message}});
    if (containsText("to 'for iterator' (table expected"))
        return makeMessage("pairs needs a table: {message}", {{"message", message}});
    if ((containsText("to 'random' (number expected") && !callsMathRandom) ||
        containsText("function value (global 'random')"))
        return makeMessage("random needs two numbers, as in random(-5, 5).");
    if (containsText("to 'mark'"))
        return makeMessage("mark needs two numbers and may have a label, as in mark(me.x, aim, \"here\").");
    if (containsText("a nil value") && name.starts_with("memory."))
        return makeMessage(
            "{name} is still nil, as memory starts empty. Give it an initial value: {name} = {name} or 0",
            {{"name", name}});
    if (containsText("attempt to call") && !name.empty())
        return makeMessage("{name} is not a function. To multiply, write * before the bracket.",
                           {{"name", name}});
    if (containsText("a nil value") && !name.empty())
        return makeMessage("{name} is nil here. Give it a value first.", {{"name", name}});
    if (containsText("attempt to compare") && containsText("nil"))
        return makeMessage("One side of this comparison is nil. Give it a value first.");
    if (containsText("attempt to compare boolean"))
        return makeMessage("Lua compares two values at a time. For a < b < c, write a < b and b < c.");
    if (containsText("on a table value") || (containsText("attempt to compare") && containsText("table")))
        return makeMessage("A table is used here instead of a number. Use one of its fields, as in ball.y.");
    if (containsText("arithmetic on a string"))
        return makeMessage(
            "A string cannot be used in arithmetic. Join strings with two dots, as in \"t is \" .. t");
    return makeVerbatimMessage(message);
}

/// Returns the first and last line of each loop in `tokens`. Inner loops precede the loops that contain them.
std::vector<std::pair<int, int>> findLoopLineRanges(const std::vector<Token>& tokens)
{
    std::vector<std::pair<int, int>> loops;
    std::vector<int> openBlockLines;
    int loopLine = 0;
    for (const Token& token : tokens) {
        const std::string_view keyword = token.kind == Token::Kind::Keyword ? token.text : "";
        if (keyword == "while" || keyword == "for" || keyword == "repeat")
            loopLine = token.line;
        if (keyword == "do" || keyword == "repeat" || keyword == "if" || keyword == "function")
            openBlockLines.push_back(keyword == "do" || keyword == "repeat" ? std::exchange(loopLine, 0) : 0);
        if ((keyword == "end" || keyword == "until") && !openBlockLines.empty()) {
            if (openBlockLines.back() > 0)
                loops.emplace_back(openBlockLines.back(), token.line);
            openBlockLines.pop_back();
        }
    }
    return loops;
}

/// Returns the first line of the loop in `tokens` that has the most lines visited in the second half of
/// `lineHistory`, preferring inner loops on a tie. Returns `lineHistory.currentLine` if no loop was visited
/// in that half.
int findInfiniteLoopLine(const std::vector<Token>& tokens, const LineHistory& lineHistory)
{
    int line = lineHistory.currentLine;
    std::ptrdiff_t maxActiveLineCount = 0;
    for (const auto& [firstLine, lastLine] : findLoopLineRanges(tokens)) {
        const std::ptrdiff_t activeLineCount =
            std::count_if(lineHistory.lastVisitByLine.lower_bound(firstLine),
                          lineHistory.lastVisitByLine.upper_bound(lastLine),
                          [&](const auto& visit) { return visit.second > lineHistory.visitCount / 2; });
        if (activeLineCount > maxActiveLineCount)
            std::tie(line, maxActiveLineCount) = std::pair(firstLine, activeLineCount);
    }
    return line;
}

} // namespace

Diagnostic diagnoseScriptError(const ScriptError& error, const std::vector<Token>& tokens,
                               const LineHistory& lineHistory, bool isBallApproaching)
{
    using ErrorKind = ScriptError::Kind;
    const MessageArguments arguments = {{"name", error.text},
                                        {"found", error.actualValue},
                                        {"entries", maxMemoryEntries},
                                        {"bytes", maxStringBytes}};
    const auto findLastAssignmentLine = [&](std::string_view variableName) {
        int line = 0;
        for (const auto& [name, assignmentLine] : lineHistory.lastChangeLineByName) {
            if (name == variableName || (variableName == "memory" && name.starts_with(variableName)))
                line = std::max(line, assignmentLine);
        }
        return line > 0 ? line : lineHistory.currentLine;
    };

    switch (error.kind) {
    case ErrorKind::Syntax:
        return diagnoseSyntaxError(error.text, tokens);
    case ErrorKind::Runtime:
        return {lineHistory.currentLine,
                makeRuntimeErrorMessage(stripLocationPrefix(error.text), tokens, lineHistory.currentLine)};
    case ErrorKind::OutOfBounds:
        return {lineHistory.currentLine,
                makeMessage("{message}: the index is {index}, and the list's length is {length}.",
                            {{"message", stripLocationPrefix(error.text)},
                             {"index", error.index},
                             {"length", error.length}})};
    case ErrorKind::UnknownName:
        return {lineHistory.currentLine, makeUnknownNameMessage(error.text, tokens, lineHistory.currentLine)};
    case ErrorKind::ReadOnly:
        return {
            lineHistory.currentLine,
            makeMessage("{name} cannot be set, as it is read-only. Use a variable of your own.", arguments)};
    case ErrorKind::NotANumber:
        return {
            findLastAssignmentLine(error.text),
            error.actualValue == "nan" || error.actualValue.ends_with("inf")
                ? makeMessage(
                      "{name} must be a finite number, but it is {found}. Is something divided by 0, such as "
                      "ball.vy for a level ball?",
                      arguments)
                : makeMessage("{name} must be a number, but it is {found}.", arguments)};
    case ErrorKind::InvalidMemoryValue:
        return {
            findLastAssignmentLine(error.text),
            makeMessage("{name} cannot be {found}. Memory is a table of numbers, strings, true and false.",
                        arguments)};
    case ErrorKind::TooManyMemoryEntries:
        return {findLastAssignmentLine("memory"),
                makeMessage(
                    "Memory can store at most {entries} values. Set the old ones to nil, or keep a total.",
                    arguments)};
    case ErrorKind::InstructionLimitExceeded:
        return {findInfiniteLoopLine(tokens, lineHistory),
                isBallApproaching ? makeMessage("The script runs too long: the limit is {instructions} "
                                                "instructions in one look. Check for an infinite loop.",
                                                {{"instructions", maxInstructionBudget}})
                                  : makeMessage("The script runs too long while the ball moves away. Put "
                                                "this code between “if coming then” and “end”.")};
    case ErrorKind::InstructionBudgetDepleted:
        return {findInfiniteLoopLine(tokens, lineHistory),
                makeMessage("The script runs too many instructions: the limit is {instructions} per tick on "
                            "average. Try a larger look_again.",
                            {{"instructions", instructionBudgetPerTick}})};
    case ErrorKind::AllocationLimitExceeded:
        return {lineHistory.currentLine, makeMessage("The script uses too much memory in one look. Check for "
                                                     "a table or a string that keeps growing.")};
    case ErrorKind::StringTooLong: {
        const auto literal = std::ranges::find_if(tokens, [](const Token& token) {
            return token.kind != Token::Kind::Comment && token.text.size() > maxStringBytes;
        });
        return {
            literal == tokens.end() ? lineHistory.currentLine : literal->line,
            makeMessage("A string can have at most {bytes} bytes. Check whether this string keeps growing.",
                        arguments)};
    }
    }
    return {};
}

std::optional<Diagnostic> findScriptWarning(std::string_view source)
{
    const std::vector<Token> tokens = tokenizeSource(source);
    const std::map<std::string_view, int> assignedNames = findAssignedNames(tokens);
    for (const std::string_view outputName : {"aim", "look_again"}) {
        for (std::size_t index = 1; index < tokens.size(); ++index) {
            if (tokens[index - 1].text == "local" && tokens[index].text == outputName)
                return Diagnostic{tokens[index].line,
                                  makeMessage("A local {name} has no effect on the paddle. Remove “local”.",
                                              {{"name", outputName}})};
        }
        for (const auto& [name, line] : assignedNames) {
            if (!assignedNames.contains(outputName) && name.size() > 2 &&
                computeEditDistance(convertToId(name.substr(0, 20)), convertToId(outputName)) <= 2 &&
                std::ranges::count(tokens, name, &Token::text) == 1)
                return Diagnostic{line, makeMessage("This line sets {name}. Did you mean {suggestion}?",
                                                    {{"name", name}, {"suggestion", outputName}})};
        }
    }
    if (const auto found = std::ranges::find(tokens, "return", &Token::text);
        found != tokens.end() && !assignedNames.contains("aim"))
        return Diagnostic{found->line,
                          makeMessage("The return value of a script is ignored. Write “aim = …”.")};
    if (const auto assignment = assignedNames.find("me.y");
        assignment != assignedNames.end() && !assignedNames.contains("aim"))
        return Diagnostic{assignment->second, makeMessage("Setting me.y does not move the paddle. Set aim.")};
    return std::nullopt;
}

} // namespace ponglab::script
