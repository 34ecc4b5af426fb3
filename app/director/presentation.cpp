#include "app/director/presentation.h"

#include "app/base/parameter_formatting.h"
#include "app/engine/csv_cells.h"
#include "core/director/metrics.h"

namespace ponglab::director {

QString formatPreviousFamilyLabel(const FamilyChoice& choice, FamilyNames familyNames)
{
    return translateToQString("After {family}",
                              {{"family", translateMarkedText(familyNames[choice.rowIndex - 1])}});
}

std::vector<ScenePartDescriptor> appendDirectorSceneParts(std::vector<ScenePartDescriptor> gameParts)
{
    gameParts.insert(gameParts.end(), {{part::reward, markForTranslation("Reward"), true},
                                       {part::value, markForTranslation("Value"), true},
                                       {part::performance, markForTranslation("Performance"), true},
                                       {part::difficulty, markForTranslation("Difficulty"), true},
                                       {part::choice, markForTranslation("Choice"), true}});
    return gameParts;
}

QRectF computeGameArea(const QRectF& area, const RenderOptions& options)
{
    return area.adjusted(0, 0, 0, options.isOverlayVisible(valuesOverlay) ? -46 * options.scale : 0);
}

void drawValueBars(SceneBuilder& builder, const Director& director, FamilyNames familyNames, int familyCount,
                   const RenderOptions& options)
{
    if (!options.isOverlayVisible(valuesOverlay))
        return;
    const QRectF area(computeGameArea(builder.getArea(), options).bottomLeft(),
                      builder.getArea().bottomRight());
    const FamilyChoice& choice = director.lastDecision.choice;
    const auto& values = director.chooser.values[choice.rowIndex];
    // `maxBarValue` can exceed 1, because Q-learning values, unlike bandit values, include future rewards.
    double maxBarValue = 1;
    for (const auto& row : director.chooser.values)
        maxBarValue = std::max(maxBarValue, std::ceil(std::ranges::max(row)));

    const double gap = builder.convertToPixels(14);
    const double labelWidth = choice.rowIndex > 0 ? builder.convertToPixels(56) : 0;
    const double width =
        std::min(builder.convertToPixels(170), (area.width() - gap - labelWidth) / familyCount);
    const double left = area.center().x() - (width * familyCount - gap - labelWidth) / 2;
    if (choice.rowIndex > 0) {
        const QStringList labelLines = formatPreviousFamilyLabel(choice, familyNames).split(' ');
        for (int lineIndex = 0; lineIndex < labelLines.size(); ++lineIndex)
            builder.drawText({left - labelWidth, area.top() + builder.convertToPixels(13 + 16 * lineIndex)},
                             labelLines[lineIndex], builder.makeFont(12, true), ColorRole::Muted);
    }
    if (options.highlightedPart == part::value || options.highlightedPart == part::choice)
        builder.addShape(BoxShape{area, {ColorRole::Highlight, 0.25}, builder.convertToPixels(6)});

    for (int familyIndex = 0; familyIndex < familyCount; ++familyIndex) {
        const MarkerStyle markerStyle = getIndexedMarkerStyle(familyIndex);
        const QRectF bar(left + familyIndex * width, area.top() + builder.convertToPixels(26), width - gap,
                         builder.convertToPixels(10));
        const double textY = bar.top() - builder.convertToPixels(13);
        const QString valueText = QString::number(values[familyIndex], 'f', 2) + "  ×" +
                                  QString::number(director.chooser.selectionCounts[familyIndex]);
        const double fontSize = std::min(13.0, bar.width() / builder.convertToPixels(10.5));
        builder.drawMarker({bar.left() + builder.convertToPixels(5), textY}, markerStyle, 4.5);
        builder.drawText({bar.left() + builder.convertToPixels(14), textY},
                         formatChoiceName(familyNames[familyIndex]), builder.makeFont(fontSize, true),
                         markerStyle.colorRole);
        builder.drawText({bar.right(), textY}, valueText, builder.makeFont(fontSize), ColorRole::Text,
                         TextAlignment::Right);
        builder.addShape(BoxShape{bar, {ColorRole::Rule, 0.5}, builder.convertToPixels(3)});
        if (values[familyIndex] > 0)
            builder.addShape(BoxShape{
                {bar.topLeft(), QSizeF(bar.width() * values[familyIndex] / maxBarValue, bar.height())},
                {markerStyle.colorRole},
                builder.convertToPixels(3)});
    }
}

QStringList describeFinalDifficulty(const MatchStatistics& statistics)
{
    const std::optional<Estimate> difficulty = statistics.estimators[FinalDifficulty].computeEstimate();
    if (!difficulty)
        return {};
    return {translateToQString("The difficulty ends near {difficulty}.",
                               {{"difficulty", formatNumber(difficulty->value, 2)}})};
}

std::string makeTraceHeader(FamilyNames familyNames)
{
    std::string columns = ",wave,family,difficulty,performance,epsilon,reward";
    for (const std::string_view familyName : familyNames)
        (columns += ',') += makeColumnName(familyName, "value");
    return columns;
}

void appendTraceCells(std::string& row, const Director* director, FamilyNames familyNames)
{
    if (!director) {
        row.append(6 + familyNames.size(), ',');
        return;
    }
    const DirectorDecision& decision = director->lastDecision;
    appendNumberCells(row, {double(decision.waveNumber)});
    (row += ',') += decision.waveNumber > 0 && decision.choice.familyIndex < std::ssize(familyNames)
                        ? familyNames[decision.choice.familyIndex]
                        : "";
    appendNumberCells(
        row, {director->governor.difficulty, director->governor.performance, director->chooser.epsilon});
    (row += ',') += director->lastReward ? serializeNumber(*director->lastReward) : "";
    for (std::size_t familyIndex = 0; familyIndex < familyNames.size(); ++familyIndex)
        appendNumberCells(row, {director->chooser.values[decision.choice.rowIndex][familyIndex]});
}

} // namespace ponglab::director
