#include "app/ui/export/gif_export_controller.h"

#include "app/export/gif.h"
#include "app/ui/base/file_dialogs.h"
#include "app/ui/base/property_assignment.h"

#include <QIODevice>
#include <QLocale>

namespace ponglab {
namespace {

/// A write-only `QIODevice` that discards the data and accumulates its size in `byteCount`.
class ByteCountingDevice : public QIODevice {
public:
    ByteCountingDevice() { QIODevice::open(WriteOnly); }

    qint64 byteCount = 0;

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* /*data*/, qint64 size) override
    {
        byteCount += size;
        return size;
    }
};

} // namespace

GifExportController::GifExportController(RenderOptionsModel& renderOptions, PlaybackController& playback,
                                         Notifier& notifier, JobQueue& exportJobs)
    : m_renderOptions(renderOptions), m_playback(playback), m_notifier(notifier), m_exportJobs(exportJobs),
      m_summaryJobs(notifier, QThread::LowestPriority)
{
    connect(&m_overlayModel, &OverlayListModel::overlaysChanged, this, &GifExportController::optionsChanged);
    connect(this, &GifExportController::optionsChanged, this,
            &GifExportController::updateAnimationAndSummary);
}

bool GifExportController::beginExportSession(qml_color_scheme::Value scheme)
{
    return m_notifier.runAndReportErrors([&] { captureExportSource(scheme); });
}

void GifExportController::captureExportSource(qml_color_scheme::Value scheme)
{
    endExportSession();
    m_playback.pausePlayback();
    const Playhead& playhead = m_renderOptions.getPlayhead();
    if (assignIfChanged(m_documentGeneration, playhead.getDocument().getDocumentGeneration()))
        m_caption.clear();
    m_timeline = playhead.getTimeline();
    const std::shared_ptr<const ComparisonFrame> comparisonFrame =
        m_renderOptions.getOptions().comparisonFrame;
    m_shotRange = findShotTickRange(m_timeline, static_cast<Tick>(playhead.getTime()));
    if (comparisonFrame)
        m_shotRange = comparisonFrame->findShotRange().value_or(m_shotRange);
    m_timeline.extendToTick(std::max(m_timeline.getLastInputTick(), m_shotRange.lastTick));
    m_rallyRanges = findRalliesEndingOnFailure(m_timeline);

    m_variant = comparisonFrame ? std::optional(Variant(comparisonFrame->comparison)) : std::nullopt;
    if (m_variant)
        m_variant->simulateToTime(m_timeline, m_timeline.getEndTick());
    m_includesComparison = true;

    const std::vector<ChartDescriptor> charts = getAvailableCharts(playhead.getSettings());
    m_chartName = playhead.getDocument().getPresentationModel().getPresentation().chartName;
    if (m_chartName == experimentChartInfo.name ||
        !std::ranges::contains(charts, m_chartName, &ChartDescriptor::name))
        m_chartName = charts.front().name;
    m_firstTick = m_lastTick = 0;
    m_colorScheme = scheme;
    m_speed = m_playback.getSpeed();
    m_overlayModel.updateAvailableOverlays(playhead.getSettings());
    NameSet overlays = m_renderOptions.getOptions().overlays;
    if (playhead.getDocument().getPresentationModel().getPresentation().question)
        overlays.merge(pong::getAnswerOverlays());
    m_overlayModel.setEnabledOverlays(overlays);
    emit exportPrepared();

    m_firstTick = m_shotRange.firstTick;
    m_lastTick = m_shotRange.lastTick;
    const Document& document = playhead.getDocument().getState();
    const Presentation firstStage = buildPresentation(document, {document.getStepNumber(), 0});
    m_isStepSelected = !document.hasUncommittedSessionChanges() && !firstStage.volunteerLevel &&
                       (firstStage.stageCount > 1 || firstStage.experiment);
    m_isSessionActive = true;
    emit optionsChanged();
}

void GifExportController::endExportSession()
{
    m_isSessionActive = false;
    m_stepAnimation.reset();
    m_summaryJobs.cancelAllJobs();
}

void GifExportController::selectTickRange(TickRange range)
{
    m_isStepSelected = false;
    m_firstTick = range.firstTick;
    m_lastTick = range.lastTick;
    emit optionsChanged();
}

void GifExportController::selectShotRange()
{
    selectTickRange(m_shotRange);
}

QStringList GifExportController::getRallyLabels() const
{
    QStringList labels;
    for (const TickRange& range : m_rallyRanges) {
        labels << visitRenderer(m_timeline.computeFrame(range.lastTick), [&](const auto& renderer,
                                                                             const auto& frame) {
            QStringList parts{
                translateToQString(
                    std::string(renderer.rallyNameFormat).c_str(),
                    {{"number", labels.size() + 1}, {"time", formatTickAsTime(range.firstTick)}}),
                translateToQString(
                    "{seconds} s",
                    {{"seconds", formatNumber(double(range.lastTick - range.firstTick) / ticksPerSecond)}}),
                renderer.describeRallyEnd(frame)};
            parts.removeAll("");
            return parts.join("  ·  ");
        });
    }
    return labels;
}

int GifExportController::getRallyIndex() const
{
    const auto match = std::ranges::find(m_rallyRanges, TickRange{m_firstTick, m_lastTick});
    return m_isStepSelected || match == m_rallyRanges.end() ? -1
                                                            : static_cast<int>(match - m_rallyRanges.begin());
}

void GifExportController::setRallyIndex(int index)
{
    selectTickRange(m_rallyRanges.at(index));
}

