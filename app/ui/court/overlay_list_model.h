#pragma once

#include "app/games/game_renderers.h"
#include "app/pong/court_render_options.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace ponglab {

/// Provides one row per element of `m_availableOverlays`. `m_enabledOverlays` may also contain overlays that
/// have no row.
class OverlayListModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    Q_PROPERTY(bool isUnfolded READ isUnfolded NOTIFY overlaysChanged)

public:
    [[nodiscard]] const NameSet& getEnabledOverlays() const { return m_enabledOverlays; }
    void setEnabledOverlays(const NameSet& overlays);
    void updateAvailableOverlays(const AnySettings& settings);

    [[nodiscard]] bool isUnfolded() const { return m_enabledOverlays.contains(pong::overlay::unfolded.name); }
    Q_INVOKABLE void toggleOverlay(const QString& name);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

signals:
    void overlaysChanged();
    /// Emitted by `toggleOverlay()`, but not by `setEnabledOverlays()`.
    void overlayToggled(const std::string& name, bool isOn);

private:
    enum OverlayDataRole { NameRole = Qt::UserRole, LabelRole, HelpRole, IsOnRole };

    NameSet m_enabledOverlays;
    std::vector<Overlay> m_availableOverlays;
};

} // namespace ponglab
