#include "app/ui/export/worksheet_controller.h"

#include "app/platform/printing.h"
#include "app/ui/base/file_dialogs.h"

namespace ponglab {

WorksheetController::WorksheetController(const Playhead& playhead, QuestionController& questionController,
                                         Notifier& notifier, JobQueue& exportJobs)
    : m_playhead(playhead), m_questionController(questionController), m_notifier(notifier),
      m_exportJobs(exportJobs)
{
    connect(this, &WorksheetController::optionsChanged, this, [this] {
        m_pages = buildWorksheetPages(buildOptions());
        emit pagesChanged();
    });
}

void WorksheetController::captureSettingsAndShots()
{
    const pong::Frame* frame = m_playhead.findPongFrame();
    if (!frame)
        return;
    if (std::exchange(m_documentGeneration, m_playhead.getDocument().getDocumentGeneration()) !=
        m_playhead.getDocument().getDocumentGeneration()) {
        m_includesCurrentShot = m_includesLessonShots = false;
        m_seedOffset = 0;
    }
    // Skip the capture if `isProblemDisplayed` is true: the settings then come from `openProblem()`, and
    // capturing them would generate different problems.
    const Document& document = m_playhead.getDocument().getState();
    const bool isProblemDisplayed =
        m_pages.pageCount > 0 && std::ranges::contains(generateProblems(buildOptions()), frame->settings,
                                                       &pong::WorksheetProblem::settings);
    if (!isProblemDisplayed) {
        m_settings = frame->settings;
        m_currentShot = extractShotSettings(m_playhead.getFrame());
        m_lessonShots = collectLessonShots(document.preset);
        if (const pong::SolutionMethod method = findLessonMethod(document.preset, document.getStepNumber());
            std::exchange(m_lessonMethod, method) != method)
            m_methodIndex = std::to_underlying(method) - 1;
    }
    emit optionsChanged();
}

WorksheetOptions WorksheetController::buildOptions() const
{
    WorksheetOptions options{.settings = m_settings,
                             .problemSet = {.problemCount = m_problemCount,
                                            .minBounces = m_minBounces,
                                            .maxBounces = std::max(m_minBounces, m_maxBounces),
                                            .mistakeCount = m_mistakeCount,
                                            .numberKind = m_usesFractions ? pong::NumberKind::Fractions
                                                                          : pong::NumberKind::Integers,
                                            .scaffolding = pong::Scaffolding(m_scaffoldingIndex),
                                            .method = pong::SolutionMethod(m_methodIndex + 1)},
                             .customShots =
                                 m_includesLessonShots ? m_lessonShots : std::vector<pong::Settings>{},
                             .showsGrid = m_showsGrid,
                             .answerKeyMode = convertToAnswerKeyMode(m_answerKeyMode),
                             .pageSize = QPageSize(m_usesLetterPaper ? QPageSize::Letter : QPageSize::A4)};
    options.settings.seed += m_seedOffset;
    if (m_includesCurrentShot && m_currentShot && !std::ranges::contains(options.customShots, *m_currentShot))
        options.customShots.push_back(*m_currentShot);
    return options;
}

int WorksheetController::getLastProblemPageIndex() const
{
    WorksheetOptions options = buildOptions();
    options.answerKeyMode =
        options.answerKeyMode == AnswerKeyMode::Appended ? AnswerKeyMode::Omitted : options.answerKeyMode;
    return buildWorksheetPages(options).pageCount - 1;
}

void WorksheetController::saveWorksheet()
{
    const QString fileName = m_playhead.getDocument().makeExportBaseName() +
                             (m_answerKeyMode == qml_answer_key_mode::Value::KeyOnly ? "-key" : "-worksheet");
    showSaveFileDialog(translateToQString("Save the worksheet"), fileName,
                       {{translateToQString("PDF"), "pdf"}}, [this, pages = m_pages](const QString& path) {
                           m_exportJobs.addSaveJob(
                               path, FileFormat::Pdf,
                               [pages](QIODevice& file, JobContext& job) { writePdf(file, pages, job); });
                           emit exportStarted();
                       });
}

void WorksheetController::printWorksheet()
{
    m_notifier.runAndReportErrors([this] {
        platform::showPrintDialog(
            m_pages.pageSize, m_pages.pageCount,
            [this, pages = m_pages](const std::shared_ptr<QPagedPaintDevice>& printer) {
                m_exportJobs.addJob(
                    translateToQString("Printing"), [this, pages, printer](JobContext& job) -> Continuation {
                        platform::printPages(*printer, pages, job);
                        return [this] {
                            m_notifier.showInfo(translateToQString("The worksheet has gone to the printer."));
                        };
                    });
                emit exportStarted();
            });
    });
}

void WorksheetController::openProblem(int problemNumber)
{
    m_questionController.askAboutShot(step_kind::Guess{},
                                      generateProblems(buildOptions()).at(problemNumber).settings);
}

} // namespace ponglab
