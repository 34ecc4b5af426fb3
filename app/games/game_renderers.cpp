#include "app/games/game_renderers.h"

#include "app/games/comparison_chart.h"
#include "app/pong/charts.h"
#include "core/base/text.h"

namespace ponglab {
namespace {

template <class Descriptor>
void appendUniqueDescriptors(std::vector<Descriptor>& descriptors, const std::vector<Descriptor>& additions)
{
    for (const Descriptor& descriptor : additions) {
        if (!std::ranges::contains(descriptors, descriptor.name, &Descriptor::name))
            descriptors.push_back(descriptor);
    }
}

template <class Descriptor>
std::vector<std::string_view> collectNames(const std::vector<Descriptor>& descriptors)
{
    std::vector<std::string_view> names(descriptors.size());
    std::ranges::transform(descriptors, names.begin(), &Descriptor::name);
    return names;
}

template <class Descriptor>
std::vector<Descriptor> filterAvailableDescriptors(const AnySettings& settings,
                                                   std::vector<Descriptor> descriptors)
{
    std::erase_if(descriptors, [&](const Descriptor& descriptor) {
        return descriptor.needsDirector && !settings.hasDirector();
    });
    return descriptors;
}

LazyChart makeRunChart(std::string_view name, const AnyTimeline& timeline, const AnyFrame& frame,
                       const RenderOptions& options, bool isPlaying, std::string_view group)
{
    return timeline.visitTimeline([&]<class G>(const Timeline<G>& gameTimeline) {
        // After a change of game, `frame` belongs to the previous game until the first new frame is computed.
        return frame.getGameFrame<G>() ? getGameRenderer(G{}).makeChart(
                                             name, {gameTimeline, *frame.getGameFrame<G>(), options,
                                                    isPlaying, group, options.comparisonFrame != nullptr})
                                       : LazyChart{};
    });
}

/// Returns the frame that explains `run`: that of its miss, or else the last one of its replayed shot.
const AnyFrame& getExplainedFrame(const ComparedRun& run)
{
    return run.arrivalFrame && !run.outcome->miss ? *run.arrivalFrame : run.frame;
}

} // namespace

const std::vector<Overlay>& getAllOverlays()
{
    static const std::vector<Overlay> overlays = [] {
        std::vector<Overlay> descriptors;
        forEachGame([&](auto game) { appendUniqueDescriptors(descriptors, getGameRenderer(game).overlays); });
        return descriptors;
    }();
    return overlays;
}

std::vector<std::string_view> getAllChartNames()
{
    std::vector<ChartDescriptor> descriptors;
    forEachGame([&](auto game) { appendUniqueDescriptors(descriptors, getGameRenderer(game).charts); });
    descriptors.push_back(experimentChartInfo);
    return collectNames(descriptors);
}

NameSet getDefaultOverlays()
{
    NameSet overlays;
    for (const Overlay& overlay : getAllOverlays()) {
        if (overlay.isOnByDefault)
            overlays.emplace(overlay.name);
    }
    return overlays;
}

NameSet parseOverlays(std::string_view nameList)
{
    std::vector<std::string_view> names = collectNames(getAllOverlays());
    names.emplace_back("none");
    NameSet overlays;
    for (const std::string_view name : splitAndTrimText(nameList, ','))
        overlays.emplace(names[parseChoice(name.empty() ? "none" : name, names)]);
    overlays.erase("none");
    return overlays;
}

std::vector<Overlay> getAvailableOverlays(const AnySettings& settings)
{
    return filterAvailableDescriptors(
        settings,
        visitRenderer(settings, [](const auto& renderer, const auto&) { return renderer.overlays; }));
}

std::vector<ScenePartId> getScenePartNames(const AnySettings& settings)
{
    return visitRenderer(settings,
                         [](const auto& renderer, const auto&) { return collectNames(renderer.parts); });
}

std::vector<ScenePartDescriptor> getAvailableSceneParts(const AnySettings& settings)
{
    return filterAvailableDescriptors(
        settings, visitRenderer(settings, [](const auto& renderer, const auto&) { return renderer.parts; }));
}

std::vector<ChartDescriptor> getAvailableCharts(const AnySettings& settings)
{
    std::vector<ChartDescriptor> charts =
        visitRenderer(settings, [](const auto& renderer, const auto&) { return renderer.charts; });
    charts.push_back(experimentChartInfo);
    return filterAvailableDescriptors(settings, charts);
}

std::vector<std::string> listMainParameterKeys(const AnySettings& settings, std::optional<pong::Side> side)
{
    std::vector<std::string> keys =
        visitRenderer(settings, [&](const auto& renderer, const auto& gameSettings) {
            return renderer.listMainParameterKeys(gameSettings,
                                                  side.transform(pong::getSideGroupName).value_or(""));
        });
    std::erase_if(keys, [&](const std::string& key) {
        return !settings.isParameterActive(settings.getParameter(key));
    });
    return keys;
}

LazyChart makeGameChart(std::string_view name, const AnyTimeline& timeline, const AnyFrame& frame,
                        const RenderOptions& options, bool isPlaying, std::string_view group)
{
    if (options.hidesAnswer && !options.isTitleScreen)
        return makeHiddenAnswerChart();
    if (!options.comparisonFrame)
        return makeRunChart(name, timeline, frame, options, isPlaying, group);

    const ComparisonFrame& compared = *options.comparisonFrame;
    const std::string_view comparedGroup =
        pong::getSideGroupName(resolveComparedSide(compared.comparison, frame.getSettings()));
    const auto makeChart = [&](const AnyTimeline& runTimeline, const ComparedRun& run) {
        const bool isShotChart = name == pong::predictionChartInfo.name || name == pong::foldChartInfo.name;
        return makeRunChart(name, runTimeline,
                            isShotChart && run.arrivalFrame ? *run.arrivalFrame : run.frame, options,
                            isPlaying, comparedGroup);
    };
    return mergeRunCharts(makeChart(timeline, compared.baseline),
                          makeChart(compared.variantTimeline, compared.variant), formatRunLabels(compared));
}

Derivation buildFrameDerivation(const AnyFrame& frame, const RenderOptions& options)
{
    const AnyFrame& explainedFrame =
        options.comparisonFrame ? getExplainedFrame(options.comparisonFrame->variant) : frame;
    Derivation derivation = visitRenderer(explainedFrame, [&](const auto& renderer, const auto& gameFrame) {
        return renderer.buildDerivation(gameFrame, options);
    });
    if (options.derivationParts && !derivation.isInteractive && !options.hidesAnswer)
        std::erase_if(derivation.lines, [&](const DerivationLine& line) {
            return !line.part.empty() && !options.derivationParts->contains(line.part);
        });
    if (options.comparisonFrame)
        derivation.title = getSymbolGlyph(variantMarkerStyle.symbol) + ' ' + derivation.title;
    return derivation;
}

QString buildAccessibleDescription(const AnyFrame& frame, const RenderOptions& options)
{
    const auto describeFrame = [&](const AnyFrame& anyFrame) {
        return visitRenderer(anyFrame, [&](const auto& renderer, const auto& gameFrame) {
            return renderer.buildAccessibleDescription(gameFrame, options);
        });
    };
    const QString tickText = translateToQString("Tick {tick}.", {{"tick", frame.getTick()}});
    if (!options.comparisonFrame)
        return tickText + ' ' + describeFrame(frame);

    const auto describeRun = [&](const QString& label, const ComparedRun& run) {
        return label + ": " + (run.outcome && !options.hidesAnswer ? formatRunStatus(run) + ". " : "") +
               describeFrame(run.frame);
    };
    const RunLabels labels = formatRunLabels(*options.comparisonFrame);
    return QStringList{tickText, describeRun(labels.baseline, options.comparisonFrame->baseline),
                       describeRun(labels.variant, options.comparisonFrame->variant)}
        .join(' ');
}

} // namespace ponglab
