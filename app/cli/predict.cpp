#include "app/cli/commands.h"
#include "app/cli/common_options.h"
#include "app/cli/source_options.h"
#include "app/files/file_io.h"
#include "app/pong/derivation.h"
#include "app/render/scene_builder.h"
#include "core/pong/rules/rules.h"
#include "core/script/interpreter.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace ponglab::cli {
namespace {

QByteArray serializeShotAnalysis(const pong::ShotAnalysis& analysis)
{
    const std::optional<double> prediction =
        analysis.scriptInput
            ? executeScript(analysis.script, *analysis.scriptInput).aim
            : predictLanding(analysis.predictor, {analysis.ball, analysis.ballYRange, analysis.targetX});
    const pong::Landing landing = analysis.landing.value_or(pong::Landing{});
    const auto makeLandingValue = [&](double value) {
        return analysis.landing ? QJsonValue(value) : QJsonValue();
    };
    return QJsonDocument(
               QJsonObject{{"method", convertToQString(getPredictorInfo(analysis.predictor).name)},
                           {"side", convertToQString(getSideKeyPrefix(analysis.side))},
                           {"x", analysis.targetX},
                           {"prediction", prediction ? makeLandingValue(*prediction) : QJsonValue()},
                           {"landing", makeLandingValue(landing.y)},
                           {"unfolded", makeLandingValue(landing.unfoldedY)},
                           {"ticks", makeLandingValue(landing.ticks)},
                           {"bounces", makeLandingValue(double(landing.bounceCount))}})
        .toJson();
}

/// Sets `analysis.script` from `settings`, and sets `analysis.scriptInput` for a match that starts with
/// `analysis.ball` and both paddles centered. Throws `InputError` if `analysis.script` is empty or fails.
void initializeScriptInput(pong::ShotAnalysis& analysis, pong::Settings settings)
{
    const double centerY = getCourtCenter(settings).y;
    settings.startPlacement = {analysis.ball, {{centerY, centerY}}};
    analysis.script = settings[analysis.side].script;
    analysis.scriptInput = pong::makeScriptInput({}, createWorld(settings), settings, analysis.side);
    if (analysis.script->empty())
        throw InputError(makeMessage("the predictor is \"script\", so give the script with --{side} FILE.lua",
                                     {{"side", getSideKeyPrefix(analysis.side)}}));
    if (const std::optional<script::Diagnostic> diagnostic =
            traceScript(analysis.script, *analysis.scriptInput).diagnostic)
        throw InputError(diagnostic->message, {.line = diagnostic->line});
}

void rejectUnusedScripts(const SettingsOverrides& overrides, const pong::ShotAnalysis& analysis)
{
    for (const SettingsOverride& override : overrides) {
        if (override.scriptSide && override.scriptSide != analysis.side)
            throw makeNoEffectError(override.argument, makeMessage("the ball flies toward the other side"));
        if (override.scriptSide && analysis.predictor != pong::Predictor::Script)
            throw makeNoEffectError(
                override.argument,
                makeMessage("--method chooses the predictor {predictor}",
                            {{"predictor", quoteText(getPredictorInfo(analysis.predictor).name)}}));
    }
}

class PredictCommand : public Command {
public:
    PredictCommand() : Command("predict", translateText("Work out where a ball will land")) {}

    void executeCommand(QIODevice& standardOutput, JobContext& /*job*/) const override
    {
        const LoadedSource source = m_source.loadSourceAsPreset();
        const pong::Settings settings = requirePongSettings(resolveSettings(source.getPreset()));
        pong::ShotAnalysis analysis = analyzeShot(
            *m_ball.parseValue([&](const std::string& text) { return parseBall(text, settings); }), settings);
        analysis.predictor = pong::Predictor(
            m_method.parseChoice(AnySettings(settings).getParameter("right.predictor").choices)
                .value_or(std::to_underlying(settings[analysis.side].predictor)));
        rejectUnusedScripts(source.overrides, analysis);
        if (analysis.predictor == pong::Predictor::Script)
            initializeScriptInput(analysis, settings);

        if (m_json.isSet())
            return writeAllBytes(standardOutput, serializeShotAnalysis(analysis));
        DerivationBuilder builder(2);
        addShotLines(builder, analysis);
        addLandingLine(builder, analysis);
        writeAllBytes(standardOutput,
                      formatDerivationAsText(builder.buildDerivation(formatShotTitle(analysis))).toUtf8());
    }

private:
    SourceOptions m_source{*this, {}};
    const Option& m_ball =
        addOption({.name = "--ball",
                   .valueName = "X,Y,VX,VY",
                   .help = translateText("The ball's centre, and how far it moves in a tick"),
                   .isRequired = true});
    const Option& m_method = addOption(
        {"--method", "M", translateText("The predictor (default: that of the side it flies toward)")});
    const Option& m_json = addJsonFlag(*this);
};

} // namespace

std::unique_ptr<Command> makePredictCommand()
{
    return std::make_unique<PredictCommand>();
}

} // namespace ponglab::cli
