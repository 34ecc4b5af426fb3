#pragma once

#include "core/base/text.h"

namespace ponglab {

/// Appends a comma and a cell to the CSV `row` for each element of `numbers`.
inline void appendNumberCells(std::string& row, std::initializer_list<double> numbers)
{
    for (const double number : numbers)
        (row += ',') += serializeNumber(number);
}

/// Appends a comma and `text`, with its whitespace collapsed, to the CSV `row`. Quotes `text` if it contains
/// a comma, a semicolon or a double quote. Prepends an apostrophe if `text` starts with =, +, - or @, so that
/// a spreadsheet does not evaluate it as a formula.
void appendTextCell(std::string& row, const std::string& text);

} // namespace ponglab
