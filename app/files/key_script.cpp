#include "app/files/key_script.h"

#include "app/base/text_formatting.h"
#include "app/files/csv.h"
#include "app/files/encoding.h"
#include "app/files/file_io.h"
#include "app/games/input_mappings.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <ranges>

// `KeyScriptParser` rejects an unrecognized row or column that appears to contain player input, so that the
// input is not silently lost.

namespace ponglab {
namespace {

constexpr qint64 maxKeyScriptBytes = 100 * bytesPerMegabyte;
constexpr std::size_t maxColumnCount = 100;

/// The elements of `InputMapping::keyScriptColumns`. Index 0 is the name of the tick column.
using ColumnNames = std::array<std::string_view, 5>;

bool matchesPattern(std::string_view text, const QRegularExpression& pattern)
{
    return pattern.match(convertToQString(text)).hasMatch();
}

bool isNumber(std::string_view cell)
{
    static const QRegularExpression numberPattern(R"(^[-+−]?\d+([.,]\d*)?$)");
    return matchesPattern(cell, numberPattern);
}

/// Returns the comma, semicolon or tab next to the "tick" header in `csv`, or a comma if there is none.
char detectSeparator(std::string_view csv)
{
    static const QRegularExpression headerPattern(
        R"((*ANYCRLF)(?im)^(?!#)(?|[ "]*tick[ "]*([,;\t])|.*?([,;\t])[ "]*tick[ "]*(?:\1|$)))");
    const QString separator = headerPattern.match(convertToQString(csv)).captured(1);
    return separator.isEmpty() ? ',' : separator.front().toLatin1();
}

/// Returns true if the first cell of `row` starts with `#`, unless `row` has several cells and the first
/// appears to be a spreadsheet error value, such as `#REF!`.
bool isCommentRow(const CsvRow& row)
{
    static const QRegularExpression spreadsheetErrorPattern(R"(^#[^\s\p{Ll}]+[!?]$)");
    static const QRegularExpression possibleErrorPattern(R"(^#[^\s\d\p{Ll}]+$)");
    const std::string& firstCell = row.cells.front();
    if (!firstCell.starts_with('#'))
        return false;
    return row.cells.size() == 1 ||
           !(matchesPattern(firstCell, spreadsheetErrorPattern) ||
             (matchesPattern(firstCell, possibleErrorPattern) && std::ranges::any_of(row.cells, isNumber)));
}

/// Returns "1" if `cell` is "TRUE", and "0" if it is "FALSE" or empty. Otherwise returns `cell`, with its
/// first comma replaced by a period if at most two bytes follow, because the comma in "1,000" may be a
/// thousands separator.
std::string normalizeNumericCell(std::string cell)
{
    if (const std::size_t commaIndex = cell.find(',');
        commaIndex != std::string::npos && cell.size() - commaIndex <= 3)
        cell[commaIndex] = '.';
    const std::string keyword = cell.size() < 4 ? "" : convertToId(cell);
    return cell.empty() || keyword == "false" ? "0" : keyword == "true" ? "1" : cell;
}

class KeyScriptParser {
public:
    KeyScriptParser(const ColumnNames& columnNames, char separator)
        : m_columnNames(columnNames), m_separator(separator)
    {
    }

    void parseRow(const CsvRow& row)
    {
        if (shouldSkipRow(row))
            return;
        if (hasHeader())
            parseInputRow(row.cells);
        else if (std::ranges::contains(row.cells, "tick", convertToId))
            parseHeaderRow(row.cells);
        else if (isNumber(row.cells.front()) && std::ranges::count_if(row.cells, isNumber) > 1)
            throwHeaderError();
    }

    [[nodiscard]] bool hasHeader() const { return !m_headers.empty(); }
    [[nodiscard]] const TimeSeries<Controls>& getControls() const { return m_controls; }

    [[noreturn]] void throwHeaderError() const
    {
        throw InputError(makeMessage(
            "the header row must contain \"tick\" and at least one more of these columns: {columns}",
            {{"columns", joinNames(m_columnNames)}}));
    }

private:
    struct ColumnHeader {
        std::string text;
        /// `columnIndex` is an index into `m_columnNames`, or `std::nullopt` for an unrecognized column.
        std::optional<std::size_t> columnIndex;
        /// `resemblesInputColumn` is true if `columnIndex` is empty and `isMisnamedColumn(text)` is true.
        bool resemblesInputColumn = false;
    };

