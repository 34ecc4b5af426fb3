#pragma once

#include <QSettings>

/// Makes the application store its preferences and recovery files in `path`.
inline void setHomeDirectory(const QString& path)
{
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path);
    qputenv("XDG_DATA_HOME", path.toLocal8Bit());
}
