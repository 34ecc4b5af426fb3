#pragma once

#include "app/render/chart_data.h"
#include "app/render/derivation.h"
#include "app/render/scene_builder.h"
#include "app/script/listing.h"
#include "core/engine/timeline.h"

namespace ponglab {

/// A tone whose frequency changes linearly from `startHertz` to `endHertz` over `durationSeconds`.
struct Tone {
    double startHertz = 0;
    double endHertz = 0;
    double durationSeconds = 0;

    bool operator==(const Tone&) const = default;
};

struct ChartDescriptor {
    std::string_view name;
    std::string_view label;
    bool needsDirector = false;
};

template <class G>
struct ChartSource {
    const Timeline<G>& timeline;
    const Frame<G>& frame;
    const RenderOptions& options;
    bool isPlaying = false;
    /// `group` is a `Parameter::group`. Pong's aim chart derives the charted `Side` from it.
    std::string_view group;

    /// If `isCompared` is true, the chart is merged with that of another run; see `ChartCurve::isPerRun`.
    bool isCompared = false;
};

struct WinRateReport {
    Metric metric;
    QStringList summaryLines;
};

/// The drawing, derivation, chart, audio and report functions of game `G`. Each game provides one instance
/// through an overload of `getGameRenderer()`.
template <class G>
struct GameRenderer {
    using Settings = typename G::Settings;

    std::vector<Overlay> overlays;

    void (*drawFrame)(SceneBuilder&, const Frame<G>&, const RenderOptions&);
    std::vector<ScenePartDescriptor> parts;
    Derivation (*buildDerivation)(const Frame<G>&, const RenderOptions&);
    std::optional<script::SourceListing> (*buildListing)(const Frame<G>&) = [](const Frame<G>&) {
        return std::optional<script::SourceListing>();
    };
    QString (*buildAccessibleDescription)(const Frame<G>&, const RenderOptions&);
    std::vector<Tone> (*getTones)(const Frame<G>&);
    /// `rallyNameFormat` is a translatable format string with the placeholders {number} and {time}.
    std::string_view rallyNameFormat;

    /// Returns the score and the cause of the rally that ends in the given frame, or an empty string.
    QString (*describeRallyEnd)(const Frame<G>&) = [](const Frame<G>&) { return QString(); };

    /// `charts` is in display order. `makeChart` accepts the `ChartDescriptor::name` of each element.
    std::vector<ChartDescriptor> charts;
    LazyChart (*makeChart)(std::string_view name, const ChartSource<G>&);

    std::string_view (*getDefaultGroup)(const Settings&);

    /// Returns the keys of the three or four parameters that matter most for the player of a
    /// `Parameter::group`, or for the opponent if the group is empty.
    std::vector<std::string> (*listMainParameterKeys)(const Settings&, std::string_view group);
    std::string_view defaultSweepKey;
    WinRateReport (*makeWinRateReport)(const Settings&, const MatchStatistics&, std::string_view group);
};

} // namespace ponglab
