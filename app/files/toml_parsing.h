#pragma once

#include "app/files/toml_library.h"
#include "core/base/error.h"

namespace ponglab {

/// Parses `text` as TOML. Returns an `InputError` with the line number if `text` has a syntax error, or a
/// line for which `exceedsKeyDepthLimit()` is true.
[[nodiscard]] ParseResult<toml::table> parseToml(std::string_view text);

/// Maps a `toml::source_position` to a byte offset in `text`, which must outlive this object.
class TomlSourceMap {
public:
    explicit TomlSourceMap(std::string_view text);

    [[nodiscard]] std::size_t getByteOffset(toml::source_position position) const;

    [[nodiscard]] std::string_view getSourceText(const toml::node& node) const;

private:
    std::string_view m_text;
    std::vector<std::size_t> m_lineOffsets{0};

    /// `m_lastPosition` and `m_lastOffset` cache the last `getByteOffset()` lookup, so that a sequential pass
    /// over a long line takes linear time.
    mutable toml::source_position m_lastPosition{};
    mutable std::size_t m_lastOffset = 0;
};

} // namespace ponglab