bool GifExportController::hasCodeListing() const
{
    return visitRenderer(
        m_renderOptions.getPlayhead().getFrame(),
        [](const auto& renderer, const auto& frame) { return renderer.buildListing(frame).has_value(); });
}

Clip GifExportController::buildClip() const
{
    const Tick lastTick = std::clamp(m_lastTick, 0, getEndTick());
    const QSize size(qRound(m_imageHeight * 16.0 / 9), m_imageHeight);
    Clip clip{.range = {std::clamp(m_firstTick, 0, lastTick), lastTick},
              .options = m_renderOptions.makeExportOptions(size, 1),
              .speed = m_speed,
              .variant = m_includesComparison ? m_variant : std::nullopt,
              .chartName = m_includesChart ? m_chartName : ""};
    RenderOptions& options = clip.options;
    options.overlays = m_overlayModel.getEnabledOverlays();
    options.showsDerivation = m_includesDerivation;
    options.showsCode = m_includesCode;
    options.hidesAnswer = false;
    options.comparisonFrame.reset();
    options.derivationParts = m_renderOptions.hasDerivation() ? options.derivationParts : std::nullopt;
    if (m_renderOptions.hasCourt()) {
        const pong::CourtRenderOptions displayedOptions = pong::getCourtOptions(options);
        options.courtOptions = pong::shareCourtOptions(
            {.unfoldProgress = displayedOptions.guidedSolution ? 1 : displayedOptions.unfoldProgress,
             .guesses = isShotSelected() ? displayedOptions.guesses : std::vector<TypedAnswer>{},
             .guessSide = displayedOptions.guessSide,
             .recomputesEachTick = displayedOptions.recomputesEachTick});
    }

    if (usesStepAnimation())
        clip = m_stepAnimation->clip;
    clip.scheme = convertToColorScheme(m_colorScheme);
    clip.pauseSeconds = m_pauseSeconds;
    clip.frameRate = m_frameRate > 0 ? std::optional(m_frameRate) : std::nullopt;
    clip.updateRenderOptions([&](RenderOptions& segmentOptions) {
        segmentOptions.size = size;
        segmentOptions.scale = computeRenderScale(size);
        segmentOptions.caption = countGraphemes(m_caption) <= maxCaptionLength ? m_caption : QString();
        if (!m_includesStepText) {
            segmentOptions.heading.clear();
            segmentOptions.promptLineCount = 0;
        }
    });
    return clip;
}

void GifExportController::updateAnimationAndSummary()
{
    if (!m_isSessionActive)
        return;
    if (m_isStepSelected && !m_stepAnimation) {
        setSummary(translateToQString("Playing the step…"));
        const Document& document = m_renderOptions.getPlayhead().getDocument().getState();
        return m_summaryJobs.replaceJobs(
            {},
            [this, preset = document.preset,
             stepNumber = document.getStepNumber()](JobContext& job) -> Continuation {
                return [this, animation = buildStepAnimation(preset, stepNumber, {960, 540}, job)] {
                    m_stepAnimation = animation;
                    emit optionsChanged();
                };
            });
    }

    const Clip clip = buildClip();
    const QString durationText =
        translateToQString("{seconds} s", {{"seconds", formatNumber(getDurationSeconds() + m_pauseSeconds)}});
    if (getDurationSeconds() > maxGifSeconds) {
        m_summaryJobs.cancelAllJobs();
        setSummary(translateToQString("{length} is more than the limit of {limit} s",
                                      {{"length", durationText}, {"limit", maxGifSeconds}}));
        return;
    }
    setSummary(translateToQString("{length}; counting its pictures…", {{"length", durationText}}));
    m_summaryJobs.replaceJobs(
        {}, [this, clip, durationText, timeline = getTimeline()](JobContext& job) -> Continuation {
            ByteCountingDevice byteCounter;
            const int frameCount = writeGif(byteCounter, timeline, clip, job);
            return [this, frameCount, durationText,
                    sizeText =
                        QLocale().formattedDataSize(byteCounter.byteCount, 1, QLocale::DataSizeSIFormat)] {
                setSummary(translatePluralToQString("{length}, {count} picture, {size}",
                                                    "{length}, {count} pictures, {size}", frameCount,
                                                    {{"length", durationText}, {"size", sizeText}}));
            };
        });
}

void GifExportController::saveGif()
{
    const Clip clip = buildClip();
    if (m_isStepSelected && !m_stepAnimation)
        return m_notifier.showInfo(translateToQString("The step is not ready yet."));
    if (!m_notifier.runAndReportErrors([&] {
            validateCaptionLength(m_caption);
            validateGifDuration(clip);
        }))
        return;

    const auto writeContents = [clip, timeline = getTimeline()](QIODevice& file, JobContext& job) {
        writeGif(file, timeline, clip, job);
    };
    const DocumentController& document = m_renderOptions.getPlayhead().getDocument();
    const QString fileName = document.makeExportBaseName() +
                             (m_isStepSelected ? '-' + QString::number(document.getStepNumber()) : "");
    showSaveFileDialog(translateToQString("Save the GIF"), fileName, {{translateToQString("GIF"), "gif"}},
                       [this, writeContents](const QString& path) {
                           m_exportJobs.addSaveJob(path, FileFormat::Gif, writeContents);
                           emit exportStarted();
                       });
}

void GifExportController::setSummary(const QString& summary)
{
    if (assignIfChanged(m_summary, summary))
        emit summaryChanged();
}

} // namespace ponglab
