#include "app/cli/command_line.h"

#include "app/base/text_formatting.h"

#include <CLI/CLI.hpp>

// `CLI::App` only tokenizes the arguments and prints the help, because its error messages cannot be
// translated. `readOptionValues()` validates the options instead.

namespace ponglab::cli {
namespace {

std::vector<std::unique_ptr<Command>> makeCommands()
{
    std::vector<std::unique_ptr<Command>> commands;
    for (const auto makeCommand :
         {makePresetsCommand, makeParametersCommand, makeShowCommand, makePredictCommand, makeTraceCommand,
          makeCompareCommand, makeRecordCommand, makeExportCommand, makeWorksheetCommand, makeSweepCommand,
          makeTuneCommand, makeCheckCommand, makeTournamentCommand})
        commands.push_back(makeCommand());
    return commands;
}

void declareOptions(CLI::App& parser, OptionSet& options)
{
    parser.allow_extras();
    parser.add_option("--language")
        ->description(translateText("Such as es (default: the system's)"))
        ->type_name("CODE")
        ->take_last();
    for (const Option& option : options.getOptions()) {
        const std::string names =
            option.shortName.empty() ? option.name : option.shortName + ',' + option.name;
        if (!option.isPositional() && option.valueName.empty()) {
            parser.add_flag(names)->description(option.help)->disable_flag_override();
            continue;
        }
        CLI::Option* parserOption =
            parser.add_option(names)->description(option.help)->type_name(option.valueName)->take_all();
        if (option.isRequired)
            parserOption->option_text(
                std::string(trimWhitespace(option.valueName + ' ' + translateText("REQUIRED"))));
    }
}

/// Returns the positional arguments that `parser` did not consume. Throws `InputError` for an undeclared
/// option.
std::vector<std::string> collectExtraArguments(const CLI::App& parser)
{
    std::vector<std::string_view> names;
    for (const CLI::Option* option : parser.get_options())
        names.append_range(option->get_lnames());
    std::vector<std::string> arguments = parser.remaining();
    for (const std::string& argument : std::span(arguments.begin(), std::ranges::find(arguments, "--"))) {
        if (const std::string name = argument.substr(0, argument.find('=')); name.starts_with('-'))
            throw InputError(makeMessage("{command} has no option {option}; did you mean --{suggestion}?",
                                         {{"command", parser.get_name()},
                                          {"option", name},
                                          {"suggestion", findClosestName(name, names)}}));
    }
    std::erase(arguments, "--");
    return arguments;
}

void readOptionValues(const CLI::App& parser, OptionSet& options)
{
    std::vector<std::string> extraArguments = collectExtraArguments(parser);
    for (Option& option : options.getOptions()) {
        option.values = parser.get_option(option.name)->results();
        // A repeatable positional `option` takes its remaining values from `extraArguments`, because a CLI11
        // vector option would strip the brackets from a path such as "[7A]".
        if (option.isPositional() && option.isRepeatable)
            option.values.append_range(std::exchange(extraArguments, {}));
        if (option.isRequired && !option.isSet())
            throw InputError(makeMessage("{command} needs {option}; see --help",
                                         {{"command", parser.get_name()}, {"option", option.name}}));
        if (!option.isRepeatable && option.values.size() > 1)
            throw InputError(makeMessage("{option} is given {count} times, but can be given only once",
                                         {{"option", option.name}, {"count", option.values.size()}}));
        for (const std::string& value : option.values) {
            if (!option.isNativePath && !QByteArrayView(value).isValidUtf8())
                throw InputError(
                    makeMessage("found {text}, which is not valid UTF-8; if it is a file, rename it",
                                {{"text", quoteText(convertToQString(value).toStdString())}}),
                    {.key = option.name});
        }
    }
    if (!extraArguments.empty())
        throw InputError(
            makeMessage("{command} does not accept the argument {argument}; see --help",
                        {{"command", parser.get_name()}, {"argument", quoteText(extraArguments.front())}}));
}

/// Converts `error` to a translatable `InputError`. `allow_extras()` suppresses the errors for unknown
/// arguments, so any `error` other than a flag with a value is reported as a missing value of `lastArgument`.
InputError convertParseError(const CLI::ParseError& error, const std::string& lastArgument)
{
    if (std::string_view(error.what()).contains("flag override"))
        return InputError(makeMessage("--{option} takes no value",
                                      {{"option", splitAndTrimText(error.what(), ' ').front()}}));
    return InputError(makeMessage("{option} needs a value; see --help", {{"option", lastArgument}}));
}

/// Throws `InputError` if `argument` is "help" or "version", or is within edit distance 2 of a subcommand
/// name of `parser`. Without this validation, `argument` would be interpreted as a preset name.
void rejectMisspelledCommand(const CLI::App& parser, const std::string& argument)
{
    if (convertToId(argument) == "help" || convertToId(argument) == "version")
        throw InputError(makeMessage("did you mean --{option}?", {{"option", convertToId(argument)}}));
    for (const CLI::App* command : parser.get_subcommands({})) {
        if (computeEditDistance(convertToId(argument), command->get_name()) <= 2)
            throw InputError(
                makeMessage("there is no command {word}; did you mean {command}?",
                            {{"word", quoteText(argument)}, {"command", quoteText(command->get_name())}}));
    }
}

} // namespace

std::optional<std::string> findLanguageArgument(const std::vector<std::string>& arguments)
{
    constexpr std::string_view languagePrefix = "--language=";
    std::optional<std::string> languageCode;
    for (std::size_t index = 1; index < arguments.size(); ++index) {
        if (arguments[index - 1] == "--language")
            languageCode = arguments[index];
        else if (arguments[index].starts_with(languagePrefix))
            languageCode = arguments[index].substr(languagePrefix.size());
    }
    return languageCode;
}

CommandLineRequest parseCommandLine(const std::vector<std::string>& arguments)
{
    std::vector<const char*> argv(arguments.size());
    std::ranges::transform(arguments, argv.begin(), &std::string::c_str);

    CLI::App parser(
        translateText("Pong Lab: see how a game opponent thinks. Without a command, it opens the window."),
        "ponglab");
    parser.set_version_flag("--version", "ponglab " PONGLAB_VERSION);
    parser.require_subcommand(0, 1);
    // `parser` must not treat an absolute path, which starts with "/", as a Windows-style option.
    parser.allow_windows_style_options(false);
    auto windowOptions = std::make_unique<WindowOptions>();
    declareOptions(parser, *windowOptions);
    std::vector<std::unique_ptr<Command>> commands = makeCommands();
    for (const std::unique_ptr<Command>& command : commands)
        declareOptions(*parser.add_subcommand(command->name, command->help), *command);

    if (arguments.size() > 1 && !arguments[1].starts_with('-') && !arguments[1].contains('.') &&
        !std::ranges::contains(commands, arguments[1], &Command::name))
        rejectMisspelledCommand(parser, arguments[1]);
    try {
        parser.parse(static_cast<int>(argv.size()), argv.data());
    } catch (const CLI::Success& success) {
        parser.exit(success);
        return {};
    } catch (const CLI::ParseError& error) {
        throw convertParseError(error, arguments.back());
    }

    readOptionValues(parser, *windowOptions);
    if (parser.get_subcommands().empty())
        return {.windowOptions = std::move(windowOptions)};
    if (std::ranges::any_of(windowOptions->getOptions(), &Option::isSet))
        throw InputError(makeMessage("the command must come first, before its source and its options"));
    const CLI::App& commandParser = *parser.get_subcommands().front();
    std::unique_ptr<Command>& command =
        *std::ranges::find(commands, commandParser.get_name(), &Command::name);
    readOptionValues(commandParser, *command);
    return {.command = std::move(command)};
}

} // namespace ponglab::cli
