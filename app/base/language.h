#pragma once

#include <QStringList>

namespace ponglab {

/// Returns "en", followed by the base name of each .qm file in ":/translations" or in "ponglab/languages"
/// under `QStandardPaths::GenericDataLocation`, without duplicates.
[[nodiscard]] QStringList getLanguageCodes();

/// Returns the native name of the language `code`, such as "Español", or "English" if `code` has no valid .qm
/// file.
[[nodiscard]] QString getLanguageName(const QString& code);

/// Activates the language `code`. An empty `code` selects the first available system language, or English.
/// Throws `InputError` if `code` is unknown or its .qm file is invalid.
void setLanguage(const QString& code = {});

/// Installs the translators of `getActiveLanguageCode()` for QML and Qt's dialogs. Requires a
/// `QCoreApplication` and a prior call to `setLanguage()`.
void installTranslators();

[[nodiscard]] QString getActiveLanguageCode();

} // namespace ponglab
