#pragma once

#include <memory>

namespace ponglab {

/// An immutable `T` whose copies share one allocation. Concurrent reads are thread-safe.
template <class T>
class SharedValue {
public:
    /// Constructs a value equal to `T{}` without a heap allocation for `m_value`.
    SharedValue() = default;
    SharedValue(T value) : m_value(std::make_shared<const T>(std::move(value))) {}

    bool operator==(const SharedValue& other) const { return m_value == other.m_value || **this == *other; }

    const T& operator*() const { return m_value ? *m_value : getDefaultValue(); }
    const T* operator->() const { return &**this; }

private:
    static const T& getDefaultValue()
    {
        static const T defaultValue{};
        return defaultValue;
    }

    std::shared_ptr<const T> m_value;
};

} // namespace ponglab
