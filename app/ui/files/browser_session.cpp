#include "app/ui/files/browser_session.h"

#include "app/files/link.h"
#include "app/ui/document/presentation_model.h"

#include <QFile>

namespace ponglab {
namespace {

// Browsers retain a session across versions, so its keys must not change.

/// Loads the recovery file `recoveryPath`, or the source of `session` if that is empty.
LoadedDocument loadSessionDocument(const QJsonObject& session, const QString& recoveryPath)
{
    const QString source = session["source"].toString();
    LoadedDocument loadedDocument =
        recoveryPath.isEmpty() ? openDocument(source) : readRecoveryFile(recoveryPath);
    const auto stepCount = static_cast<int>(loadedDocument.document.preset.lesson.size());
    if (recoveryPath.isEmpty())
        loadedDocument.initialStep = std::clamp(session["step"].toInt(), 0, stepCount);
    else if (isLink(source))
        loadedDocument.savedState = openDocument(source).savedState;
    loadedDocument.initialStageIndex = std::max(0, session["stage"].toInt());
    loadedDocument.savedState.link = session["link"].toString();
    loadedDocument.isStudentView = session["isStudentView"].toBool();
    return loadedDocument;
}

} // namespace

BrowserSession::BrowserSession(DocumentController& document, PlaybackController& playback,
                               FileController& fileController, const JobQueue& exportJobs)
    : m_document(document), m_fileController(fileController)
{
    platform::installNavigationHandler(
        this, [this](const platform::PageNavigation& navigation) { handleNavigation(navigation); });
    platform::installUnloadHandler(this, [this, &playback, &exportJobs] {
        playback.pausePlayback();
        return m_fileController.getRecoveryController()->flushPendingChanges() ||
               m_fileController.getJobs()->isRunning() || exportJobs.isRunning();
    });
    connect(&document, &DocumentController::savedStateChanged, this, &BrowserSession::storeSession);
    connect(&document.getPresentationModel(), &PresentationModel::presentationChanged, this,
            &BrowserSession::storeSession);
    connect(&fileController, &FileController::loadedDocumentOpened, this, [this](int requestId) {
        if (requestId == m_resumeRequestId && !m_resumedRecoveryPath.isEmpty())
            m_fileController.getRecoveryController()->adoptRecoveryFile(m_resumedRecoveryPath);
        storeSession();
    });
}

void BrowserSession::handleNavigation(const platform::PageNavigation& navigation)
{
    QJsonObject session = navigation.session;
    m_replacedGeneration =
        navigation.link.isEmpty() && session.isEmpty() ? -1 : m_document.getDocumentGeneration();
    // A student who returns by the same link continues with the script that was saved from it.
    const QString source = session.value("source").toString();
    const bool continuesScript = session.value("link").toString() == navigation.link && !isLink(source) &&
                                 findFileFormat(source) == FileFormat::Script && QFile::exists(source);
    if (!navigation.link.isEmpty() && !continuesScript) {
        m_fileController.openDocumentFromSource(navigation.link);
        return finishNavigation();
    }
    // Only a link selects the student view, so a teacher who has tried one is not left in it.
    if (navigation.isNewVisit && navigation.link.isEmpty() && !session.isEmpty())
        session["isStudentView"] = false;
    if (session.isEmpty())
        finishNavigation();
    else
        resumeSession(session);
}

void BrowserSession::resumeSession(const QJsonObject& session)
{
    const auto loadSession = [this, session](JobContext&) -> Continuation {
        QString recoveryPath;
        std::optional<LoadedDocument> loadedDocument;
        platform::runStorageTransaction([&] {
            recoveryPath = RecoveryController::findRecoverableFile(session["recoveryPath"].toString());
            if (recoveryPath.isEmpty())
                recoveryPath = RecoveryController::findRecoverableFile(session["adoptedPath"].toString());
            // A tournament match and a removed file cannot be reopened. The open document then stays.
            if (auto result = catchInputError([&] { return loadSessionDocument(session, recoveryPath); }))
                loadedDocument = std::move(*result);
        });
        return [this, recoveryPath, loadedDocument] {
            if (loadedDocument) {
                m_resumedRecoveryPath = recoveryPath;
                m_resumeRequestId = m_fileController.openLoadedDocument(*loadedDocument);
            }
            finishNavigation();
        };
    };
    m_fileController.getJobs()->addJob({}, loadSession, [this] { finishNavigation(); });
}

void BrowserSession::finishNavigation()
{
    m_fileController.getJobs()->addJob({}, [this](JobContext&) -> Continuation {
        return [this] {
            // If the navigation failed, the stored session stays, so that a reload can still resume it.
            if (m_document.getDocumentGeneration() == m_replacedGeneration)
                m_storedSession = makeSession();
            m_hasStarted = true;
            storeSession();
            platform::hideLoadingScreen();
        };
    });
}

QJsonObject BrowserSession::makeSession() const
{
    const SavedState& savedState = m_document.getSavedState();
    const PresentationModel& presentation = m_document.getPresentationModel();
    return {{"source",
             m_document.hasFile() || savedState.link.isEmpty() ? m_document.getSource() : savedState.link},
            {"link", savedState.link},
            {"recoveryPath", m_fileController.getRecoveryController()->getRecoveryPath()},
            {"adoptedPath", m_fileController.getRecoveryController()->getAdoptedPath()},
            {"step", m_document.getStepNumber()},
            {"stage", presentation.getOverrides().questionKind
                          ? 0
                          : presentation.getPresentation().position.stageIndex},
            {"isStudentView", m_document.isStudentView()}};
}

void BrowserSession::storeSession()
{
    if (const QJsonObject session = makeSession();
        m_hasStarted && std::exchange(m_storedSession, session) != session)
        platform::storePageSession(session);
}

} // namespace ponglab
