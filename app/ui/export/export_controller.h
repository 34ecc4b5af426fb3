#pragma once

#include "app/render/scene.h"
#include "app/ui/base/job_queue.h"
#include "app/ui/base/qml_color_scheme.h"
#include "app/ui/court/render_options_model.h"
#include "app/ui/playback/playback_controller.h"

namespace ponglab {

class ExportController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")

public:
    ExportController(Playhead& playhead, RenderOptionsModel& renderOptions, PlaybackController& playback,
                     Notifier& notifier, JobQueue& exportJobs);

    Q_INVOKABLE void saveImage(ponglab::qml_color_scheme::Value colorScheme);
    Q_INVOKABLE void copyImageToClipboard(ponglab::qml_color_scheme::Value colorScheme);
    Q_INVOKABLE void saveItemImage(QObject* item);
    Q_INVOKABLE void saveRallyTable();
    Q_INVOKABLE void saveSlides(ponglab::qml_color_scheme::Value colorScheme, bool includesNotes);

private:
    [[nodiscard]] Scene buildCurrentScene() const;

    Playhead& m_playhead;
    RenderOptionsModel& m_renderOptions;
    PlaybackController& m_playback;
    Notifier& m_notifier;
    JobQueue& m_exportJobs;
};

} // namespace ponglab
