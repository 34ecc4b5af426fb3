#include "app/ui/document/playhead.h"

#include "app/ui/base/property_assignment.h"

namespace ponglab {

bool Playhead::moveToTime(double time)
{
    m_time = time;
    m_frame = getTimeline().computeFrame(time);
    m_comparisonFrame.reset();
    if (m_variant && !m_document.getNotifier().runAndReportErrors([&] {
            m_variant->simulateToTime(getTimeline(), time);
            m_comparisonFrame =
                std::make_shared<const ComparisonFrame>(m_variant->computeFrame(getTimeline(), time));
        }))
        m_variant.reset();
    const bool hasNewSettings = assignIfChanged(m_settings, m_frame.getSettings());
    m_hasUnpublishedSettings = m_hasUnpublishedSettings || hasNewSettings;
    return hasNewSettings;
}

bool Playhead::syncWithDocument()
{
    m_hasUnpublishedRecording = true;
    m_variant = std::optional<Variant>(getRecording().comparison);
    const Tick resumeTick = std::min(getRecording().resumeTick, getTimeline().getEndTick());
    return moveToTime(resumeTick == getTick() && getTimeline().computeFrame(m_time) == m_frame ? m_time
                                                                                               : resumeTick);
}

void Playhead::publishChanges()
{
    if (std::exchange(m_hasUnpublishedSettings, false))
        emit settingsChanged();
    emit frameChanged();
    if (std::exchange(m_hasUnpublishedRecording, false))
        emit recordingChanged();
}

} // namespace ponglab
