#include "app/cli/clip_options.h"
#include "app/cli/commands.h"
#include "app/cli/common_options.h"
#include "app/export/gif.h"
#include "app/export/slides.h"
#include "app/render/painter.h"

namespace ponglab::cli {
namespace {

/// Throws `InputError` if a script fails in a lesson step of `source`, or if every step replaces a value of
/// the same element of `source.overrides`. `job` can cancel the simulation.
void validateLessonSteps(const LoadedSource& source, JobContext& job)
{
    const Preset& preset = source.getPreset();
    std::vector<AnySettings> stepSettings;
    for (int stepNumber = 1; stepNumber <= std::ssize(preset.lesson); ++stepNumber) {
        // The sweep results are unused here, so `buildStepAnimation()` simulates only one match per sweep
        // point.
        const StepAnimation animation = buildStepAnimation(preset, stepNumber, RenderOptions().size, job, 1);
        runWithErrorContext(makeMessage("step {step}", {{"step", stepNumber}}), [&] {
            validateScriptsThroughTick(animation.clip.range.lastTick, animation.timeline, job);
        });
        stepSettings.push_back(animation.timeline.getInputs().settings);
    }
    for (const SettingsOverride& override : source.overrides) {
        if (!stepSettings.empty() && std::ranges::none_of(stepSettings, [&](const AnySettings& settings) {
                return override.isAppliedToSettings(settings);
            }))
            throw makeNoEffectError(override.argument,
                                    makeMessage("every step of the lesson overrides the same setting"));
    }
}

void writeClip(QIODevice& file, const StepAnimation& animation, FileFormat format, JobContext& job)
{
    const Clip& clip = animation.clip;
    if (format == FileFormat::Gif)
        writeGif(file, animation.timeline, clip, job);
    else if (format == FileFormat::RawVideo)
        writeRawVideo(file, animation.timeline, clip, job);
    else if (format == FileFormat::Png)
        writePng(file, renderScene(clip.buildFinalScene(animation.timeline), clip.scheme));
    else
        writeSvg(file, clip.buildFinalScene(animation.timeline), clip.scheme);
}

class ExportCommand : public Command {
public:
    ExportCommand() : Command("export", translateText("Save a GIF, a picture, or the lesson as slides")) {}

    [[nodiscard]] bool isTextRenderingRequired() const override { return true; }

    void executeCommand(QIODevice& standardOutput, JobContext& job) const override
    {
        constexpr std::array<std::string_view, 3> schemeNames = {"light", "dark", "print"};
        const FileFormat format = resolveOutputFormat();
        m_output.validatePath(format, m_gameOptions.getInputPaths());
        const auto scheme = ColorScheme(m_theme.parseChoice(schemeNames).value_or(0));
        if (format == FileFormat::Pdf) {
            const PagedDocument slides = buildLessonSlides(scheme, job);
            return m_output.writeOutput(format, standardOutput,
                                        [&](QIODevice& file) { writePdf(file, slides, job); });
        }
        rejectOptions({&m_notes}, makeMessage("only slides (.pdf) can have notes"));
        StepAnimation animation = m_clipOptions.buildAnimation(m_gameOptions, format, job);
        animation.clip.scheme = scheme;
        m_output.writeOutput(format, standardOutput,
                             [&](QIODevice& file) { writeClip(file, animation, format, job); });
    }

private:
    [[nodiscard]] FileFormat resolveOutputFormat() const
    {
        constexpr std::array<std::string_view, 5> names = {"gif", "png", "svg", "pdf", "rgb"};
        constexpr std::array formats = {FileFormat::Gif, FileFormat::Png, FileFormat::Svg, FileFormat::Pdf,
                                        FileFormat::RawVideo};
        if (const std::optional<std::size_t> index = m_format.parseChoice(names))
            return formats[*index];
        if (const std::optional<FileFormat> format = findFileFormat(m_output.getPath());
            std::ranges::contains(formats, format))
            return *format;
        throw InputError(
            makeMessage(
                "found {name}, but the name must end in .gif, .png, .svg or .pdf; or give --format, "
                "one of: {formats}",
                {{"name", quoteText(m_output.getPath().toStdString())}, {"formats", joinNames(names)}}),
            {.key = "-o"});
    }

    [[nodiscard]] PagedDocument buildLessonSlides(ColorScheme scheme, JobContext& job) const
    {
        const Message reason =
            makeMessage("PDF export includes the whole lesson and uses the options of each step");
        rejectOptions(m_clipOptions.getAllOptions(), reason);
        rejectOptions({&m_gameOptions.getKeysOption()}, reason);
        const LoadedSource source = m_gameOptions.loadSource();
        if (!hasNotes(source.getPreset()))
            rejectOptions({&m_notes}, makeMessage("this lesson has no notes"));
        validateLessonSteps(source, job);
        return buildSlides(source.getPreset(), scheme, job, m_notes.isSet());
    }

    GameOptions m_gameOptions{*this};
    OutputOption m_output{*this, translateText("A .gif, .png, .svg or .pdf file, or - for standard output")};
    const Option& m_format =
        addOption({"--format", "F", translateText("gif, png, svg, pdf, or rgb for raw video")});
    const Option& m_theme =
        addOption({"--theme", "NAME", translateText("light, dark or print (default: light)")});
    ClipOptions m_clipOptions{*this};
    const Option& m_notes =
        addOption({.name = "--notes", .help = translateText("End the slides with the teacher's notes")});
};

} // namespace

std::unique_ptr<Command> makeExportCommand()
{
    return std::make_unique<ExportCommand>();
}

} // namespace ponglab::cli
