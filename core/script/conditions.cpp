#include "core/script/conditions.h"

#include <algorithm>

namespace ponglab::script {
namespace {

bool matchesAnyKeyword(const Token& token, std::initializer_list<std::string_view> candidates)
{
    return std::ranges::contains(candidates, token.text);
}

struct ControlFlowBlock {
    int closingLine = 0;
    bool isLoop = false;
};

/// Returns the non-empty `if`, `elseif`, `for` and `while` blocks in `sourceTokens` whose header is alone on
/// its line and whose closing keyword starts a line. The map key is the header's line number.
std::map<int, ControlFlowBlock> findControlFlowBlocks(const std::vector<Token>& sourceTokens)
{
    const std::vector<Token> tokens = extractCodeTokens(sourceTokens);
    const auto isFirstInLine = [&](std::size_t index) {
        return index == 0 || tokens[index - 1].line < tokens[index].line;
    };

    std::map<int, ControlFlowBlock> blocks;
    // `openBlocks` has one element per open block: the first token of an `if`, `elseif`, `for` or `while`
    // header that is alone on its line, or null for any other block.
    std::vector<const Token*> openBlocks;
    const Token* firstToken = nullptr;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        firstToken = isFirstInLine(index) ? &token : firstToken;
        if (matchesAnyKeyword(token, {"end", "until", "else", "elseif"}) && !openBlocks.empty()) {
            if (const Token* openingToken = openBlocks.back();
                openingToken && isFirstInLine(index) && tokens[index - 1].line > openingToken->line)
                blocks[openingToken->line] = {token.line, matchesAnyKeyword(*openingToken, {"for", "while"})};
            openBlocks.pop_back();
        }
        if (matchesAnyKeyword(token, {"then", "else", "do", "repeat", "function"})) {
            const bool isHeaderOnlyLine = firstToken &&
                                          matchesAnyKeyword(*firstToken, {"if", "elseif", "for", "while"}) &&
                                          index + 1 < tokens.size() && isFirstInLine(index + 1);
            openBlocks.push_back(isHeaderOnlyLine ? firstToken : nullptr);
            firstToken = nullptr;
        }
    }
    return blocks;
}

} // namespace

std::vector<ConditionResult> inferConditionResults(const ExecutionTrace& trace,
                                                   const std::vector<Token>& tokens)
{
    const bool isTraceTruncated = trace.steps.size() == maxTraceSteps ||
                                  std::ranges::any_of(trace.visitCountByLine, [](const auto& lineVisits) {
                                      return lineVisits.second > maxStepsPerLine;
                                  });
    if (isTraceTruncated)
        return {};

    const std::map<int, ControlFlowBlock> blocks = findControlFlowBlocks(tokens);
    std::vector<ConditionResult> conditions;
    for (std::size_t index = 0; index < trace.steps.size(); ++index) {
        const auto block = blocks.find(trace.steps[index].line);
        const bool isLast = index + 1 == trace.steps.size();
        const bool isConditionEvaluated =
            isLast ? !trace.diagnostic : trace.steps[index + 1].callDepth <= trace.steps[index].callDepth;
        if (block == blocks.end() || !isConditionEvaluated)
            continue;
        const int nextLine = isLast ? 0 : trace.steps[index + 1].line;
        conditions.push_back(
            {index, block->first < nextLine && nextLine < block->second.closingLine, block->second.isLoop});
    }
    return conditions;
}

} // namespace ponglab::script
