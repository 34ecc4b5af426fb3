#pragma once

#include <initializer_list>
#include <utility>

namespace ponglab {

/// A set of `Enum` values, stored as a bit mask. The underlying value of each enumerator must be in [0, 31].
template <class Enum>
class Flags {
public:
    constexpr Flags() = default;
    constexpr Flags(std::initializer_list<Enum> values)
    {
        for (const Enum value : values)
            addFlags(value);
    }

    bool operator==(const Flags&) const = default;

    constexpr void addFlags(Enum value) { m_bits |= getBitMask(value); }
    constexpr void addFlags(Flags other) { m_bits |= other.m_bits; }

    [[nodiscard]] constexpr bool isEmpty() const { return m_bits == 0; }
    [[nodiscard]] constexpr bool hasFlag(Enum value) const { return (m_bits & getBitMask(value)) != 0; }
    [[nodiscard]] constexpr bool hasAnyFlag(Flags other) const { return (m_bits & other.m_bits) != 0; }

private:
    static constexpr unsigned getBitMask(Enum value) { return 1U << std::to_underlying(value); }

    unsigned m_bits = 0;
};

} // namespace ponglab
