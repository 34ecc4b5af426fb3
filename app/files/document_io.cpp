#include "app/files/document_io.h"

#include "app/base/text_formatting.h"
#include "app/files/file_io.h"
#include "app/files/link.h"
#include "app/files/preset_file.h"
#include "app/files/replay.h"
#include "app/files/script_file.h"
#include "core/base/text.h"
#include "core/experiment/script_trial.h"

#include <QDir>

#include <mutex>

namespace ponglab {
namespace {

Preset readPresetFile(const QString& path)
{
    return getValueOrThrow(readPreset(readFile(path, maxPresetBytes), path));
}

void localizeQuestion(Question& question)
{
    std::vector<std::string*> texts{&question.explanation};
    for (std::vector<std::string>* list : {&question.choices, &question.hints}) {
        for (std::string& text : *list)
            texts.push_back(&text);
    }
    for (WrongAnswer& wrongAnswer : question.wrongAnswers)
        texts.push_back(&wrongAnswer.feedback);
    if (question.answerType == AnswerType::Sentence)
        texts.push_back(&question.answer);
    for (std::string* text : texts)
        *text = translateMarkedText(*text);
}

/// Returns `preset` with its title, summary, step texts, notes and questions, and the scripts in
/// `preset.settings` translated. Clears `preset.sourceText`, so that a user's copy does not inherit the TOML
/// comments of the built-in file.
Preset localizeBuiltInPreset(Preset preset)
{
    preset.sourceText = {};
    preset.title = translateMarkedText(preset.title);
    preset.summary = translateMarkedText(preset.summary);
    for (Assignment& setting : preset.settings) {
        if (setting.key.ends_with(".script"))
            setting.value = translateMarkedText(setting.value);
    }
    for (LessonStep& step : preset.lesson) {
        step.text = translateMarkedText(step.text);
        step.notes = translateMarkedText(step.notes);
        if (auto* kind = std::get_if<step_kind::Ask>(&step.kind))
            localizeQuestion(kind->question);
    }
    return preset;
}

struct BuiltInCatalog {
    std::vector<BuiltInPreset> listedPresets;
    BuiltInPreset newLesson;
};

const BuiltInCatalog& getBuiltInCatalog()
{
    // `catalogByLanguage` is keyed by `translateText("English")`, which is the native name of the active
    // language.
    static std::map<std::string, BuiltInCatalog> catalogByLanguage;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = catalogByLanguage.try_emplace(translateText("English"));
    if (isNew) {
        // presets/presets.cmake prefixes each file name with a three-digit sequence number, so `QDir::Name`
        // sorts the files in display order.
        for (const QFileInfo& file : QDir(":/presets").entryInfoList(QDir::Files, QDir::Name))
            entry->second.listedPresets.push_back({file.completeBaseName().section('-', 1),
                                                   localizeBuiltInPreset(readPresetFile(file.filePath()))});
        entry->second.newLesson = {newLessonPresetId,
                                   localizeBuiltInPreset(readPresetFile(":/new-lesson.toml"))};
    }
    return entry->second;
}

/// Returns the `challengesPresetId` preset, with the base name of `path` as its title and `script` assigned
/// to `Side::Right`. A `script` that fails its smoke test is stored only as the draft.
Preset makeScriptPreset(const QString& path, const script::Script& script)
{
    Preset preset = getBuiltInPreset(challengesPresetId).preset;
    if (const QString name = getFileBaseName(path).simplified(); !name.isEmpty())
        preset.title = name.toStdString();
    preset.summary = translateText("The right paddle runs this script.");
    setPresetSettings(preset, resolveSettings(preset).copyWithAssignments(makeScriptAssignments(
                                  pong::applyAssignments({}, preset.settings), pong::Side::Right, script)));
    return preset;
}

} // namespace

const std::vector<BuiltInPreset>& getBuiltInPresets()
{
    return getBuiltInCatalog().listedPresets;
}

const BuiltInPreset& getBuiltInPreset(const QString& name)
{
    if (name == newLessonPresetId)
        return getBuiltInCatalog().newLesson;

    std::vector<std::string> ids;
    for (const BuiltInPreset& builtIn : getBuiltInPresets()) {
        if (convertToQString(builtIn.preset.title).compare(name, Qt::CaseInsensitive) == 0)
            return builtIn;
        ids.push_back(builtIn.presetId.toStdString());
    }
    const std::vector<std::string_view> names(ids.begin(), ids.end());
    const std::string requestedName = name.toStdString();
    if (const auto index = findNameIndex(requestedName, names))
        return getBuiltInPresets()[*index];
    if (QFileInfo::exists(name))
        throw InputError(
            makeMessage(
                "unsupported file type; expected a preset (.toml), a replay (.ponglab) or a script (.lua)"),
            makeFileLocation(requestedName));
    throw InputError(makeMessage("there is no preset {name}; did you mean {suggestion}?",
                                 {{"name", quoteText(requestedName)},
                                  {"suggestion", quoteText(findClosestName(requestedName, names))}}));
}

void convertToStudentCopy(LoadedDocument& loadedDocument)
{
    loadedDocument.document.preset = makeStudentCopy(loadedDocument.document.preset);
    loadedDocument.savedState.preset = makeStudentCopy(loadedDocument.savedState.preset);
}

LoadedDocument openDocument(const QString& name)
{
    if (isLink(name))
        return getValueOrThrow(parseLink(name));
    if (!QStringList{"ponglab", "toml", "lua"}.contains(getFileSuffix(name))) {
        const BuiltInPreset& builtIn = getBuiltInPreset(name);
        return {createDocument(builtIn.preset), {.name = builtIn.presetId, .preset = builtIn.preset}};
    }
    // `readFileFingerprint()` runs before the contents are read, so that a concurrent modification causes a
    // fingerprint mismatch later.
    SavedState savedState{QFileInfo(name).absoluteFilePath(), getFileBaseName(name),
                          readFileFingerprint(name)};
    std::optional<ReplayView> replayView;
    if (savedState.isReplay()) {
        const std::unique_ptr<QIODevice> file = openFileForReading(name, maxReplayBytes);
        Replay replay = runWithErrorContext(makeFileLocation(name.toStdString()),
                                            [&] { return getValueOrThrow(readReplay(*file)); });
        savedState.preset = std::move(replay.preset);
        savedState.recordings = std::move(replay.recordings);
        replayView = std::move(replay.view);
    } else if (savedState.isScript()) {
        const DecodedText script = loadScriptFile(name);
        savedState.preset = makeScriptPreset(name, script.text);
        savedState.firstInvalidLine = script.firstInvalidLine;
    } else {
        savedState.preset = readPresetFile(name);
    }
    return {.document = createDocument(savedState.preset, savedState.recordings),
            .savedState = savedState,
            .replayView = replayView};
}

SavedState saveDocument(const Document& document, const QString& path, const JobContext& job,
                        const std::optional<ReplayView>& replayView)
{
    SavedState savedState{QFileInfo(path).absoluteFilePath(), getFileBaseName(path), {}, document.preset};
    FileFormat format = FileFormat::Preset;
    QByteArray bytes;
    if (savedState.isReplay()) {
        format = FileFormat::Replay;
        savedState.recordings = document.collectRecordings();
        bytes = serializeReplay({savedState.preset, savedState.recordings, replayView});
    } else if (savedState.isScript()) {
        format = FileFormat::Script;
        bytes = serializeScript(getDraftOrScriptText(document.getSettingsWithLatestScripts()), path);
        // The saved script is decoded from `bytes`, so that it is the script that the file contains.
        const AnySettings settings = resolveSettings(savedState.preset);
        if (const pong::Settings* pongSettings = settings.getGameSettings<pong::Game>()) {
            Assignments scripts = makeScriptAssignments(*pongSettings, pong::Side::Right,
                                                        getValueOrThrow(decodeScriptFile(bytes)).text);
            std::erase_if(scripts, std::not_fn(isScriptAssignment));
            setPresetSettings(savedState.preset, settings.copyWithAssignments(scripts));
        }
        savedState.firstInvalidLine = decodeText(bytes).firstInvalidLine;
    } else {
        bytes = serializePreset(savedState.preset, path);
    }
    saveFile(path, format, [&](QIODevice& file) {
        writeAllBytes(file, bytes);
        job.throwIfCancellationRequested();
    });
    savedState.fingerprint = computeFingerprint(bytes, path);
    return savedState;
}

} // namespace ponglab
