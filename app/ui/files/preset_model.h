#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace ponglab {

/// Lists `Preferences::readUserLessons()`, any other documents that a browser stores, and
/// `getBuiltInPresets()`.
class PresetModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT

public:
    /// Rebuilds `m_rows`, omitting user lessons whose files no longer exist.
    Q_INVOKABLE void loadPresets();

    /// Returns the index of the row for `source` (a built-in preset ID or a file path), or -1 if no row
    /// matches.
    Q_INVOKABLE int findRowIndex(const QString& source) const;

    /// Returns the path in the row `rowIndex`, or an empty string if that row is a built-in preset.
    Q_INVOKABLE QString getUserFilePath(int rowIndex) const
    {
        return m_rows.at(rowIndex).back().toBool() ? m_rows.at(rowIndex).front().toString() : QString();
    }

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override
    {
        return static_cast<int>(m_rows.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

private:
    /// A `PresetRow` holds the source, title, summary, heading and `isUserFile`, indexed by `role -
    /// Qt::UserRole`.
    using PresetRow = std::array<QVariant, 5>;

    std::vector<PresetRow> m_rows;
};

} // namespace ponglab
