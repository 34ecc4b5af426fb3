#pragma once

#include "app/ui/base/scene_item.h"
#include "app/ui/court/question_controller.h"

namespace ponglab {

/// Displays `Playhead::getFrame()`, and forwards pointer events to `questionController`, `shotSetup` or the
/// `InputController`.
class CourtItem : public ponglab::SceneItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(
        ponglab::RenderOptionsModel* renderOptions MEMBER m_renderOptions REQUIRED NOTIFY modelsChanged)
    Q_PROPERTY(ponglab::PlaybackController* playback MEMBER m_playback REQUIRED NOTIFY modelsChanged)
    Q_PROPERTY(ponglab::ShotSetupController* shotSetup MEMBER m_shotSetup REQUIRED NOTIFY modelsChanged)
    Q_PROPERTY(ponglab::QuestionController* questionController MEMBER m_questionController REQUIRED NOTIFY
                   modelsChanged)
    Q_PROPERTY(bool showsDragHandles MEMBER m_showsDragHandles NOTIFY showsDragHandlesChanged)
    Q_PROPERTY(QString description READ getDescription NOTIFY descriptionChanged)
    Q_PROPERTY(bool isOverHandle READ isOverHandle NOTIFY isOverHandleChanged)

public:
    /// Returns the camera of the Pong court, or a default camera for another game.
    [[nodiscard]] Camera computeCamera() const;

    Q_INVOKABLE void handlePointerMove(QPointF pixel);
    Q_INVOKABLE void handlePointerPress(QPointF pixel);
    Q_INVOKABLE void handlePointerRelease();

    [[nodiscard]] QString getDescription() const { return m_description; }
    [[nodiscard]] bool isOverHandle() const { return m_isOverHandle; }

signals:
    void modelsChanged();
    void showsDragHandlesChanged();
    void descriptionChanged();
    void isOverHandleChanged();

protected:
    void componentComplete() override;
    [[nodiscard]] Scene buildScene() override;

private:
    void setDescription(const QString& description);
    void setOverHandle(bool isOver);

    RenderOptionsModel* m_renderOptions = nullptr;
    PlaybackController* m_playback = nullptr;
    ShotSetupController* m_shotSetup = nullptr;
    QuestionController* m_questionController = nullptr;
    QString m_description;
    bool m_showsDragHandles = true;
    bool m_isOverHandle = false;
};

} // namespace ponglab
