#include "app/cli/source_options.h"

#include "app/base/text_formatting.h"
#include "app/files/file_format.h"
#include "app/files/script_file.h"
#include "core/experiment/script_trial.h"
#include "core/script/interpreter.h"

#include <QFileInfo>

namespace ponglab::cli {
namespace {

void throwOnDiagnostic(const std::optional<script::Diagnostic>& diagnostic, std::string_view path)
{
    if (diagnostic)
        throw InputError(diagnostic->message, makeFileLocation(path, diagnostic->line));
}

SettingsOverride makeScriptOverride(std::string argument, pong::Side side, const std::string& script,
                                    const std::string& draft = {})
{
    const std::string section(getSideKeyPrefix(side));
    return {std::move(argument),
            {{section + ".player", "computer"},
             {section + ".predictor", "script"},
             {section + ".script", script},
             {section + ".draft", draft}},
            side};
}

} // namespace

SourceOptions::SourceOptions(OptionSet& options, FeatureFlags features)
    : m_source(options.addOption(
          {.name = "SOURCE",
           .help = translateText(
               "A preset's id or title, a preset file (.toml), a replay (.ponglab) or a script (.lua)"),
           .isRequired = features.isSourceRequired})),
      m_seed(options.addOption({"--seed", "N", translateText("The seed (default: the preset's)")})),
      m_set(options.addOption({.name = "--set",
                               .valueName = "KEY=VALUE",
                               .help = translateText("Change a setting; may be repeated"),
                               .isRepeatable = true}))
{
    if (features.hasScriptOptions)
        m_scripts = {
            &options.addOption({"--left", "FILE.lua", translateText("A script that plays on the left")}),
            &options.addOption({"--right", "FILE.lua", translateText("A script that plays on the right")})};
}

LoadedSource SourceOptions::loadSourceAsPreset() const
{
    validateSourceScript();
    return loadSource(false);
}

LoadedSource SourceOptions::loadSourcePreservingReplay() const
{
    validateSourceScript();
    return loadSource(true);
}

LoadedDocument SourceOptions::loadStartupDocument() const
{
    LoadedDocument loadedDocument = loadSource(true).loadedDocument;
    // A built-in preset or a link has no file, and a script file stores no other settings. For these sources,
    // the overrides are copied to `savedState.preset`, so that they do not count as unsaved changes.
    if (findFileFormat(loadedDocument.savedState.path) != FileFormat::Preset)
        loadedDocument.savedState.preset = loadedDocument.document.preset;
    return loadedDocument;
}

bool SourceOptions::isFileWithoutOverrides() const
{
    return m_source.isSet() && QFileInfo(getSourceName()).isFile() &&
           std::ranges::none_of(getOverrideOptions(), &Option::isSet);
}

QStringList SourceOptions::getInputPaths() const
{
    QStringList paths{getSourceName()};
    for (const Option* option : m_scripts)
        paths.append(option->parseValue(convertToQString).value_or(QString()));
    return paths;
}

QString SourceOptions::getSourceName() const
{
    return m_source.isSet() ? convertToQString(m_source.values.front())
                            : getBuiltInPresets().front().presetId;
}

std::vector<const Option*> SourceOptions::getOverrideOptions() const
{
    std::vector<const Option*> options = {&m_seed, &m_set};
    options.append_range(m_scripts);
    return options;
}

SettingsOverrides SourceOptions::parseOverrides(const LoadedDocument& loadedDocument) const
{
    SettingsOverrides overrides;
    if (loadedDocument.savedState.isScript()) {
        const pong::SideSettings rightSettings =
            requirePongSettings(loadedDocument.document.getEffectiveSettings()).right;
        overrides.push_back(makeScriptOverride(m_source.values.front(), pong::Side::Right,
                                               *rightSettings.script, *rightSettings.draftScript));
    }
    for (std::size_t index = 0; index < m_scripts.size(); ++index) {
        const Option& option = *m_scripts[index];
        if (option.isSet() && !loadedDocument.document.getEffectiveSettings().getGameSettings<pong::Game>())
            throw makeNoEffectError(option.name, makeMessage("only Pong has scripts"));
        for (const std::string& path : option.values)
            overrides.push_back(
                makeScriptOverride(option.name + ' ' + path, pong::Side(index), *loadValidatedScript(path)));
    }
    overrides.append_range(m_set.parseAllValues(
        [](const std::string& text) { return SettingsOverride{"--set " + text, {parseAssignment(text)}}; }));
    for (const std::string& seed : m_seed.values)
        overrides.push_back({"--seed " + seed, {{"seed", seed}}});
    return overrides;
}

LoadedSource SourceOptions::loadSource(bool preserveReplay) const
{
    LoadedDocument loadedDocument = openDocument(getSourceName());
    if (preserveReplay && loadedDocument.savedState.isReplay()) {
        rejectOptions(getOverrideOptions(), makeMessage("a replay uses its recorded settings and input; "
                                                        "\"ponglab show\" prints its settings as a preset"));
        return {loadedDocument, {}};
    }
    SettingsOverrides overrides = parseOverrides(loadedDocument);
    Document& document = loadedDocument.document;
    const AnySettings settings =
        applyOverrides(document.mainRecording.timeline.getInputs().settings, overrides);
    setPresetSettings(document.preset, settings);
    document.mainRecording.timeline = AnyTimeline(AnyInputs{settings});
    return {std::move(loadedDocument), std::move(overrides)};
}

/// Throws `InputError` if `SOURCE` is a script that fails `runScriptSmokeTest()`. `openDocument()` would load
/// such a script as a draft without reporting the failure.
void SourceOptions::validateSourceScript() const
{
    const QString name = getSourceName();
    if (findFileFormat(name) == FileFormat::Script)
        throwOnDiagnostic(pong::runScriptSmokeTest(loadScriptFile(name).text), name.toStdString());
}

script::Script loadValidatedScript(const std::string& path)
{
    const script::Script script = loadScriptFile(convertToQString(path)).text;
    throwOnDiagnostic(script::findSyntaxError(script), path);
    return script;
}

pong::Settings requirePongSettings(const AnySettings& settings)
{
    if (const pong::Settings* pongSettings = settings.getGameSettings<pong::Game>())
        return *pongSettings;
    throw InputError(makeMessage("this command requires a Pong preset"));
}

} // namespace ponglab::cli
