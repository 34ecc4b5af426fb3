#include "app/base/language.h"
#include "app/base/text_formatting.h"
#include "app/cli/command_line.h"
#include "app/platform/memory_limit.h"
#include "app/platform/platform.h"
#include "app/render/painter.h"
#include "app/ui/base/display_scale.h"
#include "app/ui/base/preferences.h"
#include "app/ui/shell/main_window.h"
#include "core/base/error.h"

#include <QApplication>
#include <QLoggingCategory>

#include <clocale>

#include <iostream>

namespace ponglab {
namespace {

constexpr int failureExitCode = 1;
constexpr int invalidInputExitCode = 2;

std::unique_ptr<QCoreApplication> createApplication(const cli::CommandLineRequest& request, char** argv)
{
    // `argc` is 1, so that Qt receives only the program name and does not parse the application's options.
    static int argc = 1;
    // Qt Charts requires a `QApplication`, even without a window.
    std::unique_ptr<QCoreApplication> application;
    if (!request.command || request.command->isTextRenderingRequired())
        application = std::make_unique<QApplication>(argc, argv);
    else
        application = std::make_unique<QCoreApplication>(argc, argv);
    installTranslators();

    // The `QCoreApplication` constructor applies the user's C locale, which can change the decimal separator
    // and the result of Lua string comparisons such as `"a" < "B"`.
    std::setlocale(LC_NUMERIC, "C");
    std::setlocale(LC_COLLATE, "C");
    return application;
}

constexpr std::string_view noDisplayMessage =
    markForTranslation("there is no display for the window. Start Pong Lab from a desktop session, or see "
                       "--help for the commands that need no display");

/// The Qt message handler during startup. If `type` is `QtFatalMsg`, prints `noDisplayMessage` and exits with
/// `failureExitCode` instead of aborting. Otherwise prints `message` to `stderr`, unless it is a `QtInfoMsg`
/// or mentions `XDG_RUNTIME_DIR`.
void handleStartupMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message)
{
    if (type == QtFatalMsg) {
        std::cerr << "ponglab: " << translateMarkedText(noDisplayMessage) << '\n';
        std::_Exit(failureExitCode);
    }
    if (type != QtInfoMsg && !message.contains("XDG_RUNTIME_DIR"))
        std::cerr << message.toStdString() << '\n';
}

/// Calls `setLanguage()` with `Preferences::language`. Catches an `InputError` and prints it to `stderr`.
void applyPreferredLanguage()
{
    try {
        setLanguage(Preferences().language);
    } catch (const InputError& error) {
        std::cerr << "ponglab: " << describeException(error) << '\n';
    }
}

int runApplication(int argc, char** argv)
{
    const std::vector<std::string> arguments = platform::initConsoleAndGetArguments(argc, argv);
    const std::optional<std::string> language = cli::findLanguageArgument(arguments);
    runWithErrorContext("--language", [&] { setLanguage(convertToQString(language.value_or(""))); });
    const cli::CommandLineRequest request = cli::parseCommandLine(arguments);
    if (!request.command && !request.windowOptions)
        return 0;

    const QtMessageHandler defaultHandler = qInstallMessageHandler(handleStartupMessage);
    if (request.command) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        const auto application = createApplication(request, argv);
        if (request.command->isTextRenderingRequired())
            loadBundledFonts();
        qInstallMessageHandler(defaultHandler);
        cli::runCommandOnWorkerThread(*request.command);
        return 0;
    }

    platform::installMemoryLimit();
    if (!language)
        applyPreferredLanguage();
    const cli::SourceOptions& sourceOptions = request.windowOptions->source;
    const ParseResult<LoadedDocument> loadedDocument =
        catchInputError([&] { return sourceOptions.loadStartupDocument(); });
    // A launch from a file manager has no console, so `MainWindow` must display `loadedDocument.error()`.
    if (!loadedDocument && !(sourceOptions.isFileWithoutOverrides() && platform::hasDisplay()))
        throw InputError(loadedDocument.error());
    if (!loadedDocument)
        std::cerr << "ponglab: " << describeException(loadedDocument.error()) << '\n';
    if (!platform::hasDisplay())
        throw OperationError({noDisplayMessage});
    applyIntegerScaleFactor();
    auto application = createApplication(request, argv);
    qInstallMessageHandler(defaultHandler);
    auto window = std::make_unique<MainWindow>(
        loadedDocument ? *loadedDocument : openDocument(getBuiltInPresets().front().presetId));
    if (!loadedDocument)
        window->showException(loadedDocument.error());
    platform::installStopSignalHandler(
        window.get(), [mainWindow = window.get()] { mainWindow->closeWindowWithoutPrompt(); });
    const int exitCode = platform::runEventLoop(std::move(application), std::move(window));
    platform::reraiseStopSignal();
    return exitCode;
}

} // namespace
} // namespace ponglab

int main(int argc, char** argv)
{
    using namespace ponglab;
    try {
        return runApplication(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "ponglab: " << describeException(error) << '\n';
        return dynamic_cast<const InputError*>(&error) ? invalidInputExitCode : failureExitCode;
    }
}
