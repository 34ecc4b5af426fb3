#pragma once

#include "app/platform/page.h"
#include "app/ui/files/file_controller.h"

namespace ponglab {

/// Opens the links that a browser tab follows. Also stores which document the tab has open, and where, so
/// that a reload, Back, Forward or a later visit resumes it. Unsaved work is resumed from its recovery file.
class BrowserSession : public QObject {
public:
    BrowserSession(DocumentController& document, PlaybackController& playback, FileController& fileController,
                   const JobQueue& exportJobs);

private:
    void handleNavigation(const platform::PageNavigation& navigation);
    void resumeSession(const QJsonObject& session);
    /// Hides the loading screen and starts storing the session, after the pending file jobs.
    void finishNavigation();
    [[nodiscard]] QJsonObject makeSession() const;
    void storeSession();

    DocumentController& m_document;
    FileController& m_fileController;
    /// The session is not stored before startup ends, because it would replace the one to resume.
    bool m_hasStarted = false;
    QJsonObject m_storedSession;
    /// The generation of the document that the last navigation was to replace, or -1 if it opened nothing.
    int m_replacedGeneration = -1;
    /// `m_resumedRecoveryPath` is the recovery file, if any, of the document requested as
    /// `m_resumeRequestId`.
    int m_resumeRequestId = 0;
    QString m_resumedRecoveryPath;
};

} // namespace ponglab
