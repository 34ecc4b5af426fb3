#include "app/script/listing.h"

#include "app/render/painter.h"
#include "core/script/api_names.h"
#include "core/script/conditions.h"

namespace ponglab::script {

namespace {

/// Returns a map from line numbers to each element of `tokens` that precedes "=" and either starts its line
/// or follows `local`. `makeStepAnnotation()` displays such an assignment target even if its value did not
/// change.
std::multimap<int, std::string_view> findAssignmentTargets(const std::vector<Token>& tokens)
{
    std::multimap<int, std::string_view> names;
    for (std::size_t index = 0; index + 1 < tokens.size(); ++index) {
        const bool isStatementStart =
            index == 0 || tokens[index - 1].line < tokens[index].line || tokens[index - 1].text == "local";
        if (isStatementStart && tokens[index + 1].text == "=")
            names.emplace(tokens[index].line, tokens[index].text);
    }
    return names;
}

/// Returns `trace.visitCountByLine`, except that each `for` or `while` line in `tokens` maps to its iteration
/// count from `conditions` (0 if unknown). The visit count of such a line includes the final, false test.
std::map<int, int> countLineExecutions(const ExecutionTrace& trace, const std::vector<Token>& tokens,
                                       const std::vector<ConditionResult>& conditions)
{
    std::map<int, int> executionCounts = trace.visitCountByLine;
    for (const Token& token : tokens) {
        if ((token.text == "for" || token.text == "while") && executionCounts.contains(token.line))
            executionCounts[token.line] = 0;
    }
    for (const ConditionResult& condition : conditions)
        executionCounts[trace.steps[condition.stepIndex].line] +=
            condition.isLoop && condition.isTrue ? 1 : 0;
    return executionCounts;
}

LineAnnotation makeStepAnnotation(const TraceStep& step, const ExecutionTrace& trace,
                                  std::size_t previousPrintedCount, std::string_view assignedName)
{
    QStringList values;
    bool setsAim = false;
    for (const VariableSnapshot& variable : step.variables) {
        if (variable.name == assignedName || std::ranges::contains(step.changedNames, variable.name)) {
            values << formatVariableEquation(variable);
            setsAim = setsAim || variable.name == "aim";
        }
    }
    if (values.isEmpty() && step.printedLineCount > previousPrintedCount)
        return {convertToQString(trace.printedLines[step.printedLineCount - 1]), ColorRole::Text};
    return {values.join(", "), setsAim ? ColorRole::Prediction : ColorRole::Muted};
}

} // namespace

QString formatVariableEquation(const VariableSnapshot& variable)
{
    const auto* number = std::get_if<double>(&variable.value);
    if (!number)
        return convertToQString(variable.name + " = " + std::get<std::string>(variable.value));
    const int decimalCount = std::abs(*number) < 1 ? 3 : 2;
    const double scaledValue = *number * std::pow(10, decimalCount);
    const bool isRounded = std::abs(scaledValue - std::round(scaledValue)) > 1e-12 * std::abs(scaledValue);
    return convertToQString(variable.name) + (isRounded ? " ≈ " : " = ") +
           formatNumber(*number, decimalCount);
}

LineAnnotations buildLineAnnotations(const ExecutionTrace& trace, std::string_view source,
                                     std::optional<std::size_t> stepCount)
{
    std::map<int, std::size_t> lastStepByLine;
    for (std::size_t index = 0; index < std::min(stepCount.value_or(maxTraceSteps), trace.steps.size());
         ++index)
        lastStepByLine[trace.steps[index].line] = index;

    const std::vector<Token> tokens = tokenizeSource(source);
    const auto assignedNames = findAssignmentTargets(tokens);
    LineAnnotations annotations;
    for (const auto& [line, index] : lastStepByLine) {
        const auto name = assignedNames.find(line);
        const bool isErrorLine =
            trace.diagnostic && trace.diagnostic->line == line && index + 1 == trace.steps.size();
        annotations[line] = makeStepAnnotation(
            trace.steps[index], trace, index > 0 ? trace.steps[index - 1].printedLineCount : 0,
            name == assignedNames.end() || isErrorLine ? "" : name->second);
    }
    const std::vector<ConditionResult> conditions = inferConditionResults(trace, tokens);
    for (const auto& [line, executionCount] :
         stepCount ? std::map<int, int>{} : countLineExecutions(trace, tokens, conditions)) {
        LineAnnotation& annotation = annotations[line];
        const int visitCount = trace.visitCountByLine.at(line);
        if (visitCount > maxStepsPerLine ||
            (visitCount > 1 && (annotation.text.isEmpty() || trace.steps.size() == maxTraceSteps)))
            annotation = {
                executionCount > 1 ? translateToQString("{count} times", {{"count", executionCount}}) : ""};
    }
    for (const ConditionResult& condition : conditions) {
        const int line = trace.steps[condition.stepIndex].line;
        if (!condition.isLoop && lastStepByLine.contains(line) &&
            lastStepByLine[line] == condition.stepIndex && annotations[line].text.isEmpty())
            annotations[line] = {condition.isTrue ? "true" : "false"};
    }
    return annotations;
}

ColorRole getTokenColorRole(const Token& token)
{
    switch (token.kind) {
    case Token::Kind::Keyword:
        return ColorRole::Guess;
    case Token::Kind::Number:
        return ColorRole::Aim;
    case Token::Kind::String:
        return ColorRole::Landing;
    case Token::Kind::Comment:
        return ColorRole::Muted;
    default:
        return std::ranges::contains(apiNames, token.text, &ApiName::text) ||
                       token.text.starts_with("memory.")
                   ? ColorRole::Prediction
                   : ColorRole::Text;
    }
}

QString elideText(QString text, const FontSpec& font, double maxWidth)
{
    if (measureTextWidth(text, font) <= maxWidth)
        return text;
    text.truncate(qsizetype(4 * maxWidth / font.size) + 1);
    while (!text.isEmpty() &&
           (measureTextWidth(text + "…", font) > maxWidth || text.back().isHighSurrogate()))
        text.chop(1);
    return text + "…";
}

void drawListing(SceneBuilder& builder, const SourceListing& listing, double maxFontSize)
{
    constexpr double lineSpacing = 1.45;
    constexpr double annotationColumnCount = 13;
    constexpr qsizetype maxColumnCount = 60;
    const QRectF area = builder.getArea();
    const QStringList sourceLines = convertToQString(*listing.script).replace('\t', " ").split('\n');
    const qsizetype columnCount =
        std::min(maxColumnCount, std::ranges::max(sourceLines, {}, &QString::size).size());
    const double characterWidthRatio = measureTextWidth("m", {.size = 100, .isMonospace = true}) / 100;

    const double fontSize = std::max(
        maxFontSize / 2,
        std::min({maxFontSize, area.height() / lineSpacing / double(sourceLines.size() + 2),
                  area.width() / characterWidthRatio / (double(columnCount) + 3 + annotationColumnCount)}));
    const FontSpec font{.size = static_cast<int>(fontSize), .isMonospace = true};
    const auto getTextPosition = [&](int line, double column) {
        return area.topLeft() + QPointF((column + 3) * characterWidthRatio * font.size,
                                        (line + 1.1) * lineSpacing * font.size);
    };
    const auto isLineVisible = [&](int line) {
        return getTextPosition(line, 0).y() + font.size < area.bottom();
    };

    builder.drawText({area.left(), area.top() + font.size}, listing.title, {font.size + 1, true},
                     ColorRole::Text);
    for (int line = 1; line <= sourceLines.size() && isLineVisible(line); ++line) {
        const auto annotation = listing.annotations.find(line);
        builder.drawText(getTextPosition(line, -1), QString::number(line), font,
                         annotation == listing.annotations.end() ? ColorRole::Rule : ColorRole::Muted,
                         TextAlignment::Right);
        if (annotation != listing.annotations.end()) {
            const FontSpec annotationFont{font.size, true};
            const double availableWidth =
                area.right() - getTextPosition(line, double(sourceLines[line - 1].size()) + 1).x();
            builder.drawText(
                {area.right(), getTextPosition(line, 0).y()},
                availableWidth > 0 ? elideText(annotation->second.text, annotationFont, availableWidth) : "",
                annotationFont, annotation->second.colorRole, TextAlignment::Right);
        }
    }

    const std::string_view source = *listing.script;
    for (const Token& token : tokenizeSource(source)) {
        const std::string_view precedingText = source.substr(0, token.text.data() - source.data());
        double column = double(convertToQString(precedingText.substr(precedingText.rfind('\n') + 1)).size());
        for (int line = token.line; const QString& tokenLine : convertToQString(token.text).split('\n')) {
            const QPointF position = getTextPosition(line, std::exchange(column, 0));
            if (isLineVisible(line++) && position.x() + font.size < area.right())
                builder.drawText(position, elideText(tokenLine, font, area.right() - position.x()), font,
                                 getTokenColorRole(token));
        }
        if (!isLineVisible(token.line))
            break;
    }
}

} // namespace ponglab::script
