#include "app/pong/script_presentation.h"

#include "core/script/interpreter.h"

#include <QRegularExpression>

namespace ponglab::pong {

namespace {

/// Returns `traceScript(script, scriptInput)`, cached per `side` and thread because one invocation is
/// displayed for many frames. The next call for `side` may overwrite the returned trace.
const script::ExecutionTrace& getCachedTrace(const script::Script& script,
                                             const script::ScriptInput& scriptInput, Side side)
{
    struct TraceCacheEntry {
        script::Script script;
        std::optional<script::ScriptInput> scriptInput;
        script::ExecutionTrace trace;
    };
    thread_local PerSide<TraceCacheEntry> cache;
    if (cache[side].script != script || cache[side].scriptInput != scriptInput)
        cache[side] = {script, scriptInput, traceScript(script, scriptInput)};
    return cache[side].trace;
}

void drawScriptMarkers(const CourtRenderContext& context, std::span<const script::ScriptMarker> markers,
                       Side side)
{
    constexpr std::size_t maxLabelCount = 12;
    for (std::size_t labelCount = 0; const script::ScriptMarker& marker : markers) {
        const QPointF position =
            context.camera(mirrorPositionIfLeftSide(marker.position, context.settings, side));
        if (!context.builder.getArea().contains(position))
            continue;
        context.builder.drawMarker(position, guessMarkerStyle, 4);
        if (!marker.label.empty() && labelCount++ < maxLabelCount)
            context.builder.drawLabel(
                position,
                {{position + QPointF(context.builder.convertToPixels(10), 0)},
                 {position - QPointF(context.builder.convertToPixels(10), 0), TextAlignment::Right}},
                script::elideText(convertToQString(marker.label).simplified(), context.builder.makeFont(13),
                                  context.builder.convertToPixels(160)),
                ColorRole::Guess);
    }
}

/// Draws a labeled horizontal line in `context` for each element of `debugState.variables`. The label of a
/// line outside `visibleYRange` is clamped to that range and prefixed with "↑" or "↓".
void drawWatchedVariables(const CourtRenderContext& context, const ScriptDebugState& debugState)
{
    const QRectF courtRect = context.getCourtRect();
    const Interval visibleYRange{context.builder.getArea().top() + context.builder.convertToPixels(12),
                                 context.builder.getArea().bottom() - context.builder.convertToPixels(12)};
    for (double xFraction = 0.2; const WatchedVariable& variable : debugState.variables) {
        const double y = context.camera({0, variable.y}).y();
        const ColorRole colorRole = variable.isChanged ? ColorRole::Aim : ColorRole::Muted;
        const QString arrowPrefix = visibleYRange.containsValue(y) ? "" : y < visibleYRange.min ? "↑ " : "↓ ";
        context.builder.drawLine({courtRect.left(), y}, {courtRect.right(), y}, {colorRole},
                                 variable.isChanged ? 2.5 : 1.5, DashStyle::Dashed);
        const QPointF position(courtRect.left() + xFraction * courtRect.width(), visibleYRange.clampValue(y));
        context.builder.drawLabel(
            position, {{position, TextAlignment::Center}},
            arrowPrefix + script::formatVariableEquation({variable.name.toStdString(), variable.y}),
            colorRole);
        xFraction = xFraction > 0.6 ? 0.2 : xFraction + 0.25;
    }
}

} // namespace

std::optional<script::ScriptInput> getDisplayedScriptInput(const Frame& frame, Side side)
{
    const Match& match = frame.match;
    if (match.scriptRuntimes[side].lastInput || match.world.phase != MatchPhase::Play)
        return match.scriptRuntimes[side].lastInput;
    return makeScriptInput({}, match.world, frame.settings, side);
}

std::optional<script::SourceListing> makeScriptListing(const Frame& frame)
{
    const Side receiver = frame.match.world.getReceiver();
    const Side side = frame.settings.usesScript(receiver) ? receiver : getOppositeSide(receiver);
    if (!frame.settings.usesScript(side))
        return std::nullopt;

    const SideSettings& sideSettings = frame.settings[side];
    script::SourceListing listing{!sideSettings.name->empty() ? convertToQString(*sideSettings.name)
                                  : side == Side::Left        ? translateToQString("Left paddle")
                                                              : translateToQString("Right paddle"),
                                  sideSettings.script};
    if (const std::optional<script::ScriptInput>& scriptInput = frame.match.scriptRuntimes[side].lastInput) {
        listing.title = translateToQString("{title}, at tick\u00a0{tick}",
                                           {{"title", listing.title}, {"tick", scriptInput->tick}});
        listing.annotations = buildLineAnnotations(getCachedTrace(sideSettings.script, *scriptInput, side),
                                                   *sideSettings.script);
    }
    return listing;
}

void addScriptLines(DerivationBuilder& builder, const ShotAnalysis& analysis)
{
    constexpr int maxValueCount = 8;
    static const QRegularExpression relationPattern(" ([=≈]) ");
    if (!analysis.scriptInput)
        return;
    const script::ExecutionTrace& trace =
        getCachedTrace(analysis.script, *analysis.scriptInput, analysis.side);
    // A replay from another release may store an `analysis.decision->prediction` that differs from
    // `trace.output.aim`. In that case, only the stored prediction is displayed.
    if (analysis.isAiming() && trace.output.aim != analysis.decision->prediction)
        return builder.addFormula({translateToQString("Prediction"), part::prediction, predictionMarkerStyle},
                                  {"p", {}, analysis.decision->prediction});
    if (trace.diagnostic)
        return builder.addSentence(
            {translateToQString("Error"), {}, missMarkerStyle},
            convertToQString(formatDiagnostic(*trace.diagnostic).formatTranslatedText()));

    QStringList values;
    for (const auto& [line, annotation] : buildLineAnnotations(trace, *analysis.script)) {
        if (annotation.text.contains(relationPattern) && annotation.colorRole == ColorRole::Muted &&
            values.size() < maxValueCount)
            values << annotation.text.left(60).replace(relationPattern, "\u00a0\\1\u00a0");
    }
    if (!values.isEmpty())
        builder.addSentence({translateToQString("Script"), part::unfolded}, values.join(", "));

    if (const std::optional<double> aim = trace.output.aim)
        builder.addFormula({translateToQString("Prediction"), part::prediction, predictionMarkerStyle},
                           {"p", {}, *aim});
    else
        builder.addSentence({translateToQString("Prediction"), part::prediction, predictionMarkerStyle},
                            translateToQString("None: the script sets no aim."));
}

void drawPlayerNames(const CourtRenderContext& context)
{
    const QRectF courtRect = context.getCourtRect();
    const FontSpec font{qRound(std::clamp(courtRect.height() / 14, context.builder.convertToPixels(12),
                                          context.builder.convertToPixels(26))),
                        true};
    for (const Side side : bothSides) {
        const QString name = convertToQString(*context.settings[side].name).simplified();
        if (!name.isEmpty())
            context.builder.reserveRect(context.builder.drawText(
                {courtRect.center().x() + getDirectionSign(side) * 0.27 * courtRect.width(),
                 courtRect.top() + 1.7 * font.size},
                script::elideText(name, font, 0.3 * courtRect.width()), font, ColorRole::Text,
                TextAlignment::Center));
    }
}

void drawScriptOverlays(const CourtRenderContext& context)
{
    if (const std::optional<ScriptDebugState>& debugState = context.courtOptions.debugState;
        debugState && !context.options.hidesAnswer) {
        drawWatchedVariables(context, *debugState);
        return drawScriptMarkers(context, debugState->markers, debugState->side);
    }
    for (const Side side : bothSides) {
        const ScriptRuntime& runtime = context.match.scriptRuntimes[side];
        const script::Script& script = context.settings[side].script;
        if (runtime.scriptState.hasFailed)
            context.drawPaddleLabel(side,
                                    computePaddleY(context.match.world, context.settings, side, context.time),
                                    translateToQString("stopped by an error"), ColorRole::Danger);
        if (runtime.lastInput && context.options.isOverlayVisible(overlay::prediction) &&
            script->contains("mark"))
            drawScriptMarkers(context, getCachedTrace(script, *runtime.lastInput, side).markers, side);
    }
}

} // namespace ponglab::pong
