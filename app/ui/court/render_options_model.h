#pragma once

#include "app/ui/court/overlay_list_model.h"
#include "app/ui/document/playhead.h"
#include "app/ui/document/presentation_model.h"

#include <QVariantAnimation>

namespace ponglab {

/// Combines the `RenderOptions` of the presentation with the state that is not part of it: the highlights
/// that follow the pointer, the fold animation and the script debugger's markers.
class RenderOptionsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    Q_PROPERTY(ponglab::OverlayListModel* overlayModel READ getOverlayModel CONSTANT)
    Q_PROPERTY(bool hasCourt READ hasCourt NOTIFY layoutChanged)
    Q_PROPERTY(bool hasDerivation READ hasDerivation NOTIFY layoutChanged)
    Q_PROPERTY(double unfoldProgress READ getUnfoldProgress WRITE setUnfoldProgress NOTIFY optionsChanged)
    Q_PROPERTY(bool recomputesEachTick READ isRecomputingEachTick WRITE setPerTickRecomputation NOTIFY
                   optionsChanged)

public:
    explicit RenderOptionsModel(const Playhead& playhead);

    [[nodiscard]] const Playhead& getPlayhead() const { return m_playhead; }
    [[nodiscard]] auto* getOverlayModel(this auto& self) { return &self.m_overlayModel; }
    [[nodiscard]] bool hasCourt() const { return m_playhead.findPongFrame() != nullptr; }
    [[nodiscard]] bool hasDerivation() const { return m_presentation.getPresentation().hasDerivation(); }

    [[nodiscard]] double getUnfoldProgress() const { return m_unfoldProgress; }
    void setUnfoldProgress(double progress);
    Q_INVOKABLE void toggleUnfoldProgress()
    {
        animateUnfoldProgress(m_unfoldProgress > 0.5 ? 0 : 1, pong::foldDurationCentiseconds);
    }

    [[nodiscard]] bool isRecomputingEachTick() const { return m_recomputesEachTick; }
    void setPerTickRecomputation(bool isEnabled) { setOption(m_recomputesEachTick, isEnabled); }
    void setHighlightedPart(ScenePartId part) { setOption(m_highlightedPart, part); }
    void setHandleHighlight(bool isEnabled) { setOption(m_highlightsHandles, isEnabled); }
    void setDebugState(const std::optional<pong::ScriptDebugState>& state) { setOption(m_debugState, state); }

    /// Returns the options for the window, with the default `size` and `scale`.
    [[nodiscard]] RenderOptions getOptions() const;
    [[nodiscard]] RenderOptions makeSizedOptions(QSizeF size, double scale) const;
    /// Returns `makeSizedOptions(size, scale)` without the prompts, the highlights and the debugger's
    /// markers.
    [[nodiscard]] RenderOptions makeExportOptions(QSizeF size, double scale) const;

signals:
    void layoutChanged();
    void optionsChanged();

private:
    template <class Value>
    void setOption(Value& member, const std::type_identity_t<Value>& value)
    {
        if (std::exchange(member, value) != value)
            emit optionsChanged();
    }

    void syncWithPresentation();
    void animateUnfoldProgress(double targetProgress, int durationCentiseconds);

    const Playhead& m_playhead;
    PresentationModel& m_presentation;
    OverlayListModel m_overlayModel;

    ScenePartId m_highlightedPart;
    bool m_highlightsHandles = false;
    bool m_recomputesEachTick = false;
    std::optional<pong::ScriptDebugState> m_debugState;
    double m_unfoldProgress = 1;
    QVariantAnimation m_unfoldAnimation;

    /// The values at the previous call of `syncWithPresentation()`.
    LessonPosition m_position;
    double m_presentedUnfoldProgress = 1;
    bool m_hadGuidedSolution = false;
};

} // namespace ponglab
