#pragma once

#include "app/render/chart_data.h"
#include "core/document/preset.h"

#include <QSizeF>
#include <QString>

#include <memory>
#include <optional>

namespace ponglab {

struct ComparisonFrame;

namespace pong {
struct CourtRenderOptions;
} // namespace pong

struct Overlay {
    std::string_view name;
    std::string_view label;
    std::string_view helpText;
    bool isOnByDefault = false;
    /// If `revealsAnswer` is true, `RenderOptions::isOverlayVisible()` returns false while
    /// `RenderOptions::hidesAnswer` is true.
    bool revealsAnswer = false;
    bool needsDirector = false;
};

/// Links a `DerivationLine` to the scene element that `RenderOptions::highlightedPart` highlights. The IDs
/// are defined in the `part` namespaces.
using ScenePartId = std::string_view;

struct ScenePartDescriptor {
    ScenePartId name;
    std::string_view label;
    bool needsDirector = false;
};

struct RenderOptions {
    QSizeF size{960, 540};
    /// `scale` multiplies font sizes and line widths.
    double scale = 1;
    NameSet overlays{};
    ScenePartId highlightedPart{};
    bool hidesAnswer = false;
    /// On the title screen, a chart may show what is given although `hidesAnswer` is true.
    bool isTitleScreen = false;

    /// If `showsPrompts` is true, the game names the keys to press. Only the window sets it.
    bool showsPrompts = false;
    /// `heading` is drawn above the game, and `caption` below it.
    QString heading{};
    QString caption{};
    /// `prompt` is drawn below `heading`, with room for at least `promptLineCount` lines.
    QString prompt{};
    int promptLineCount = 0;
    bool showsDerivation = false;

    /// If `showsCode` is true, the result of `GameRenderer::buildListing`, if any, replaces the derivation.
    /// `showsCode` is ignored while `hidesAnswer` is true.
    bool showsCode = false;
    /// If `derivationParts` is set, `buildFrameDerivation()` omits each line whose `part` is neither empty
    /// nor in the set. `derivationParts` is ignored if `Derivation::isInteractive` or `hidesAnswer` is true.
    std::optional<std::set<std::string, std::less<>>> derivationParts{};
    std::optional<ChartData> chart{};
    /// If `showsGame` is false, the game is not drawn, and `chart` fills the game's area.
    bool showsGame = true;
    /// `courtOptions` applies only to Pong, and null selects the default values. Read it with
    /// `pong::getCourtOptions()`.
    std::shared_ptr<const pong::CourtRenderOptions> courtOptions{};

    /// If `comparisonFrame` is not null, it replaces the frame that is drawn, explained and charted. Its
    /// baseline must be that frame.
    std::shared_ptr<const ComparisonFrame> comparisonFrame{};

    [[nodiscard]] bool isOverlayVisible(const Overlay& overlay) const
    {
        return overlays.contains(overlay.name) && !(hidesAnswer && overlay.revealsAnswer);
    }
};

} // namespace ponglab
