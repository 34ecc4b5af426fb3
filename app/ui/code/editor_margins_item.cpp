#include "app/ui/code/editor_margins_item.h"

#include "app/render/painter.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>

namespace ponglab {

void EditorMarginsItem::componentComplete()
{
    SceneItem::componentComplete();
    auto* highlighter = new LuaHighlighter(m_textDocument->textDocument());
    highlighter->setColorScheme(getColorScheme());
    connect(this, &SceneItem::styleChanged, highlighter,
            [this, highlighter] { highlighter->setColorScheme(getColorScheme()); });
    connect(this, &EditorMarginsItem::layoutChanged, this, &QQuickItem::polish);
    connect(m_scriptDebugger, &ScriptDebugger::debugStateChanged, this, &QQuickItem::polish);
}

QRectF EditorMarginsItem::getLineRect(int line) const
{
    const QTextDocument& textDocument = *m_textDocument->textDocument();
    return textDocument.documentLayout()->blockBoundingRect(textDocument.findBlockByNumber(line - 1));
}

Scene EditorMarginsItem::buildScene()
{
    Scene scene{size(), ColorRole::Court};
    SceneBuilder builder(scene, boundingRect(), m_fontSize / 13.0);
    const double gap = builder.convertToPixels(6);
    const double annotationsLeft = m_textRect.right() + gap;
    builder.addShape(
        BoxShape{{annotationsLeft, 0, width() - annotationsLeft, height()}, {ColorRole::Page, 0.6}});

    const script::LineAnnotations annotations = m_scriptDebugger->buildAnnotations();
    const std::optional<script::Diagnostic>& error = m_scriptDebugger->getScriptEditor().getError();
    const QTextDocument& textDocument = *m_textDocument->textDocument();
    const int firstVisiblePosition =
        textDocument.documentLayout()->hitTest({0, std::max(0.0, -m_textRect.top())}, Qt::FuzzyHit);
    for (QTextBlock block = textDocument.findBlock(firstVisiblePosition); block.isValid();
         block = block.next()) {
        const int line = block.blockNumber() + 1;
        const QRectF rect = getLineRect(line).translated(0, m_textRect.top());
        if (rect.top() > height())
            break;

        const bool isErrorLine = error && std::min(error->line, textDocument.blockCount()) == line;
        if (isErrorLine || line == m_scriptDebugger->getCurrentLine())
            builder.addShape(BoxShape{
                {0, rect.top(), width(), rect.height()},
                {line == m_scriptDebugger->getCurrentLine() ? ColorRole::Highlight : ColorRole::Danger,
                 isErrorLine ? 0.16 : 0.3}});

        // Only executed lines have an entry in `annotations`.
        const auto annotation = annotations.find(line);
        const double y = rect.top() + 0.6 * m_fontSize;
        builder.drawText({m_textRect.left() - 1.5 * gap, y}, QString::number(line),
                         {.size = m_fontSize - 1, .isBold = isErrorLine, .isMonospace = true},
                         isErrorLine                       ? ColorRole::Danger
                         : annotation == annotations.end() ? ColorRole::Muted
                                                           : ColorRole::Text,
                         TextAlignment::Right);
        if (annotation == annotations.end())
            continue;
        builder.addShape(
            BoxShape{{m_textRect.left() - gap, rect.top(), builder.convertToPixels(2), rect.height()},
                     {ColorRole::Prediction, 0.5}});
        FontSpec font = builder.makeFont(12.5, true);
        const double availableWidth = width() - annotationsLeft - 1.5 * gap;
        if (measureTextWidth(annotation->second.text, font) > availableWidth)
            font = builder.makeFont(11);
        builder.drawText({annotationsLeft + gap, y},
                         script::elideText(annotation->second.text.simplified(), font, availableWidth), font,
                         annotation->second.colorRole);
    }
    return scene;
}

} // namespace ponglab
