#include "app/cli/common_options.h"

#include "app/base/text_formatting.h"
#include "app/files/file_io.h"
#include "app/jobs/job_context.h"
#include "core/pong/match/game.h"

namespace ponglab::cli {

const Option& addJsonFlag(OptionSet& options)
{
    return options.addOption({.name = "--json", .help = translateText("As JSON")});
}

ThreadsOption::ThreadsOption(OptionSet& options)
    : m_option(options.addOption(
          {"--threads", "N", translateText("How many threads (default: one for each core)")}))
{
}

int ThreadsOption::parseThreadCount() const
{
    return m_option.parseIntegerValue({1, 1024}).value_or(getLogicalCoreCount());
}

OutputOption::OutputOption(OptionSet& options, const std::string& help)
    : m_option(options.addOption(
          {.name = "--output", .valueName = "FILE", .help = help, .shortName = "-o", .isRequired = true}))
{
}

QString OutputOption::getPath() const
{
    return convertToQString(m_option.values.at(0));
}

void OutputOption::validatePath(FileFormat format, const QStringList& inputPaths) const
{
    const QString path = getPath();
    runWithErrorContext(m_option.shortName, [&] {
        if (std::ranges::any_of(inputPaths,
                                [&](const QString& inputPath) { return isSameFile(path, inputPath); }))
            throw InputError(makeMessage("the output file {file} is also an input file; give another name",
                                         {{"file", path}}));
        validateFileSuffix(path, format);
    });
}

void OutputOption::validatePathWithRequiredSuffix(FileFormat format, const QStringList& inputPaths) const
{
    if (getPath() != "-" && findFileFormat(getPath()) != format)
        throw InputError(
            makeMessage("found {name}, but the name must end in .{suffix}",
                        {{"name", quoteText(m_option.values.at(0))}, {"suffix", getFormatSuffix(format)}}),
            {.key = m_option.shortName});
    validatePath(format, inputPaths);
}

void OutputOption::writeOutput(FileFormat format, QIODevice& standardOutput,
                               const std::function<void(QIODevice&)>& writeBytes) const
{
    if (getPath() == "-")
        writeBytes(standardOutput);
    else
        saveFile(getPath(), format, writeBytes);
}

pong::Ball parseBall(const std::string& text, const pong::Settings& settings)
{
    const std::vector<std::string_view> components = splitAndTrimText(text, ',');
    if (components.size() != 4)
        throw InputError(
            makeMessage("found {text}, but it must be four numbers: X,Y,VX,VY", {{"text", quoteText(text)}}));
    const auto parseComponent = [&](const char* name, int index, Interval allowedRange) {
        return runWithErrorContext(std::string_view(name),
                                   [&] { return parseNumber(components[index], allowedRange); });
    };
    return {{parseComponent("X", 0, {0, settings.court.width}),
             parseComponent("Y", 1, pong::getBallYRange(settings))},
            {parseComponent("VX", 2, pong::velocityRange), parseComponent("VY", 3, pong::velocityRange)}};
}

} // namespace ponglab::cli
