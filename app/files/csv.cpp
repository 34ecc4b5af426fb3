#include "app/files/csv.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QScopeGuard>

#include <csv.h>

namespace ponglab {
namespace {

constexpr std::size_t maxRowBytes = 100'000;

struct CsvParseState {
    CsvRow row;
    std::size_t byteCount = 0;
    bool isComplete = false;
};

void addCell(void* cell, std::size_t size, void* state)
{
    static_cast<CsvParseState*>(state)->row.cells.emplace_back(
        trimWhitespace({static_cast<const char*>(cell), size}));
}

void markRowComplete(int /*terminator*/, void* state)
{
    static_cast<CsvParseState*>(state)->isComplete = true;
}

/// Removes the first line from `text` and returns that line without its terminator.
std::string_view takeFirstLine(std::string_view& text)
{
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return line;
}

} // namespace

void readCsv(std::string_view text, char separator, const std::function<void(const CsvRow&)>& onRow)
{
    csv_parser parser{};
    csv_init(&parser, 0);
    const auto parserGuard = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, separator);

    // `csv_parse()` receives one line at a time, so that `CsvRow::line` is known and `onRow` can throw
    // outside libcsv's C callbacks.
    CsvParseState state;
    for (int lineNumber = 1; !text.empty(); ++lineNumber) {
        const std::string_view line = takeFirstLine(text);
        const bool isRowStart = state.row.line == 0;
        if (isRowStart && trimWhitespace(line).empty())
            continue;
        if (isRowStart)
            state.row = {.line = lineNumber, .startsWithUnquotedHash = line.starts_with('#')};
        state.byteCount += line.size() + 1;
        if (state.byteCount > maxRowBytes)
            throw InputError(
                makeMessage("this row is longer than {limit} bytes, or a quote in it is never closed",
                            {{"limit", maxRowBytes}}),
                {.line = state.row.line});
        csv_parse(&parser, line.data(), line.size(), addCell, markRowComplete, &state);
        if (state.row.startsWithUnquotedHash)
            csv_fini(&parser, addCell, markRowComplete, &state);
        else
            csv_parse(&parser, "\n", 1, addCell, markRowComplete, &state);
        if (state.isComplete) {
            if (!std::ranges::all_of(state.row.cells, &std::string::empty))
                onRow(state.row);
            state = {};
        }
    }
    if (state.row.line != 0)
        throw InputError(makeMessage("the quote that opens here is never closed"), {.line = state.row.line});
}

} // namespace ponglab
