#pragma once

#include "app/ui/code/challenge_controller.h"
#include "app/ui/code/script_debugger.h"
#include "app/ui/code/tournament_controller.h"
#include "app/ui/comparison/comparison_controller.h"
#include "app/ui/experiment/tuning_controller.h"
#include "app/ui/experiment/win_rate_estimator.h"
#include "app/ui/export/export_controller.h"
#include "app/ui/export/gif_export_controller.h"
#include "app/ui/export/worksheet_controller.h"
#include "app/ui/files/file_controller.h"
#include "app/ui/lesson/step_editor.h"
#include "app/ui/playback/bookmark_and_recording_model.h"
#include "app/ui/playback/sound_player.h"

namespace ponglab {

/// Owns the view models. Members are initialized in declaration order, so each must be declared after its
/// dependencies: for example, `m_playback` after `m_playhead`.
class ApplicationContext : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The instance is owned by MainWindow")
    Q_PROPERTY(ponglab::Preferences* preferences READ getPreferences CONSTANT)
    Q_PROPERTY(ponglab::Notifier* notifier READ getNotifier CONSTANT)
    Q_PROPERTY(ponglab::JobQueue* exportJobs READ getExportJobQueue CONSTANT)
    Q_PROPERTY(ponglab::DocumentController* document READ getDocumentController CONSTANT)
    Q_PROPERTY(ponglab::BookmarkAndRecordingModel* bookmarks READ getBookmarkAndRecordingModel CONSTANT)
    Q_PROPERTY(ponglab::Playhead* playhead READ getPlayhead CONSTANT)
    Q_PROPERTY(ponglab::PresentationModel* presentation READ getPresentationModel CONSTANT)
    Q_PROPERTY(ponglab::InputController* inputController READ getInputController CONSTANT)
    Q_PROPERTY(ponglab::PlaybackController* playback READ getPlaybackController CONSTANT)
    Q_PROPERTY(ponglab::RenderOptionsModel* renderOptions READ getRenderOptionsModel CONSTANT)
    Q_PROPERTY(ponglab::SettingsEditorModel* settingsEditor READ getSettingsEditorModel CONSTANT)
    Q_PROPERTY(ponglab::ComparisonController* comparison READ getComparisonController CONSTANT)
    Q_PROPERTY(ponglab::ShotSetupController* shotSetup READ getShotSetupController CONSTANT)
    Q_PROPERTY(ponglab::QuestionController* questionController READ getQuestionController CONSTANT)
    Q_PROPERTY(ponglab::VolunteerController* volunteerController READ getVolunteerController CONSTANT)
    Q_PROPERTY(ponglab::WinRateEstimator* winRateEstimator READ getWinRateEstimator CONSTANT)
    Q_PROPERTY(ponglab::TuningController* tuningController READ getTuningController CONSTANT)
    Q_PROPERTY(ponglab::SweepController* sweepController READ getSweepController CONSTANT)
    Q_PROPERTY(ponglab::ChartModel* chartModel READ getChartModel CONSTANT)
    Q_PROPERTY(ponglab::LessonController* lessonController READ getLessonController CONSTANT)
    Q_PROPERTY(ponglab::StepEditor* stepEditor READ getStepEditor CONSTANT)
    Q_PROPERTY(ponglab::WorksheetController* worksheetController READ getWorksheetController CONSTANT)
    Q_PROPERTY(ponglab::FileController* fileController READ getFileController CONSTANT)
    Q_PROPERTY(ponglab::GifExportController* gifExportController READ getGifExportController CONSTANT)
    Q_PROPERTY(ponglab::ExportController* exportController READ getExportController CONSTANT)
    Q_PROPERTY(ponglab::ScriptEditorModel* scriptEditor READ getScriptEditorModel CONSTANT)
    Q_PROPERTY(ponglab::ScriptDebugger* scriptDebugger READ getScriptDebugger CONSTANT)
    Q_PROPERTY(ponglab::ChallengeController* challengeController READ getChallengeController CONSTANT)
    Q_PROPERTY(ponglab::TournamentController* tournamentController READ getTournamentController CONSTANT)

public:
    explicit ApplicationContext(const LoadedDocument& loadedDocument) : m_document(loadedDocument, m_notifier)
    {
        connect(&m_playback, &PlaybackController::tonesTriggered, &m_soundPlayer, &SoundPlayer::playTones);
        connect(&m_playback, &PlaybackController::playingChanged, this,
                [this] { m_soundPlayer.setGamePlaying(m_playback.isPlaying()); });
        connect(&m_settingsEditor, &SettingsEditorModel::scriptSelected, this, [this](bool isLeftSide) {
            m_scriptEditor.openEditor(isLeftSide ? pong::Side::Left : pong::Side::Right);
        });

        connect(&PreferenceStore::getInstance(), &PreferenceStore::writeFailed, &m_notifier,
                &Notifier::queueErrorNotification, Qt::SingleShotConnection);
        m_document.setDocument(loadedDocument);
    }

