#pragma once

#include "app/cli/commands.h"
#include "app/cli/source_options.h"

namespace ponglab::cli {

/// The options that `parseCommandLine()` accepts without a `Command`, when the application opens its window.
struct WindowOptions : OptionSet {
    SourceOptions source{*this, {.isSourceRequired = false}};
};

/// At most one of `command` and `windowOptions` is non-null. Both are null after `--help` or `--version`.
struct CommandLineRequest {
    std::unique_ptr<Command> command{};
    std::unique_ptr<WindowOptions> windowOptions{};
};

/// Parses `arguments`, whose first element is the program name, and prints the output of `--help` or
/// `--version` if requested. Throws `InputError` if `arguments` is invalid, for example for an unknown
/// option, a missing required option or a misspelled command.
[[nodiscard]] CommandLineRequest parseCommandLine(const std::vector<std::string>& arguments);

/// Returns the value of the last `--language` in `arguments`, or `std::nullopt` if there is none. The
/// language must be set before the call to `parseCommandLine()`, which translates the help text.
[[nodiscard]] std::optional<std::string> findLanguageArgument(const std::vector<std::string>& arguments);

/// Blocks until `command` finishes, and rethrows its exception, a `WriteError` as an `OperationError` that
/// names standard output. May print a progress bar if stderr is a terminal. A stop signal, such as SIGINT,
/// cancels `command` and then terminates the process.
void runCommandOnWorkerThread(const Command& command);

} // namespace ponglab::cli
