#pragma once

#include "app/render/chart_renderer.h"
#include "app/ui/base/scene_item.h"
#include "app/ui/code/challenge_controller.h"

namespace ponglab {

class ChallengeChartItem : public ponglab::SceneItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(ponglab::ChallengeController* challengeController MEMBER m_challengeController REQUIRED NOTIFY
                   challengeControllerChanged)

signals:
    void challengeControllerChanged();

protected:
    void componentComplete() override
    {
        SceneItem::componentComplete();
        connect(m_challengeController, &ChallengeController::resultChanged, this, &QQuickItem::polish);
    }

    [[nodiscard]] Scene buildScene() override
    {
        Scene scene{size(), ColorRole::Court};
        SceneBuilder builder(scene, boundingRect(), getZoom());
        drawChart(builder, m_challengeController->makeChart());
        return scene;
    }

private:
    ChallengeController* m_challengeController = nullptr;
};

} // namespace ponglab