    [[nodiscard]] bool shouldSkipRow(const CsvRow& row) const
    {
        if (!hasHeader())
            return isCommentRow(row) || row.cells.front().starts_with("sep=");
        if (m_headers.front().columnIndex)
            return isCommentRow(row);

        // The first column has no `columnIndex` here, so it contains annotations, and a leading `#` does not
        // always mark a comment row.
        const auto containsInput = [](const auto& pair) {
            return std::get<0>(pair).columnIndex && isNumber(std::get<1>(pair));
        };
        if (row.startsWithUnquotedHash &&
            std::ranges::any_of(std::views::zip(m_headers, row.cells), containsInput))
            throw InputError(makeMessage("found {text}, which may be a remark or may mark the row as a "
                                         "comment; put a remark in quotation marks, or delete the row",
                                         {{"text", quoteText(row.cells.front())}}));
        return row.startsWithUnquotedHash ||
               (row.cells.front().starts_with('#') &&
                std::ranges::all_of(std::span(row.cells).subspan(1), &std::string::empty));
    }

    [[nodiscard]] bool isColumnMissing(std::string_view name) const
    {
        return std::ranges::none_of(
            m_headers, [&](const ColumnHeader& header) { return convertToId(header.text) == name; });
    }

    /// Returns true if `headerText` is a misspelled or longer form of an element of `m_columnNames` that the
    /// header row lacks, or is in the `keyScriptColumns` of any game.
    [[nodiscard]] bool isMisnamedColumn(const std::string& headerText) const
    {
        const std::string id = convertToId(headerText);
        const auto resemblesMissingColumn = [&](std::string_view name) {
            const bool isSimilar = computeEditDistance(id.substr(0, 20), name) <= (name.size() - 1) / 2;
            return isColumnMissing(name) &&
                   (isSimilar || std::ranges::contains(splitAndTrimText(id, '-'), name));
        };
        bool isOtherGameColumn = false;
        forEachGame([&](auto game) {
            isOtherGameColumn =
                isOtherGameColumn || findNameIndex(id, getInputMapping(game).keyScriptColumns);
        });
        return isOtherGameColumn || std::ranges::any_of(m_columnNames, resemblesMissingColumn);
    }

    [[nodiscard]] bool isPossiblePlayerInput(const ColumnHeader& header, const std::string& cell) const
    {
        static constexpr std::array<std::string_view, 9> annotationColumnNames = {
            "remark", "remarks", "note", "notes", "comment", "comments", "text", "time", "seconds"};
        static const QRegularExpression inputPattern(R"(^[-+−]?1(\.0*)?$)");
        // `malformedInputPattern` matches a number with a nonzero integer part, a symbol such as an arrow, a
        // key name, or a word such as "yes".
        static const QRegularExpression malformedInputPattern(
            R"((?i)^([-+−]?[1-9]\d*(\.\d*)?|\p{S}+|up|down|left|right|space|yes|on|arriba|abajo|s[ií]|[wsxy])$)");
        if (cell.empty() || cell.size() > 6 ||
            !matchesPattern(normalizeNumericCell(cell),
                            header.resemblesInputColumn ? malformedInputPattern : inputPattern) ||
            findNameIndex(header.text, annotationColumnNames))
            return false;
        return header.resemblesInputColumn ||
               std::ranges::any_of(m_columnNames,
                                   [this](std::string_view name) { return isColumnMissing(name); });
    }

    [[noreturn]] void throwColumnError(const ColumnHeader& header) const
    {
        throw InputError(
            makeMessage("found the column {name}, but the header row can contain only these, once each: "
                        "{columns}. Name any other column \"remarks\"",
                        {{"name", quoteText(header.text)}, {"columns", joinNames(m_columnNames)}}));
    }

    void parseHeaderRow(const std::vector<std::string>& cells)
    {
        for (const std::string& cell : cells) {
            const ColumnHeader header{cell, findNameIndex(cell, m_columnNames)};
            if (header.columnIndex && !isColumnMissing(m_columnNames[*header.columnIndex]))
                throwColumnError(header);
            m_headers.push_back(header);
        }
        while (m_headers.back().text.empty())
            m_headers.pop_back();
        if (m_headers.size() > maxColumnCount)
            throw InputError(makeMessage("found {count} columns, but the limit is {limit}",
                                         {{"count", m_headers.size()}, {"limit", maxColumnCount}}));
        for (ColumnHeader& header : m_headers)
            header.resemblesInputColumn = !header.columnIndex && isMisnamedColumn(header.text);
        if (std::ranges::count_if(
                m_headers, [](const ColumnHeader& header) { return header.columnIndex.has_value(); }) >= 2)
            return;
        if (const auto misnamedHeader = std::ranges::find_if(m_headers, &ColumnHeader::resemblesInputColumn);
            misnamedHeader != m_headers.end())
            throwColumnError(*misnamedHeader);
        throwHeaderError();
    }

