#pragma once

#include "core/base/error.h"
#include "core/base/interval.h"
#include "core/base/memory_check.h"
#include "core/base/time_series.h"

#include <QDataStream>
#include <QIODevice>

#include <cmath>
#include <optional>

// `ReplayReader` and `ReplayWriter` share their `serialize*()` interface, so that one function template, such
// as `serializeControls()`, can both read and write a record.

namespace ponglab {

inline QDataStream& setLittleEndianByteOrder(QDataStream& stream)
{
    stream.setByteOrder(QDataStream::LittleEndian);
    return stream;
}

/// Writes little-endian replay fields. The unused parameters `field`, `allowedRange`, `minValue` and
/// `maxValue` exist to match the interface of `ReplayReader`.
class ReplayWriter {
public:
    explicit ReplayWriter(QDataStream& stream) : m_stream(setLittleEndianByteOrder(stream)) {}

    template <class Number>
    void writeRawNumber(Number value)
    {
        m_stream << value;
    }

    void serializeDouble(const char* /*field*/, double value, Interval /*allowedRange*/ = {})
    {
        writeRawNumber(value);
    }
    void serializeHash(const char* /*field*/, std::uint64_t value) { writeRawNumber(quint64{value}); }
    void serializeBool(const char* /*field*/, bool value) { writeRawNumber(quint8{value}); }

    template <class Integer>
    void serializeInteger(const char* /*field*/, Integer value, int /*minValue*/, int /*maxValue*/)
    {
        writeRawNumber(static_cast<qint32>(value));
    }

    void serializeString(const char* /*field*/, const std::string& value)
    {
        writeRawNumber(static_cast<qint32>(value.size()));
        m_stream.writeRawData(value.data(), static_cast<int>(value.size()));
    }

    template <class T, class ItemSerializer>
    void serializeList(const char* /*field*/, const std::vector<T>& items, ItemSerializer serializeItem)
    {
        writeRawNumber(static_cast<qint32>(items.size()));
        std::ranges::for_each(items, serializeItem);
    }

    template <class T, class ItemSerializer>
    void serializeOptionalValue(const char* field, const std::optional<T>& value,
                                ItemSerializer serializeItem)
    {
        serializeBool(field, value.has_value());
        if (value)
            serializeItem(*value);
    }

    template <class T, class ItemSerializer>
    void serializeTimeSeries(const char* /*field*/, const TimeSeries<T>& series, ItemSerializer serializeItem)
    {
        writeRawNumber(static_cast<qint32>(series.size()));
        for (const auto& [tick, value] : series) {
            throwIfMemoryIsLow();
            writeRawNumber(tick);
            serializeItem(value);
        }
    }

    static void validateRange(const char* /*field*/, double /*value*/, Interval /*allowedRange*/) {}
    static void skipVersion1Padding(int /*integerCount*/) {}
    [[nodiscard]] static bool isFormatVersion1() { return false; }

private:
    QDataStream& m_stream;
};

/// Reads little-endian replay fields from a `QDataStream`. Throws `InputError`, with the field name and byte
/// offset, for truncated data or an out-of-range value.
class ReplayReader {
public:
    ReplayReader(QDataStream& stream, int formatVersion)
        : m_stream(setLittleEndianByteOrder(stream)), m_formatVersion(formatVersion)
    {
    }

    template <class Number>
    Number readRawNumber(const char* field)
    {
        Number value{};
        m_lastReadSize = sizeof(Number);
        if ((m_stream >> value).status() != QDataStream::Ok)
            throwTruncationError(field);
        return value;
    }

    void serializeDouble(const char* field, double& value, Interval allowedRange = {-1e30, 1e30})
    {
        value = readRawNumber<double>(field);
        validateRange(field, value, allowedRange);
    }

    void serializeHash(const char* field, std::uint64_t& value) { value = readRawNumber<quint64>(field); }
    void serializeBool(const char* field, bool& value) { value = readRawNumber<quint8>(field) != 0; }

    template <class Integer>
    void serializeInteger(const char* field, Integer& value, int minValue, int maxValue)
    {
        const auto storedValue = readRawNumber<qint32>(field);
        validateRange(field, storedValue, {double(minValue), double(maxValue)});
        value = static_cast<Integer>(storedValue);
    }

    void serializeString(const char* field, std::string& value)
    {
        value.resize(readElementCount(field, 1));
        m_lastReadSize = std::ssize(value);
        if (m_stream.readRawData(value.data(), static_cast<int>(value.size())) != std::ssize(value))
            throwTruncationError(field);
    }

    template <class T, class ItemSerializer>
    void serializeList(const char* field, std::vector<T>& items, ItemSerializer serializeItem)
    {
        for (int remainingCount = readElementCount(field, 1); remainingCount > 0; --remainingCount)
            serializeItem(items.emplace_back());
    }

    template <class T, class ItemSerializer>
    void serializeOptionalValue(const char* field, std::optional<T>& value, ItemSerializer serializeItem)
    {
        if (readRawNumber<quint8>(field) != 0)
            serializeItem(value.emplace());
    }

    template <class T, class ItemSerializer>
    void serializeTimeSeries(const char* field, TimeSeries<T>& series, ItemSerializer serializeItem)
    {
        const int entryCount = readElementCount(field, sizeof(Tick));
        const std::string tickField = std::string(field) + ".tick";
        for (Tick index = 0, tick = -1; index < entryCount; ++index) {
            serializeInteger(tickField.c_str(), tick, tick + 1, maxTick + 1);
            throwIfMemoryIsLow();
            T value{};
            serializeItem(value);
            series.putValue(tick, std::move(value));
        }
    }

    /// Throws `InputError` if `value` is outside `allowedRange`. The message contains `field` and the byte
    /// offset of the most recently read value.
    void validateRange(const char* field, double value, Interval allowedRange) const
    {
        if (!allowedRange.containsValue(value))
            throwRangeError(field, value, allowedRange);
    }

    [[nodiscard]] int getFormatVersion() const { return m_formatVersion; }
    [[nodiscard]] bool isFormatVersion1() const { return m_formatVersion == 1; }

    /// Skips `integerCount` 32-bit integers if `isFormatVersion1()`, because that version reserved fields for
    /// the decisions of every game. Throws `InputError` if the data is truncated.
    void skipVersion1Padding(int integerCount)
    {
        for (int remainingCount = isFormatVersion1() ? integerCount : 0; remainingCount > 0; --remainingCount)
            readRawNumber<qint32>("unused");
    }

private:
    int readElementCount(const char* field, int minElementSize);
    [[noreturn]] void throwRangeError(const std::string& field, double value, Interval allowedRange) const;
    [[noreturn]] void throwTruncationError(const char* field) const;

    QDataStream& m_stream;
    int m_formatVersion;
    qint64 m_lastReadSize = 0;
};

inline void serializeControls(auto& archive, auto& controls)
{
    for (auto& direction : controls.direction)
        archive.serializeInteger("controls.direction", direction, -1, 1);
    archive.serializeOptionalValue("controls.pointer", controls.pointerY,
                                   [&](auto& y) { archive.serializeDouble("controls.pointer", y); });
    archive.serializeBool("controls.action", controls.isActionPressed);
    archive.serializeBool("controls.restart", controls.isRestartPressed);
}

} // namespace ponglab
