#pragma once

#include "core/base/shared_value.h"
#include "core/base/tick.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdint>
#include <vector>

namespace ponglab {

/// A sequence of `Entry` values sorted by `Entry::tick`, with at most one entry per tick. Copies share the
/// elements of `m_blocks` and duplicate only the entries in `m_tailBlock`, so an undo snapshot of a long
/// recording needs little memory.
template <class T>
class TimeSeries {
public:
    struct Entry {
        Tick tick = 0;
        T value{};

        bool operator==(const Entry&) const = default;
    };

    struct Iterator {
        using value_type = Entry;
        using difference_type = std::ptrdiff_t;

        const TimeSeries* series = nullptr;
        std::size_t index = 0;

        bool operator==(const Iterator&) const = default;
        const Entry& operator*() const { return (*series)[index]; }
        Iterator& operator++() { return *this = {series, index + 1}; }
        Iterator operator++(int) { return {series, index++}; }
    };

    struct Subrange {
        Iterator first;
        Iterator pastLast;

        [[nodiscard]] Iterator begin() const { return first; }
        [[nodiscard]] Iterator end() const { return pastLast; }
        [[nodiscard]] bool empty() const { return first == pastLast; }
    };

    bool operator==(const TimeSeries&) const = default;

    /// Appends `value` at `tick`, or replaces the last entry if that entry is at `tick`. `tick` must not be
    /// less than the tick of the last entry.
    void putValue(Tick tick, T value)
    {
        assert(empty() || getLastEntry().tick <= tick);
        if (!empty() && getLastEntry().tick == tick)
            m_tailBlock.pop_back();
        if (m_tailBlock.size() == blockSize) {
            m_blockLastTicks.push_back(m_tailBlock.back().tick);
            m_blocks.emplace_back(std::move(m_tailBlock));
            m_tailBlock = {};
            m_tailBlock.reserve(blockSize);
        }
        m_tailBlock.push_back({tick, std::move(value)});
    }

    void eraseEntriesFromTick(Tick tick)
    {
        const std::size_t count = countEntriesBeforeTick(tick);
        const std::size_t retainedBlockCount = count == 0 ? 0 : (count - 1) / blockSize;
        if (retainedBlockCount < m_blocks.size()) {
            m_tailBlock = *m_blocks[retainedBlockCount];
            m_blocks.erase(m_blocks.begin() + retainedBlockCount, m_blocks.end());
            m_blockLastTicks.resize(retainedBlockCount);
        }
        m_tailBlock.resize(count - retainedBlockCount * blockSize);
    }

    /// Returns the value stored exactly at `tick`, or null if there is none.
    [[nodiscard]] const T* findValue(Tick tick) const
    {
        const Entry* entry = findLatestEntry(tick);
        return entry && entry->tick == tick ? &entry->value : nullptr;
    }

    /// Returns the last entry at or before `tick`, or null if there is none.
    [[nodiscard]] const Entry* findLatestEntry(Tick tick) const
    {
        const std::size_t count = countEntriesBeforeTick(tick + 1);
        return count == 0 ? nullptr : &(*this)[count - 1];
    }

    /// Returns the entries from `firstTick` to `lastTick`, inclusive.
    [[nodiscard]] Subrange getSubrange(Tick firstTick, Tick lastTick) const
    {
        const std::size_t firstIndex = countEntriesBeforeTick(firstTick);
        return {{this, firstIndex}, {this, std::max(firstIndex, countEntriesBeforeTick(lastTick + 1))}};
    }

    [[nodiscard]] const Entry& operator[](std::size_t index) const
    {
        const std::size_t blockIndex = index / blockSize;
        return (blockIndex < m_blocks.size() ? *m_blocks[blockIndex] : m_tailBlock)[index % blockSize];
    }

    [[nodiscard]] Iterator begin() const { return {this, 0}; }
    [[nodiscard]] Iterator end() const { return {this, size()}; }
    [[nodiscard]] const Entry& getLastEntry() const { return m_tailBlock.back(); }
    [[nodiscard]] std::size_t size() const { return m_blocks.size() * blockSize + m_tailBlock.size(); }
    [[nodiscard]] bool empty() const { return m_tailBlock.empty(); }

private:
    using EntryBlock = std::vector<Entry>;

    /// `blockSize` is the number of entries in a full `EntryBlock`: the largest power of two that fits in 8
    /// KiB, but at least 2.
    static constexpr std::size_t blockSize = std::bit_floor(std::max<std::size_t>(2, 8192 / sizeof(Entry)));

    [[nodiscard]] std::size_t countEntriesBeforeTick(Tick tick) const
    {
        if (empty() || getLastEntry().tick < tick)
            return size();
        const std::size_t blockIndex =
            std::ranges::lower_bound(m_blockLastTicks, tick) - m_blockLastTicks.begin();
        const EntryBlock& entries = blockIndex == m_blocks.size() ? m_tailBlock : *m_blocks[blockIndex];
        // Ticks are distinct integers, which bounds the index from below. The bound is exact if every tick
        // has an entry.
        const std::int64_t minIndex = std::ssize(entries) - 1 - (std::int64_t{entries.back().tick} - tick);
        auto entry = entries.begin() + std::max<std::int64_t>(0, minIndex);
        if (entry->tick < tick)
            entry = std::ranges::lower_bound(entry, entries.end(), tick, {}, &Entry::tick);
        return blockIndex * blockSize + (entry - entries.begin());
    }

    std::vector<SharedValue<EntryBlock>> m_blocks;
    /// The tick of the last entry of each element of `m_blocks`, stored contiguously for a faster search.
    std::vector<Tick> m_blockLastTicks;
    /// Invariant: `m_tailBlock` is empty only if the series is empty.
    EntryBlock m_tailBlock;
};

} // namespace ponglab
