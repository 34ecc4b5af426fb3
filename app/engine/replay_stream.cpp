#include "app/engine/replay_stream.h"

namespace ponglab {

int ReplayReader::readElementCount(const char* field, int minElementSize)
{
    const auto count = readRawNumber<qint32>(field);
    const qint64 maxCount = m_stream.device()->size() / minElementSize;
    if (count < 0 || count > maxCount)
        throwRangeError(std::string(field) + ".count", count, {0, double(maxCount)});
    return count;
}

void ReplayReader::throwRangeError(const std::string& field, double value, Interval allowedRange) const
{
    throw InputError(
        makeMessage("invalid replay data at byte {offset}: {field} is {value}, expected {low} to {high}",
                    {{"offset", m_stream.device()->pos() - m_lastReadSize},
                     {"field", field},
                     {"value", value},
                     {"low", allowedRange.min},
                     {"high", allowedRange.max}}));
}

void ReplayReader::throwTruncationError(const char* field) const
{
    throw InputError(makeMessage(
        "invalid replay data at byte {offset}: the file ends inside {field}, which has {size} bytes",
        {{"offset", m_stream.device()->pos()}, {"field", field}, {"size", m_lastReadSize}}));
}

} // namespace ponglab
