#pragma once

#include "app/export/worksheet.h"
#include "app/ui/base/job_queue.h"
#include "app/ui/court/question_controller.h"
#include "app/ui/export/qml_answer_key_mode.h"

namespace ponglab {

/// Holds the worksheet options, and rebuilds `m_pages` on every `optionsChanged()`.
class WorksheetController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    Q_PROPERTY(int problemCount MEMBER m_problemCount NOTIFY optionsChanged)
    Q_PROPERTY(int minBounces MEMBER m_minBounces NOTIFY optionsChanged)
    Q_PROPERTY(int maxBounces MEMBER m_maxBounces NOTIFY optionsChanged)
    Q_PROPERTY(int mistakeCount MEMBER m_mistakeCount NOTIFY optionsChanged)
    Q_PROPERTY(bool usesFractions MEMBER m_usesFractions NOTIFY optionsChanged)
    Q_PROPERTY(bool showsGrid MEMBER m_showsGrid NOTIFY optionsChanged)
    /// `scaffoldingIndex` is a `pong::Scaffolding`.
    Q_PROPERTY(int scaffoldingIndex MEMBER m_scaffoldingIndex NOTIFY optionsChanged)
    /// `methodIndex` is an index into `methodLabels`, which omits `pong::SolutionMethod::PaddlePredictor`.
    Q_PROPERTY(int methodIndex MEMBER m_methodIndex NOTIFY optionsChanged)
    Q_PROPERTY(QStringList methodLabels READ getMethodLabels CONSTANT)
    Q_PROPERTY(bool includesCurrentShot MEMBER m_includesCurrentShot NOTIFY optionsChanged)
    Q_PROPERTY(bool includesLessonShots MEMBER m_includesLessonShots NOTIFY optionsChanged)
    Q_PROPERTY(ponglab::qml_answer_key_mode::Value answerKeyMode MEMBER m_answerKeyMode NOTIFY optionsChanged)
    Q_PROPERTY(bool usesLetterPaper MEMBER m_usesLetterPaper NOTIFY optionsChanged)
    /// `seedOffset` is added to `m_settings.seed` to generate a different problem set.
    Q_PROPERTY(int seedOffset MEMBER m_seedOffset NOTIFY optionsChanged)
    Q_PROPERTY(bool hasCurrentShot READ hasCurrentShot NOTIFY pagesChanged)
    Q_PROPERTY(int lessonShotCount READ getLessonShotCount NOTIFY pagesChanged)
    Q_PROPERTY(int totalProblemCount READ getTotalProblemCount NOTIFY pagesChanged)
    Q_PROPERTY(int pageCount READ getPageCount NOTIFY pagesChanged)
    /// The 0-based index of the last page, not counting the pages that `AnswerKeyMode::Appended` adds.
    Q_PROPERTY(int lastProblemPageIndex READ getLastProblemPageIndex NOTIFY pagesChanged)
    Q_PROPERTY(int maxProblemCount READ getMaxProblemCount CONSTANT)

public:
    WorksheetController(const Playhead& playhead, QuestionController& questionController, Notifier& notifier,
                        JobQueue& exportJobs);

    /// Updates `m_settings`, `m_currentShot` and `m_lessonShots`, unless the court displays one of the
    /// worksheet's problems. Then rebuilds `m_pages`. Does nothing unless the game is Pong.
    Q_INVOKABLE void captureSettingsAndShots();

    [[nodiscard]] const PagedDocument& getPages() const { return m_pages; }
    [[nodiscard]] int getPageCount() const { return m_pages.pageCount; }
    [[nodiscard]] int getLastProblemPageIndex() const;
    [[nodiscard]] bool hasCurrentShot() const { return m_currentShot.has_value(); }
    [[nodiscard]] int getLessonShotCount() const { return static_cast<int>(m_lessonShots.size()); }
    [[nodiscard]] int getTotalProblemCount() const
    {
        return m_problemCount + m_mistakeCount + static_cast<int>(buildOptions().customShots.size());
    }

    [[nodiscard]] static QStringList getMethodLabels()
    {
        return QuestionController::getMethodLabels().mid(1);
    }

    Q_INVOKABLE void saveWorksheet();
    Q_INVOKABLE void printWorksheet();
    [[nodiscard]] static int getMaxProblemCount() { return maxProblemCount; }

    /// Loads the problem numbered `problemNumber` (1-based; 0 is the example) and hides its answer. Throws
    /// `std::out_of_range` if `problemNumber` is outside [0, `totalProblemCount`].
    Q_INVOKABLE void openProblem(int problemNumber);

signals:
    void optionsChanged();
    void pagesChanged();
    void exportStarted();

private:
    [[nodiscard]] WorksheetOptions buildOptions() const;

    const Playhead& m_playhead;
    QuestionController& m_questionController;
    Notifier& m_notifier;
    JobQueue& m_exportJobs;
    pong::Settings m_settings;
    std::optional<pong::Settings> m_currentShot;
    std::vector<pong::Settings> m_lessonShots;
    PagedDocument m_pages;
    int m_problemCount = pong::ProblemSetOptions().problemCount;
    int m_minBounces = pong::ProblemSetOptions().minBounces;
    int m_maxBounces = pong::ProblemSetOptions().maxBounces;
    int m_mistakeCount = pong::ProblemSetOptions().mistakeCount;
    bool m_usesFractions = false;
    bool m_showsGrid = true;
    int m_scaffoldingIndex = 0;
    int m_methodIndex = 0;
    /// `m_methodIndex` is reset when `m_lessonMethod` changes.
    std::optional<pong::SolutionMethod> m_lessonMethod;
    bool m_includesCurrentShot = false;
    bool m_includesLessonShots = false;
    qml_answer_key_mode::Value m_answerKeyMode = qml_answer_key_mode::Value::Appended;
    bool m_usesLetterPaper = getDefaultPageSize().id() == QPageSize::Letter;
    int m_seedOffset = 0;
    /// The `DocumentController::getDocumentGeneration()` that the shots were captured from.
    int m_documentGeneration = 0;
};

} // namespace ponglab
