#include "app/files/tournament_entries.h"

#include "app/base/text_formatting.h"
#include "app/files/file_format.h"
#include "app/files/script_file.h"

#include <QFileInfo>

#include <map>

namespace ponglab {
namespace {

namespace fs = std::filesystem;

/// Returns the children of the directory `path` whose names do not start with ".", or only `path` if it is
/// not a directory. Throws `InputError` if `path` does not exist or is an unreadable directory.
std::vector<fs::path> expandInputPath(const fs::path& path)
{
    const ErrorLocation location = makeFileLocation(QFileInfo(path).filePath().toStdString());
    std::error_code error;
    if (!fs::exists(path, error))
        throw InputError(makeMessage("there is no such file or directory"), location);
    if (!fs::is_directory(path, error))
        return {path};

    std::vector<fs::path> children;
    for (fs::directory_iterator child(path, error); !error && child != fs::directory_iterator();
         child.increment(error)) {
        if (!child->path().filename().native().starts_with('.'))
            children.push_back(child->path());
    }
    if (error)
        throw InputError(makeVerbatimMessage(error.message()), location);
    return children;
}

script::Script readEntryScript(const fs::path& path)
{
    const QFileInfo file(path);
    if (file.filesystemFilePath() != path)
        throw InputError(makeMessage("the file's path is not valid UTF-8; rename the file or its directory"));
    return loadScriptFile(file.filePath()).text;
}

} // namespace

QString LoadedTournamentEntries::describeOmittedFiles() const
{
    return omittedNames.isEmpty() ? QString()
                                  : translateToQString("Left out, as they are not .lua files: {names}",
                                                       {{"names", omittedNames.join(", ")}});
}

LoadedTournamentEntries loadTournamentEntries(std::span<const fs::path> paths,
                                              std::span<const fs::path> replacementPaths)
{
    LoadedTournamentEntries result;
    // `scriptFiles` is sorted by name and then by path, so that `result` is independent of the order of
    // `paths`.
    std::set<std::pair<QString, fs::path>> scriptFiles;
    const auto addPath = [&](const fs::path& path, bool isReplacement) {
        for (const fs::path& file : expandInputPath(path)) {
            const QString fileName = QFileInfo(file).fileName();
            if (findFileFormat(fileName) != FileFormat::Script || QFileInfo(file).isDir()) {
                result.omittedNames << fileName;
                continue;
            }
            const QString name = getFileBaseName(fileName).normalized(QString::NormalizationForm_C);
            if (isReplacement)
                std::erase_if(scriptFiles, [&](const auto& scriptFile) { return scriptFile.first == name; });
            scriptFiles.emplace(name, fs::absolute(file).lexically_normal());
        }
    };
    for (const fs::path& path : paths)
        addPath(path, false);
    for (const fs::path& path : replacementPaths)
        addPath(path, true);
    result.omittedNames.sort(Qt::CaseInsensitive);
    if (scriptFiles.size() < 2 || scriptFiles.size() > pong::maxTournamentEntries) {
        const MessageArguments arguments = {{"count", scriptFiles.size()},
                                            {"limit", pong::maxTournamentEntries},
                                            {"names", result.omittedNames.join(", ")}};
        throw InputError(
            result.omittedNames.isEmpty()
                ? makeMessage(
                      "a tournament needs from 2 to {limit} .lua files, but the number found is {count}",
                      arguments)
                : makeMessage("a tournament needs from 2 to {limit} .lua files, but the number found is "
                              "{count}; these are not .lua files: {names}",
                              arguments));
    }

    std::map<QString, int> countByName;
    for (const auto& [name, path] : scriptFiles) {
        const int occurrenceNumber = ++countByName[name];
        pong::TournamentEntry& entry = result.entries.emplace_back(pong::TournamentEntry{
            (occurrenceNumber > 1 ? name + " (" + QString::number(occurrenceNumber) + ')' : name)
                .toStdString()});
        if (const ParseResult<script::Script> script = catchInputError([&] { return readEntryScript(path); }))
            entry.script = *script;
        else
            entry.error = script.error().getFullMessage();
    }
    return result;
}

} // namespace ponglab
