#pragma once

#include "app/render/scene.h"

#include <QStringList>

/// Returns the text shapes of `scene`, one on each line.
inline QString getSceneText(const ponglab::Scene& scene)
{
    QStringList texts;
    for (const ponglab::Shape& shape : scene.shapes) {
        if (const auto* text = std::get_if<ponglab::TextShape>(&shape))
            texts << text->text;
    }
    return texts.join('\n');
}
