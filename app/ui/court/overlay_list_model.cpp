#include "app/ui/court/overlay_list_model.h"

#include "app/render/scene_builder.h"

namespace ponglab {

void OverlayListModel::setEnabledOverlays(const NameSet& overlays)
{
    if (std::exchange(m_enabledOverlays, overlays) == overlays)
        return;
    if (!m_availableOverlays.empty())
        emit dataChanged(index(0), index(rowCount({}) - 1), {IsOnRole});
    emit overlaysChanged();
}

void OverlayListModel::updateAvailableOverlays(const AnySettings& settings)
{
    std::vector<Overlay> availableOverlays = getAvailableOverlays(settings);
    if (std::ranges::equal(availableOverlays, m_availableOverlays, {}, &Overlay::name, &Overlay::name))
        return;
    beginResetModel();
    m_availableOverlays = std::move(availableOverlays);
    endResetModel();
}

void OverlayListModel::toggleOverlay(const QString& name)
{
    if (!std::ranges::contains(m_availableOverlays, name.toStdString(), &Overlay::name))
        return;
    NameSet overlays = m_enabledOverlays;
    if (overlays.erase(name.toStdString()) == 0)
        overlays.insert(name.toStdString());
    setEnabledOverlays(overlays);
    emit overlayToggled(name.toStdString(), overlays.contains(name.toStdString()));
}

int OverlayListModel::rowCount(const QModelIndex& /*parent*/) const
{
    return static_cast<int>(m_availableOverlays.size());
}

QVariant OverlayListModel::data(const QModelIndex& index, int role) const
{
    const Overlay& overlay = m_availableOverlays.at(index.row());
    if (role == IsOnRole)
        return m_enabledOverlays.contains(overlay.name);
    return role == NameRole ? convertToQString(overlay.name)
                            : translateMarkedToQString(role == LabelRole ? overlay.label : overlay.helpText);
}

QHash<int, QByteArray> OverlayListModel::roleNames() const
{
    return {{NameRole, "name"}, {LabelRole, "label"}, {HelpRole, "help"}, {IsOnRole, "isOn"}};
}

} // namespace ponglab
