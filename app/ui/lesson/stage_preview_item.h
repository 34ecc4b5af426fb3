#pragma once

#include "app/ui/base/job_queue.h"
#include "app/ui/base/scene_item.h"
#include "app/ui/document/document_controller.h"

namespace ponglab {

/// Displays the slide of the stage that Next leads to. `m_jobs` builds a step's slides in the background.
class StagePreviewItem : public ponglab::SceneItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(ponglab::DocumentController* document MEMBER m_document REQUIRED NOTIFY documentChanged)

signals:
    void documentChanged();

protected:
    void componentComplete() override;
    [[nodiscard]] Scene buildScene() override;

private:
    DocumentController* m_document = nullptr;
    /// The cache key for `m_slides`: a preset whose only step is the previewed one.
    std::optional<Preset> m_sourcePreset;
    std::vector<Scene> m_slides;
    /// `m_silentNotifier` has no connections, because an invalid step reports its error when it is opened.
    Notifier m_silentNotifier;
    JobQueue m_jobs{m_silentNotifier, QThread::LowestPriority};
};

} // namespace ponglab
