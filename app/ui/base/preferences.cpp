#include "app/ui/base/preferences.h"

#include "app/base/text_formatting.h"
#include "app/platform/storage.h"
#include "app/ui/base/property_assignment.h"

#include <QCollator>
#include <QDir>
#include <QSaveFile>
#include <QSettings>

namespace ponglab {
namespace {

QSettings openSettings()
{
    return {QSettings::IniFormat, QSettings::UserScope, "ponglab", "ponglab"};
}

// The `QSettings` key strings below and in `forEachStoredValue()` must not change, since existing preferences
// files contain them.
constexpr auto recentFilesKey = "recentFiles";
constexpr auto passedChallengesKey = "passedChallenges";
constexpr auto userLessonsKey = "myLessons";
constexpr auto lastDirectoryKey = "lastFolder";

void forEachStoredValue(Preferences& preferences, const auto& visitor)
{
    visitor("dark", preferences.isDarkTheme);
    visitor("muted", preferences.isMuted);
    visitor("showWorking", preferences.showsDerivation);
    visitor("showNotes", preferences.showsNotes);
    visitor("showEditor", preferences.showsSettings);
    visitor("showCharts", preferences.showsCharts);
    visitor("maximized", preferences.isMaximized);
    visitor("windowSize", preferences.windowSize);
    visitor("lessonWidth", preferences.lessonWidth);
    visitor("codeWidth", preferences.codeWidth);
    visitor("editorWidth", preferences.settingsWidth);
    visitor("chartsHeight", preferences.chartsHeight);
    visitor("textNotches", preferences.textScaleLevel);
    visitor("volunteerSkill", preferences.volunteerSkill);
    visitor("language", preferences.language);
    visitor(recentFilesKey, preferences.recentFiles);
    visitor(passedChallengesKey, preferences.passedChallenges);
}

/// Returns false if `value` is missing or is invalid for `type`: a `bool` must be "true" or "false", and a
/// `double` or each dimension of a `QSize` must be in [1, 20,000] pixels. The preferences file may be corrupt
/// or manually edited.
bool isValidStoredValue(const QVariant& value, QMetaType type)
{
    const auto isValidLength = [](double pixels) { return 1 <= pixels && pixels <= 20'000; };
    if (type == QMetaType::fromType<double>())
        return isValidLength(value.toDouble());
    if (type == QMetaType::fromType<QSize>())
        return isValidLength(value.toSize().width()) && isValidLength(value.toSize().height());
    if (type == QMetaType::fromType<bool>())
        return value.toString() == "true" || value.toString() == "false";
    return value.isValid();
}

/// Returns a message that explains why `path` cannot be written. `QSettings` provides no error text, so this
/// function attempts a write with a `QSaveFile` that it never commits.
QString diagnoseWriteFailure(const QString& path)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(QByteArray(QFileInfo(path).size() + 1, ' ')) > 0 &&
        file.flush())
        return translateToQString("the file is corrupt, or another program has locked it");
    return file.errorString();
}

/// Each element of `entries` is a title, a line feed and a path.
void removeLessonEntry(QStringList& entries, const QString& path)
{
    entries.removeIf([&](const QString& entry) { return entry.section('\n', 1) == path; });
}

} // namespace

PreferenceStore& PreferenceStore::getInstance()
{
    static PreferenceStore instance;
    return instance;
}

QVariant PreferenceStore::readValue(const QString& key)
{
    return openSettings().value(key);
}

void PreferenceStore::writeValue(const QString& key, const QVariant& value)
{
    modifySettings([key, value](QSettings& settings) { settings.setValue(key, value); });
}

QStringList PreferenceStore::updateList(const QString& key,
                                        const std::function<void(QStringList&)>& modifyList)
{
    modifySettings([key, modifyList](QSettings& settings) {
        QStringList list = settings.value(key).toStringList();
        modifyList(list);
        settings.setValue(key, list);
    });
    return readValue(key).toStringList();
}

