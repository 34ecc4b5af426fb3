#include "app/ui/shell/main_window.h"

#include "app/base/language.h"
#include "app/render/painter.h"
#include "app/ui/files/browser_session.h"
#include "app/ui/shell/application_context.h"
#include "app/ui/shell/item_inspection.h"

#include <QGuiApplication>
#include <QIcon>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickStyle>
#include <QQuickWindow>

namespace ponglab {

MainWindow::MainWindow(const LoadedDocument& loadedDocument)
{
    QGuiApplication::setApplicationName("ponglab");
    QGuiApplication::setDesktopFileName("org.ponglab.PongLab");
    QGuiApplication::setWindowIcon(QIcon(":/qt/qml/PongLabViews/icons/ponglab.svg"));
    loadBundledFonts();
    if (QQuickStyle::name() != "PongLabStyle") {
        QQuickStyle::setStyle("PongLabStyle");
        QQuickStyle::setFallbackStyle("Fusion");
    }
    // `QT_QUICK_BACKEND` defaults to "software", because `SceneItem` draws with `QPainter` and the GPU driver
    // may be unreliable.
    if (qEnvironmentVariableIsEmpty("QT_QUICK_BACKEND"))
        qputenv("QT_QUICK_BACKEND", "software");

    // The engine starts its loader thread before any job can take one of a browser's preallocated threads.
    m_engine = std::make_unique<QQmlEngine>();
    m_engine->addImportPath("qrc:/qt/qml");
    m_context = std::make_unique<ApplicationContext>(loadedDocument);
    createQuickWindow();
    connect(m_context.get(), &ApplicationContext::languageSelected, this, &MainWindow::changeLanguage,
            Qt::QueuedConnection);
    if constexpr (platform::isBrowser) {
        m_browserSession = std::make_unique<BrowserSession>(
            *m_context->getDocumentController(), *m_context->getPlaybackController(),
            *m_context->getFileController(), *m_context->getExportJobQueue());
        platform::installUploadFailureHandler(
            this, [this](const QString& message) { m_context->getNotifier()->showError(message); });
        platform::installInspectionHandler(this, [this] { return describeVisibleItems(*m_quickWindow); });
    }
}

MainWindow::~MainWindow() = default;

void MainWindow::createQuickWindow()
{
    QQmlComponent component(m_engine.get(), QUrl("qrc:/qt/qml/PongLabViews/Main.qml"));
    if (component.isReady())
        m_quickWindow.reset(qobject_cast<QQuickWindow*>(
            component.createWithInitialProperties({{"context", QVariant::fromValue(m_context.get())}})));
    if (!m_quickWindow) {
        qWarning().noquote() << component.errorString();
        throw OperationError(makeMessage(
            "the main window (Main.qml) failed to load; a Qt Quick module named above may be missing"));
    }
    platform::setPageLanguage(getActiveLanguageCode());
}

void MainWindow::changeLanguage(const QString& languageCode)
{
    if (!m_context->getNotifier()->runAndReportErrors([&] { setLanguage(languageCode); }))
        return;
    m_context->getPreferences()->setLanguage(languageCode);
    m_quickWindow.reset();

    // If `isUnmodified` is true, a built-in preset is reopened, so that its text is loaded in the language
    // `languageCode`.
    DocumentController& document = *m_context->getDocumentController();
    const RecoveryMetadata recoveryMetadata =
        computeRecoveryMetadata({document.getState(), document.getSavedState()});
    if (const bool isUnmodified =
            !document.hasFile() && !document.canUndo() && !recoveryMetadata.isWorthRecovering();
        isUnmodified &&
        std::ranges::contains(getBuiltInPresets(), document.getSource(), &BuiltInPreset::presetId)) {
        LoadedDocument loadedDocument = openDocument(document.getSource());
        loadedDocument.initialStep = document.getStepNumber();
        loadedDocument.savedState.link = document.getSavedState().link;
        document.setDocument(loadedDocument);
    }
    createQuickWindow();
}

void MainWindow::showException(const std::exception& error) const
{
    m_context->getNotifier()->showException(error);
}

void MainWindow::closeWindowWithoutPrompt() const
{
    m_context->getFileController()->closeWindowWithoutPrompt();
}

} // namespace ponglab
