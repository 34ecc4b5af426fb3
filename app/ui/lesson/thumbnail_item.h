#pragma once

#include "app/ui/base/job_queue.h"
#include "app/ui/base/scene_item.h"
#include "app/ui/document/document_controller.h"

namespace ponglab {

/// Displays the thumbnail of the 1-based step `stepNumber`. `m_jobs` builds the thumbnail in the background,
/// because a step can require simulating minutes of game time.
class ThumbnailItem : public ponglab::SceneItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(ponglab::DocumentController* document MEMBER m_document REQUIRED NOTIFY stepChanged)
    Q_PROPERTY(int stepNumber READ getStepNumber WRITE setStepNumber NOTIFY stepChanged)
    Q_PROPERTY(QString text READ getText NOTIFY textChanged)

public:
    [[nodiscard]] int getStepNumber() const { return m_stepNumber; }
    void setStepNumber(int stepNumber);
    [[nodiscard]] QString getText() const { return m_text; }

signals:
    void stepChanged();
    void textChanged();

protected:
    void componentComplete() override;
    [[nodiscard]] Scene buildScene() override { return m_thumbnail; }

private:
    void updateThumbnail();

    DocumentController* m_document = nullptr;
    int m_stepNumber = 0;
    QString m_text;
    /// The cache key for `m_thumbnail`: a preset whose only step is step `m_stepNumber`, with
    /// `LessonStep::text` and `LessonStep::notes` cleared.
    std::optional<Preset> m_sourcePreset;
    Scene m_thumbnail;
    /// `m_silentNotifier` has no connections, so errors from `m_jobs` are discarded. An invalid step reports
    /// its error when it is opened.
    Notifier m_silentNotifier;
    JobQueue m_jobs{m_silentNotifier, QThread::LowestPriority};
};

} // namespace ponglab