    auto* getPreferences(this auto& self) { return &self.m_preferences; }
    auto* getNotifier(this auto& self) { return &self.m_notifier; }
    auto* getExportJobQueue(this auto& self) { return &self.m_exportJobs; }
    auto* getDocumentController(this auto& self) { return &self.m_document; }
    auto* getBookmarkAndRecordingModel(this auto& self) { return &self.m_bookmarks; }
    Playhead* getPlayhead() { return &m_playhead; }
    [[nodiscard]] const Playhead* getPlayhead() const { return &m_playhead; }
    PresentationModel* getPresentationModel() { return &m_document.getPresentationModel(); }
    [[nodiscard]] const PresentationModel* getPresentationModel() const
    {
        return &m_document.getPresentationModel();
    }
    auto* getInputController(this auto& self) { return &self.m_inputController; }
    auto* getPlaybackController(this auto& self) { return &self.m_playback; }
    auto* getRenderOptionsModel(this auto& self) { return &self.m_renderOptions; }
    auto* getSettingsEditorModel(this auto& self) { return &self.m_settingsEditor; }
    auto* getComparisonController(this auto& self) { return &self.m_comparison; }
    auto* getShotSetupController(this auto& self) { return &self.m_shotSetup; }
    auto* getQuestionController(this auto& self) { return &self.m_questionController; }
    auto* getVolunteerController(this auto& self) { return &self.m_volunteerController; }
    auto* getWinRateEstimator(this auto& self) { return &self.m_winRateEstimator; }
    auto* getTuningController(this auto& self) { return &self.m_tuningController; }
    auto* getSweepController(this auto& self) { return &self.m_sweepController; }
    auto* getChartModel(this auto& self) { return &self.m_chartModel; }
    auto* getLessonController(this auto& self) { return &self.m_lessonController; }
    auto* getStepEditor(this auto& self) { return &self.m_stepEditor; }
    auto* getWorksheetController(this auto& self) { return &self.m_worksheetController; }
    auto* getFileController(this auto& self) { return &self.m_fileController; }
    auto* getGifExportController(this auto& self) { return &self.m_gifExportController; }
    auto* getExportController(this auto& self) { return &self.m_exportController; }
    auto* getScriptEditorModel(this auto& self) { return &self.m_scriptEditor; }
    auto* getScriptDebugger(this auto& self) { return &self.m_scriptDebugger; }
    auto* getChallengeController(this auto& self) { return &self.m_challengeController; }
    auto* getTournamentController(this auto& self) { return &self.m_tournamentController; }

signals:
    void languageSelected(const QString& languageCode);

private:
    Preferences m_preferences;
    Notifier m_notifier;
    JobQueue m_exportJobs{m_notifier};
    DocumentController m_document;
    Playhead& m_playhead = m_document.getPlayhead();
    InputController m_inputController{m_playhead};
    PlaybackController m_playback{m_playhead, m_inputController, m_notifier};
    BookmarkAndRecordingModel m_bookmarks{m_document, m_playback, m_notifier};
    SoundPlayer m_soundPlayer{m_preferences};
    RenderOptionsModel m_renderOptions{m_playhead};
    SettingsEditorModel m_settingsEditor{m_playhead, m_playback, m_notifier};
    ComparisonController m_comparison{m_playhead, m_playback, m_notifier};
    ShotSetupController m_shotSetup{m_playhead, m_playback, m_renderOptions, m_notifier};
    QuestionController m_questionController{m_playhead, m_playback, m_shotSetup};
    VolunteerController m_volunteerController{m_playhead, m_playback, m_preferences, m_notifier};
    WinRateEstimator m_winRateEstimator{m_playhead, m_settingsEditor, m_notifier};
    TuningController m_tuningController{m_playhead, m_settingsEditor, m_winRateEstimator, m_notifier};
    SweepController m_sweepController{m_playhead, m_playback, m_notifier, m_exportJobs};
    ChartModel m_chartModel{m_playhead, m_settingsEditor, m_playback, m_sweepController};
    LessonController m_lessonController{
        m_playback, m_shotSetup, m_volunteerController, *m_questionController.getAnswerController(),
        m_document, m_notifier};
    StepEditor m_stepEditor{m_playhead,        m_playback,    m_chartModel,
                            m_sweepController, m_preferences, m_notifier};
    WorksheetController m_worksheetController{m_playhead, m_questionController, m_notifier, m_exportJobs};
    FileController m_fileController{m_document,    m_playback, m_lessonController,
                                    m_preferences, m_notifier, m_exportJobs};
    GifExportController m_gifExportController{m_renderOptions, m_playback, m_notifier, m_exportJobs};
    ExportController m_exportController{m_playhead, m_renderOptions, m_playback, m_notifier, m_exportJobs};
    ScriptEditorModel m_scriptEditor{m_playhead, m_playback, m_notifier};
    ScriptDebugger m_scriptDebugger{m_scriptEditor, m_playback, m_renderOptions};
    ChallengeController m_challengeController{m_playhead, m_playback, m_preferences, m_notifier};
    TournamentController m_tournamentController{m_fileController, m_playback, m_playhead, m_notifier,
                                                m_exportJobs};
};

} // namespace ponglab
