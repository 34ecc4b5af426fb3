#pragma once

#include "app/ui/base/scene_item.h"
#include "app/ui/code/lua_highlighter.h"
#include "app/ui/code/script_debugger.h"

#include <QQuickTextDocument>

namespace ponglab {

/// Draws the line numbers, value annotations and line highlights behind `textDocument`, and installs a
/// `LuaHighlighter` on it.
class EditorMarginsItem : public ponglab::SceneItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(ponglab::ScriptDebugger* scriptDebugger MEMBER m_scriptDebugger REQUIRED NOTIFY layoutChanged)
    Q_PROPERTY(QQuickTextDocument* textDocument MEMBER m_textDocument REQUIRED NOTIFY layoutChanged)

    /// `textRect` is the bounding rectangle of the entire `textDocument`, in this item's coordinates.
    Q_PROPERTY(QRectF textRect MEMBER m_textRect NOTIFY layoutChanged)
    Q_PROPERTY(int fontSize MEMBER m_fontSize NOTIFY layoutChanged)

public:
    /// Returns the bounding rectangle of the 1-based line number `line`, in `textDocument` coordinates.
    Q_INVOKABLE QRectF getLineRect(int line) const;

signals:
    void layoutChanged();

protected:
    void componentComplete() override;
    [[nodiscard]] Scene buildScene() override;

private:
    ScriptDebugger* m_scriptDebugger = nullptr;
    QQuickTextDocument* m_textDocument = nullptr;
    QRectF m_textRect;
    int m_fontSize = 13;
};

} // namespace ponglab
