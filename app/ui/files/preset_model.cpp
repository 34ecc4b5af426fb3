#include "app/ui/files/preset_model.h"

#include "app/base/text_formatting.h"
#include "app/files/document_io.h"
#include "app/files/file_format.h"
#include "app/platform/storage.h"
#include "app/ui/base/preferences.h"

#include <QDir>

namespace ponglab {

void PresetModel::loadPresets()
{
    beginResetModel();
    m_rows.clear();
    QStringList otherPaths = platform::listStoredDocuments();
    for (const auto& [path, title] : Preferences::readUserLessons()) {
        otherPaths.removeAll(path);
        if (QFileInfo::exists(path))
            m_rows.push_back({path, title,
                              platform::removeInternalDirectories(QDir::toNativeSeparators(path)),
                              translateToQString("My lessons"), true});
    }
    for (const QString& path : std::as_const(otherPaths))
        m_rows.push_back(
            {path, getFileBaseName(path), QFileInfo(path).fileName(), translateToQString("My files"), true});
    for (const auto& [presetId, preset] : getBuiltInPresets()) {
        const bool isCoursePreset = preset.postTitle == getBuiltInPresets().front().preset.postTitle;
        m_rows.push_back({presetId, convertToQString(preset.title), convertToQString(preset.summary),
                          presetId == challengesPresetId ? translateToQString("For students who program")
                          : isCoursePreset
                              ? translateToQString("A course of 45 minutes")
                              : translateToQString("From “{post}”", {{"post", preset.postTitle}}),
                          false});
    }
    endResetModel();
}

int PresetModel::findRowIndex(const QString& source) const
{
    const auto match =
        std::ranges::find(m_rows, source, [](const PresetRow& row) { return row.front().toString(); });
    return match == m_rows.end() ? -1 : static_cast<int>(match - m_rows.begin());
}

QVariant PresetModel::data(const QModelIndex& index, int role) const
{
    return m_rows.at(index.row()).at(role - Qt::UserRole);
}

QHash<int, QByteArray> PresetModel::roleNames() const
{
    return {{Qt::UserRole, "source"},
            {Qt::UserRole + 1, "title"},
            {Qt::UserRole + 2, "summary"},
            {Qt::UserRole + 3, "heading"},
            {Qt::UserRole + 4, "isUserFile"}};
}

} // namespace ponglab
