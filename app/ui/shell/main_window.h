#pragma once

#include "app/files/document_io.h"

#include <QObject>

#include <memory>

class QQmlEngine;
class QQuickWindow;

namespace ponglab {

class ApplicationContext;
class BrowserSession;

/// Owns the `ApplicationContext` and the QML engine. The Qt application object (`qApp`) must exist before
/// construction.
class MainWindow : public QObject {
public:
    explicit MainWindow(const LoadedDocument& loadedDocument);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    [[nodiscard]] ApplicationContext& getContext() const { return *m_context; }
    [[nodiscard]] QQuickWindow& getQuickWindow() const { return *m_quickWindow; }

    void showException(const std::exception& error) const;

    /// Calls `FileController::closeWindowWithoutPrompt()`, which synchronizes the recovery file and closes
    /// the window asynchronously, after pending saves finish.
    void closeWindowWithoutPrompt() const;

private:
    void createQuickWindow();

    /// Activates and stores the language `languageCode`, then recreates `m_quickWindow` to
    /// retranslate the QML text. Also reopens an unmodified built-in preset. If `setLanguage()` fails, only
    /// reports the error. Throws `OperationError` if `createQuickWindow()` fails.
    void changeLanguage(const QString& languageCode);

    std::unique_ptr<ApplicationContext> m_context;
    std::unique_ptr<BrowserSession> m_browserSession;
    /// `m_engine` is never recreated. A new engine waits for its loader thread, and a browser cannot start a
    /// thread while the GUI thread waits.
    std::unique_ptr<QQmlEngine> m_engine;
    std::unique_ptr<QQuickWindow> m_quickWindow;
};

} // namespace ponglab
