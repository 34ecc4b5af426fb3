#include "app/engine/csv_cells.h"

#include <QString>

#include <csv.h>

namespace ponglab {

void appendTextCell(std::string& row, const std::string& text)
{
    std::string cell = QString::fromStdString(text).simplified().toStdString();
    if (cell.find_first_of("=+-@") == 0)
        cell.insert(cell.begin(), '\'');

    // `cell` is also quoted if it contains a semicolon, which spreadsheets use as the delimiter in locales
    // with a decimal comma.
    if (cell.find_first_of(",;\"") != std::string::npos) {
        std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), ' ');
        csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
        cell = quoted;
    }
    (row += ',') += cell;
}

} // namespace ponglab
