#pragma once

#include <QObject>
#include <QSize>
#include <QVariantMap>
#include <QtQml/qqmlregistration.h>

class QSettings;

namespace ponglab {

class PreferenceStore : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] static PreferenceStore& getInstance();

    [[nodiscard]] static QVariant readValue(const QString& key);
    void writeValue(const QString& key, const QVariant& value);
    /// Applies `modifyList` to the stored list, so that another running instance's additions are retained.
    /// `modifyList` must be idempotent and thread-safe. Returns the new list.
    QStringList updateList(const QString& key, const std::function<void(QStringList&)>& modifyList);

signals:
    /// Emitted when a value cannot be stored. `message` contains the location and the reason.
    void writeFailed(const QString& message);

private:
    void modifySettings(const std::function<void(QSettings&)>& modifyValues);
};

/// User preferences that persist in `QSettings`. `storeChangedValues()` writes only the changed properties,
/// so that it does not revert another running instance's changes to the other properties.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    Q_PROPERTY(bool isDarkTheme MEMBER isDarkTheme NOTIFY preferencesChanged)
    Q_PROPERTY(bool isMuted MEMBER isMuted NOTIFY preferencesChanged)
    Q_PROPERTY(bool showsDerivation MEMBER showsDerivation NOTIFY preferencesChanged)
    Q_PROPERTY(bool showsNotes MEMBER showsNotes NOTIFY preferencesChanged)
    Q_PROPERTY(bool showsSettings MEMBER showsSettings NOTIFY preferencesChanged)
    Q_PROPERTY(bool showsCharts MEMBER showsCharts NOTIFY preferencesChanged)
    Q_PROPERTY(bool isMaximized MEMBER isMaximized NOTIFY preferencesChanged)
    Q_PROPERTY(QSize windowSize MEMBER windowSize NOTIFY preferencesChanged)
    Q_PROPERTY(double lessonWidth MEMBER lessonWidth NOTIFY preferencesChanged)
    Q_PROPERTY(double codeWidth MEMBER codeWidth NOTIFY preferencesChanged)
    Q_PROPERTY(double settingsWidth MEMBER settingsWidth NOTIFY preferencesChanged)
    Q_PROPERTY(double chartsHeight MEMBER chartsHeight NOTIFY preferencesChanged)
    Q_PROPERTY(int textScaleLevel MEMBER textScaleLevel NOTIFY preferencesChanged)
    Q_PROPERTY(int volunteerSkill MEMBER volunteerSkill NOTIFY preferencesChanged)
    Q_PROPERTY(QString language MEMBER language NOTIFY preferencesChanged)
    Q_PROPERTY(QStringList recentFiles MEMBER recentFiles NOTIFY preferencesChanged)
    Q_PROPERTY(QStringList passedChallenges MEMBER passedChallenges NOTIFY preferencesChanged)

public:
    Preferences();

    void setLanguage(const QString& languageCode);
    void setVolunteerSkill(int skillIndex);
    void addRecentFile(const QString& path);
    void addPassedChallenge(const QString& id);
    /// Removes `path` from `recentFiles` and from `readUserLessons()`.
    void removeFileEntries(const QString& path);

    /// Returns the (path, title) pairs stored by `addUserLesson()`, sorted by title.
    [[nodiscard]] static QList<std::pair<QString, QString>> readUserLessons();
    static void addUserLesson(const QString& path, const QString& title);

    bool isDarkTheme = false;
    bool isMuted = false;
    bool showsDerivation = true;
    bool showsNotes = false;
    bool showsSettings = false;
    bool showsCharts = true;
    bool isMaximized = false;
    QSize windowSize{1280, 720};
    // `lessonWidth`, `codeWidth`, `settingsWidth` and `chartsHeight` are in pixels at a `Theme.zoom` of 1.
    double lessonWidth = 360;
    double codeWidth = 530;
    double settingsWidth = 336;
    double chartsHeight = 214;
    /// `textScaleLevel` is an exponent: QML clamps it to [-4, 8] and sets `Theme.textScale` to 1.1 raised to
    /// the result.
    int textScaleLevel = 0;
    int volunteerSkill = 0;

    /// `language` is a language code, such as "es". An empty string selects the system language.
    QString language;
    QStringList recentFiles;
    QStringList passedChallenges;

signals:
    void preferencesChanged();

private:
    void storeChangedValues();
    void updateStoredList(const char* key, QStringList& member,
                          const std::function<void(QStringList&)>& modifyList);

    QVariantMap m_lastStoredValues;
};

/// Returns the parent directory of the `filePath` last passed to `storeLastDirectory()`, or an empty string
/// if no directory is stored.
[[nodiscard]] QString readLastDirectory();
void storeLastDirectory(const QString& filePath);

} // namespace ponglab
