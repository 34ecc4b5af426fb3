#include "core/document/undo_history.h"

namespace ponglab {
namespace {

/// Returns true if applying `action` to `previousDocument` requires an undo step. `GoToStep` requires one
/// only if it discards uncommitted session changes or replaces a recording with user data.
bool shouldCreateUndoStep(const Action& action, const Document& previousDocument)
{
    if (std::holds_alternative<action::GoToStep>(action))
        return previousDocument.hasUncommittedSessionChanges() ||
               (previousDocument.session ? previousDocument.getActiveRecording().hasUserData()
                                         : std::get<action::GoToStep>(action).stepNumber == 0 &&
                                               previousDocument.mainRecording.hasUserData());
    return !isActionOfType<action::ApplyTransientOverrides, action::MarkAsReplay, action::SetAnswers,
                           action::SetSketch, action::ClearAnswers>(action);
}

/// Copies human input from `source` to `target`, so that undo and redo do not discard it. A recording of
/// `target` is extended if its counterpart in `source` extends it. If both documents have the same game, each
/// recording whose human input is still missing from `target` is added to `target.archivedRecordings`.
void mergeRecordingsIntoSnapshot(const Document& source, Document& target)
{
    const auto extendRecording = [](const Recording& sourceRecording, Recording& recording) {
        if (!sourceRecording.extendsRecording(recording))
            return;
        recording.timeline = sourceRecording.timeline;
        recording.resumeTick = sourceRecording.resumeTick;
    };
    extendRecording(source.mainRecording, target.mainRecording);
    if (source.session && target.session && source.session->stepNumber == target.session->stepNumber)
        extendRecording(source.session->recording, target.session->recording);

    // Input recorded after an undone settings change does not extend a recording of `target`.
    for (const Recording& sourceRecording : source.collectRecordings()) {
        const auto containsHumanInput = [&](const Recording& candidate) {
            return candidate.hasHumanInput() && candidate.extendsControlSequence(sourceRecording);
        };
        if (sourceRecording.hasHumanInput() && source.preset.game == target.preset.game &&
            !containsHumanInput(target.getActiveRecording()) &&
            std::ranges::none_of(target.collectRecordings(), containsHumanInput))
            target.archivedRecordings.emplace_back(sourceRecording);
    }
}

} // namespace

void UndoHistory::applyAction(const Action& action, Tick tick)
{
    Document nextDocument = reduceDocument(m_document, action, tick);
    m_isDragging = false;
    m_document.getActiveRecording().resumeTick = tick;
    if (shouldCreateUndoStep(action, m_document) && nextDocument != m_document) {
        m_undoStack.push_back(std::move(m_document));
        m_redoStack.clear();
    }
    m_document = std::move(nextDocument);
}

void UndoHistory::applyDragAction(const Action& action, Tick tick)
{
    if (!m_isDragging) {
        const std::size_t undoStepCount = m_undoStack.size();
        applyAction(action, tick);
        m_isDragging = m_undoStack.size() > undoStepCount;
        return;
    }
    // `preset` is restored to its value at the start of the drag, so that intermediate values do not
    // accumulate in it.
    Document dragStartDocument = m_document;
    dragStartDocument.preset = m_undoStack.back().preset;
    m_document = reduceDocument(std::move(dragStartDocument), action, tick);
}

void UndoHistory::rollBackAction(Tick tick)
{
    if (!canUndo())
        return;
    undoAction(tick);
    m_redoStack.pop_back();
}

void UndoHistory::restoreSnapshot(std::vector<Document>& sourceStack, std::vector<Document>& destinationStack,
                                  Tick tick)
{
    if (sourceStack.empty())
        return;
    m_isDragging = false;
    m_document.getActiveRecording().resumeTick = tick;
    Document nextDocument = std::move(sourceStack.back());
    sourceStack.pop_back();
    mergeRecordingsIntoSnapshot(m_document, nextDocument);
    nextDocument.answers = m_document.answers;
    nextDocument.lastStepId = m_document.lastStepId;
    destinationStack.push_back(std::exchange(m_document, std::move(nextDocument)));
}

} // namespace ponglab
