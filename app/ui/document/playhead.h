#pragma once

#include "app/games/game_renderers.h"
#include "app/ui/document/document_controller.h"
#include "core/document/variant.h"

namespace ponglab {

/// Owns the current time, and caches its frame. `DocumentController` owns it, and updates it before emitting
/// any signal.
class Playhead : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by DocumentController")
    Q_PROPERTY(int tick READ getTick NOTIFY frameChanged)
    Q_PROPERTY(bool canTakeControl READ canTakeControl NOTIFY frameChanged)
    Q_PROPERTY(bool isAutoplay READ isAutoplay NOTIFY settingsChanged)

public:
    explicit Playhead(DocumentController& document) : m_document(document) {}

    [[nodiscard]] DocumentController& getDocument() const { return m_document; }
    [[nodiscard]] const Recording& getRecording() const { return m_document.getState().getActiveRecording(); }
    [[nodiscard]] const AnyTimeline& getTimeline() const { return getRecording().timeline; }

    [[nodiscard]] const AnyFrame& getFrame() const { return m_frame; }
    /// Returns `getFrame()` as a Pong frame, or `nullptr` for another game.
    [[nodiscard]] const pong::Frame* findPongFrame() const { return m_frame.getGameFrame<pong::Game>(); }
    /// Returns both runs at `getTime()`, or null if the recording has no comparison.
    [[nodiscard]] const std::shared_ptr<const ComparisonFrame>& getComparisonFrame() const
    {
        return m_comparisonFrame;
    }

    [[nodiscard]] const AnySettings& getSettings() const { return m_settings; }
    [[nodiscard]] double getTime() const { return m_time; }
    [[nodiscard]] int getTick() const { return roundTimeUpToTick(m_time); }

    [[nodiscard]] bool isAutoplay() const { return m_settings.isAutoplay(); }
    /// Returns true if `getTick()` ≥ `getLastInputTick()`, in which case the controls come from live input
    /// instead of the recording.
    [[nodiscard]] bool isLive() const { return getTick() >= getTimeline().getLastInputTick(); }
    [[nodiscard]] bool canTakeControl() const { return !isLive() && !isAutoplay(); }

signals:
    /// Emitted after every action, but not when a seek extends the recording.
    void recordingChanged();
    void settingsChanged();
    void frameChanged();

private:
    friend class DocumentController;

    /// Moves to `time`, which must be within the recording. Returns true if the settings changed.
    bool moveToTime(double time);
    /// Moves to the `resumeTick` of the recording after an action, or stays at a fractional time within that
    /// tick if its frame is unchanged. Returns true if the settings changed.
    bool syncWithDocument();
    /// Emits the signals for the changes since the last call.
    void publishChanges();

    DocumentController& m_document;
    double m_time = 0;
    AnyFrame m_frame;
    AnySettings m_settings;
    std::optional<Variant> m_variant;
    std::shared_ptr<const ComparisonFrame> m_comparisonFrame;
    bool m_hasUnpublishedRecording = false;
    bool m_hasUnpublishedSettings = false;
};

} // namespace ponglab
