#pragma once

#include "app/render/palette.h"

#include <QSyntaxHighlighter>

namespace ponglab {

class LuaHighlighter : public QSyntaxHighlighter {
public:
    explicit LuaHighlighter(QTextDocument* document) : QSyntaxHighlighter(document) {}

    void setColorScheme(ColorScheme scheme);

protected:
    void highlightBlock(const QString& text) override;

private:
    ColorScheme m_colorScheme = ColorScheme::Light;
};

} // namespace ponglab
