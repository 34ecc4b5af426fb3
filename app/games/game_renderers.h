#pragma once

#include "app/games/game_dispatch.h"
#include "app/pong/game_renderer.h"
#include "app/shooter/game_renderer.h"

namespace ponglab {

/// Returns `visitor(renderer, value)`, where `value` is stored in `source`, an `AnySettings` or an
/// `AnyFrame`, and `renderer` is the `GameRenderer` of its game.
template <class Source, class Visitor>
decltype(auto) visitRenderer(const Source& source, Visitor visitor)
{
    return visitGame(source, [&](auto game, const auto& value) -> decltype(auto) {
        return visitor(getGameRenderer(game), value);
    });
}

/// Returns the `GameRenderer::overlays` of all games, without duplicate names.
[[nodiscard]] const std::vector<Overlay>& getAllOverlays();
[[nodiscard]] std::vector<std::string_view> getAllChartNames();

[[nodiscard]] std::vector<ScenePartId> getScenePartNames(const AnySettings& settings);

[[nodiscard]] NameSet getDefaultOverlays();

/// Parses the comma-separated overlay names in `nameList`, ignoring "none" and empty items. Throws
/// `InputError` for an unknown name.
[[nodiscard]] NameSet parseOverlays(std::string_view nameList);

/// `getAvailableOverlays()`, `getAvailableSceneParts()` and `getAvailableCharts()` omit each descriptor whose
/// `needsDirector` is true if `settings.hasDirector()` is false.
[[nodiscard]] std::vector<Overlay> getAvailableOverlays(const AnySettings& settings);
[[nodiscard]] std::vector<ScenePartDescriptor> getAvailableSceneParts(const AnySettings& settings);
[[nodiscard]] std::vector<ChartDescriptor> getAvailableCharts(const AnySettings& settings);

/// Returns the active parameters among `GameRenderer::listMainParameterKeys`, for the player on `side`, or
/// for the opponent if `side` is unset.
[[nodiscard]] std::vector<std::string> listMainParameterKeys(const AnySettings& settings,
                                                             std::optional<pong::Side> side);

/// The descriptor of the chart that `makeSweepChart()` builds. `getAvailableCharts()` lists it last for every
/// game.
inline constexpr ChartDescriptor experimentChartInfo{"experiment", markForTranslation("Experiment")};

/// Returns chart `name` from `GameRenderer::makeChart`, with `timeline`, `frame`, `options`, `isPlaying` and
/// `group` as its `ChartSource`. Returns `makeHiddenAnswerChart()` if `options.hidesAnswer` is true outside
/// the title screen, or else an empty snapshot if `frame` and `timeline` belong to different games.
[[nodiscard]] LazyChart makeGameChart(std::string_view name, const AnyTimeline& timeline,
                                      const AnyFrame& frame, const RenderOptions& options,
                                      bool isPlaying = false, std::string_view group = {});

/// In a comparison, returns the derivation of the variant.
[[nodiscard]] Derivation buildFrameDerivation(const AnyFrame& frame, const RenderOptions& options);
[[nodiscard]] QString buildAccessibleDescription(const AnyFrame& frame, const RenderOptions& options);

} // namespace ponglab
