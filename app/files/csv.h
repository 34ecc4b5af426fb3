#pragma once

#include <functional>
#include <string>
#include <vector>

namespace ponglab {

struct CsvRow {
    /// `line` is the 1-based number of the line on which the row starts.
    int line = 0;
    std::vector<std::string> cells{};
    /// `startsWithUnquotedHash` is true if the row's source text starts with `#`, and false for a quoted
    /// first cell such as `"#a"`.
    bool startsWithUnquotedHash = false;
};

/// Splits `text` into rows and, at `separator`, into cells. Calls `onRow` for each row that has a non-empty
/// cell. A row that starts with an unquoted `#` ends at the end of its line, even inside quotes. Throws
/// `InputError` for an unterminated quote or a row longer than `maxRowBytes`.
void readCsv(std::string_view text, char separator, const std::function<void(const CsvRow&)>& onRow);

} // namespace ponglab