void PreferenceStore::modifySettings(const std::function<void(QSettings&)>& modifyValues)
{
    const auto writeSettings = [this, modifyValues] {
        QSettings settings = openSettings();
        modifyValues(settings);
        settings.sync();
        if (settings.status() == QSettings::AccessError)
            emit writeFailed(
                translateToQString("Preferences and passed challenges cannot be stored in {file}: {reason}",
                                   {{"file", QDir::toNativeSeparators(settings.fileName())},
                                    {"reason", diagnoseWriteFailure(settings.fileName())}}));
    };
    platform::modifyStoredFiles(writeSettings, [this](const platform::StorageError& error) {
        emit writeFailed(translateToQString("Preferences and passed challenges cannot be stored: {reason}",
                                            {{"reason", describeException(error)}}));
    });
}

Preferences::Preferences()
{
    const QSettings settings = openSettings();
    forEachStoredValue(*this, [&]<class Value>(const char* key, Value& member) {
        constexpr QMetaType type = QMetaType::fromType<Value>();
        if (QVariant value = settings.value(key); isValidStoredValue(value, type) && value.convert(type))
            member = value.value<Value>();
        m_lastStoredValues[key] = member;
    });
    connect(this, &Preferences::preferencesChanged, this, &Preferences::storeChangedValues);
}

void Preferences::storeChangedValues()
{
    forEachStoredValue(*this, [this](const char* key, const QVariant& value) {
        if (std::exchange(m_lastStoredValues[key], value) != value)
            PreferenceStore::getInstance().writeValue(key, value);
    });
}

void Preferences::setLanguage(const QString& languageCode)
{
    if (assignIfChanged(language, languageCode))
        emit preferencesChanged();
}

void Preferences::setVolunteerSkill(int skillIndex)
{
    if (assignIfChanged(volunteerSkill, skillIndex))
        emit preferencesChanged();
}

void Preferences::updateStoredList(const char* key, QStringList& member,
                                   const std::function<void(QStringList&)>& modifyList)
{
    member = PreferenceStore::getInstance().updateList(key, modifyList);
    m_lastStoredValues[key] = member;
    emit preferencesChanged();
}

void Preferences::addRecentFile(const QString& path)
{
    updateStoredList(recentFilesKey, recentFiles, [path](QStringList& paths) {
        constexpr int maxRecentFileCount = 6;
        paths.removeAll(path);
        paths = (QStringList{path} + paths).mid(0, maxRecentFileCount);
    });
}

void Preferences::addPassedChallenge(const QString& id)
{
    updateStoredList(passedChallengesKey, passedChallenges,
                     [knownIds = passedChallenges, id](QStringList& ids) {
                         ids = knownIds + ids + QStringList{id};
                         ids.removeDuplicates();
                     });
}

void Preferences::removeFileEntries(const QString& path)
{
    PreferenceStore::getInstance().updateList(
        userLessonsKey, [path](QStringList& entries) { removeLessonEntry(entries, path); });
    updateStoredList(recentFilesKey, recentFiles, [path](QStringList& paths) { paths.removeAll(path); });
}

QList<std::pair<QString, QString>> Preferences::readUserLessons()
{
    QList<std::pair<QString, QString>> lessons;
    for (const QString& entry : PreferenceStore::readValue(userLessonsKey).toStringList())
        lessons.emplaceBack(entry.section('\n', 1), entry.section('\n', 0, 0));
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::stable_sort(lessons, collator, &std::pair<QString, QString>::second);
    return lessons;
}

void Preferences::addUserLesson(const QString& path, const QString& title)
{
    PreferenceStore::getInstance().updateList(userLessonsKey, [path, title](QStringList& entries) {
        constexpr int maxLessonCount = 100;
        removeLessonEntry(entries, path);
        entries = (QStringList{title.simplified() + '\n' + path} + entries).mid(0, maxLessonCount);
    });
}

QString readLastDirectory()
{
    return PreferenceStore::readValue(lastDirectoryKey).toString();
}

void storeLastDirectory(const QString& filePath)
{
    PreferenceStore::getInstance().writeValue(lastDirectoryKey, QFileInfo(filePath).absolutePath());
}

} // namespace ponglab