    void validateAnnotationCell(const ColumnHeader& header, const std::string& cell) const
    {
        static const QRegularExpression embeddedRowPattern(R"(\n\d+[,;\t][-+−]?\d*[,;\t])");
        if (cell.contains('\n') && matchesPattern(cell, embeddedRowPattern))
            throw InputError(
                makeMessage("a quote here is not closed, so the rows after it would count as one remark"));
        if (isPossiblePlayerInput(header, cell))
            throwColumnError(header);
    }

    [[nodiscard]] int parseCell(std::size_t columnIndex, const std::string& cell) const
    {
        if (columnIndex > 0)
            return parseInteger(normalizeNumericCell(cell), {columnIndex <= 2 ? -1.0 : 0.0, 1});
        if (m_separator == ';' && cell.size() > 4 && cell[cell.size() - 4] == '.')
            throw InputError(makeMessage(
                "found {text}, whose point may be a thousands separator; write the tick without a separator",
                {{"text", quoteText(cell)}}));
        return parseInteger(cell.empty() ? cell : normalizeNumericCell(cell),
                            {double(m_minNextTick), maxTick});
    }

    void parseInputRow(const std::vector<std::string>& cells)
    {
        const auto extraCells = std::span(cells).subspan(std::min(cells.size(), m_headers.size()));
        if (m_headers.back().columnIndex && !std::ranges::all_of(extraCells, &std::string::empty))
            throw InputError(
                makeMessage("this row has more cells than the header row: found {count}, expected {expected}",
                            {{"count", cells.size()}, {"expected", m_headers.size()}}));

        std::array<int, std::tuple_size_v<ColumnNames>> values{};
        for (std::size_t index = 0; const ColumnHeader& header : m_headers) {
            const std::string cell = index < cells.size() ? cells[index++] : "";
            if (const auto columnIndex = header.columnIndex)
                values[*columnIndex] =
                    runWithErrorContext(header.text, [&] { return parseCell(*columnIndex, cell); });
            else
                validateAnnotationCell(header, cell);
        }
        recordControls(values[0], {.direction = {values[1], values[2]},
                                   .isActionPressed = values[3] == 1,
                                   .isRestartPressed = values[4] == 1});
    }

    void recordControls(Tick tick, const Controls& controls)
    {
        // The first simulated tick is 1, so `controls` for tick 0 are stored at tick 1. Their action and
        // restart flags are merged with any `controls` for tick 1.
        if (tick == 1 && !m_controls.empty()) {
            const Controls previousControls = m_controls.getLastEntry().value;
            m_controls.putValue(
                1, {.direction = controls.direction,
                    .isActionPressed = controls.isActionPressed || previousControls.isActionPressed,
                    .isRestartPressed = controls.isRestartPressed || previousControls.isRestartPressed});
            m_controls.putValue(2, controls);
        } else {
            m_controls.putValue(std::max(1, tick), controls);
        }
        m_minNextTick = tick + 1;
    }

    ColumnNames m_columnNames;
    char m_separator;
    std::vector<ColumnHeader> m_headers;
    TimeSeries<Controls> m_controls;
    Tick m_minNextTick = 0;
};

} // namespace

ParseResult<TimeSeries<Controls>> parseKeyScript(std::string_view csv, const AnySettings& settings)
{
    return catchInputError([&] {
        const char separator = detectSeparator(csv);
        KeyScriptParser parser(
            visitInputMapping(settings,
                              [](const auto& mapping, const auto&) { return mapping.keyScriptColumns; }),
            separator);
        readCsv(csv, separator, [&](const CsvRow& row) {
            runWithErrorContext(ErrorLocation{.line = row.line}, [&] { parser.parseRow(row); });
        });
        if (!parser.hasHeader())
            parser.throwHeaderError();
        return parser.getControls();
    });
}

TimeSeries<Controls> loadKeyScript(const QString& path, const AnySettings& settings)
{
    const std::string csv = decodeText(readFile(path, maxKeyScriptBytes)).text;
    return runWithErrorContext(makeFileLocation(path.toStdString()),
                               [&] { return getValueOrThrow(parseKeyScript(csv, settings)); });
}

} // namespace ponglab
