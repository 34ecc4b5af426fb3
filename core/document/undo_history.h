#pragma once

#include "core/document/actions.h"

namespace ponglab {

/// In `applyAction()`, `undoAction()` and `redoAction()`, `tick` is the playhead position before the call.
/// After the call, the new playhead position is the `resumeTick` of the active recording.
class UndoHistory {
public:
    explicit UndoHistory(Document document) : m_document(std::move(document)) {}

    [[nodiscard]] const Document& getDocument() const { return m_document; }
    [[nodiscard]] bool canUndo() const { return !m_undoStack.empty(); }
    [[nodiscard]] bool canRedo() const { return !m_redoStack.empty(); }

    /// Applies `action` to `m_document` at `tick`. Throws `InputError` and leaves the history unchanged if
    /// `action` is invalid.
    void applyAction(const Action& action, Tick tick);

    /// Applies `action` at `tick` like `applyAction()`, but consecutive calls until `endDrag()` form a single
    /// undo step. Throws `InputError` if `action` is invalid.
    void applyDragAction(const Action& action, Tick tick);
    void endDrag() { m_isDragging = false; }

    void undoAction(Tick tick) { restoreSnapshot(m_undoStack, m_redoStack, tick); }
    void redoAction(Tick tick) { restoreSnapshot(m_redoStack, m_undoStack, tick); }

    /// Calls `undoAction(tick)`, but does not retain the reverted state in `m_redoStack`. Does nothing if
    /// `canUndo()` is false.
    void rollBackAction(Tick tick);

    // `extendToTick()` and `setControls()` create no undo step. `undoAction()` and `redoAction()` preserve
    // the recorded human input with `mergeRecordingsIntoSnapshot()`, unless they change `Preset::game`.
    void extendToTick(Tick tick) { m_document.getActiveRecording().timeline.extendToTick(tick); }
    void setControls(const Controls& controls)
    {
        m_document.getActiveRecording().timeline.setControls(controls);
    }
    void setLessonLocked(bool isLocked) { m_document.isLessonLocked = isLocked; }

private:
    void restoreSnapshot(std::vector<Document>& sourceStack, std::vector<Document>& destinationStack,
                         Tick tick);

    std::vector<Document> m_undoStack;
    Document m_document;
    std::vector<Document> m_redoStack;
    bool m_isDragging = false;
};

} // namespace ponglab
