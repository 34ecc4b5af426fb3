#include "app/base/language.h"

#include "app/base/text_formatting.h"
#include "core/base/text.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QStandardPaths>
#include <QTranslator>

#include <atomic>
#include <map>

namespace ponglab {

namespace {

constexpr const char* translationContext = "PongLab";

/// Looks up every `sourceText` in `translationContext`, so that its translation does not depend on the
/// calling file.
class LanguageTranslator : public QTranslator {
public:
    QString translate(const char* /*context*/, const char* sourceText, const char* /*disambiguation*/,
                      int count) const override
    {
        return QTranslator::translate(translationContext, sourceText, nullptr, count);
    }

    QString code;
    QTranslator qtTranslator;
};

/// Worker threads read `activeTranslator` while the main thread replaces it, so a `LanguageTranslator` is
/// never destroyed once it has been active.
std::atomic<LanguageTranslator*> activeTranslator = nullptr;

const std::map<QString, QString>& getTranslationFiles()
{
    static const std::map<QString, QString> files = [] {
        std::map<QString, QString> filesByCode;
        const QString userDirectory =
            QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/ponglab/languages";
        for (const QString& directory : {QString(":/translations"), userDirectory}) {
            for (const QFileInfo& file : QDir(directory).entryInfoList({"*.qm"}))
                filesByCode[file.baseName()] = file.filePath();
        }
        return filesByCode;
    }();
    return files;
}

/// Returns the element of `getLanguageCodes()` that matches `requestedCode`, or an empty string. The match
/// ignores case and falls back to fewer subtags: "es-MX" and "ES_es" both match "es".
QString findLanguageCode(QString requestedCode)
{
    const QStringList availableCodes = getLanguageCodes();
    for (requestedCode.replace('-', '_'); !requestedCode.isEmpty();
         requestedCode = requestedCode.section('_', 0, -2)) {
        if (const auto match = std::ranges::find(availableCodes, requestedCode.toLower(),
                                                 [](const QString& code) { return code.toLower(); });
            match != availableCodes.end())
            return *match;
    }
    return {};
}

std::string findQtTranslation(const char* sourceText, std::int64_t count)
{
    const int pluralCount = static_cast<int>(std::min<std::int64_t>(count, std::numeric_limits<int>::max()));
    const QString translation =
        QCoreApplication::instance()
            ? QCoreApplication::translate(translationContext, sourceText, nullptr, pluralCount)
            : activeTranslator.load()->translate(translationContext, sourceText, nullptr, pluralCount);
    return translation == sourceText ? std::string() : translation.toStdString();
}

} // namespace

QStringList getLanguageCodes()
{
    QStringList codes{"en"};
    for (const auto& [code, file] : getTranslationFiles())
        codes << code;
    codes.removeDuplicates();
    return codes;
}

QString getLanguageName(const QString& code)
{
    QTranslator translator;
    const bool isLoaded =
        getTranslationFiles().contains(code) && translator.load(getTranslationFiles().at(code));
    const QString name = isLoaded ? translator.translate(translationContext,
                                                         std::string(markForTranslation("English")).c_str())
                                  : "English";
    return name.isEmpty() ? QLocale(code).nativeLanguageName() : name;
}

void setLanguage(const QString& code)
{
    QString selectedCode = findLanguageCode(code);
    if (selectedCode.isEmpty() && !code.isEmpty())
        throw InputError(
            makeMessage("there is no language {code}; the available languages are: {codes}",
                        {{"code", quoteText(code.toStdString())}, {"codes", getLanguageCodes().join(", ")}}));
    for (const QString& requestedCode : QLocale::system().uiLanguages() + QStringList{"en"}) {
        if (selectedCode.isEmpty())
            selectedCode = findLanguageCode(requestedCode);
    }

    static auto& translators = *new std::map<QString, LanguageTranslator>;
    const auto [entry, isNew] = translators.try_emplace(selectedCode);
    LanguageTranslator& translator = entry->second;
    if (isNew && getTranslationFiles().contains(selectedCode) &&
        !translator.load(getTranslationFiles().at(selectedCode))) {
        translators.erase(entry);
        throw InputError(makeMessage("{file} is not a valid compiled translation file (.qm)",
                                     {{"file", getTranslationFiles().at(selectedCode)}}));
    }
    translator.code = selectedCode;

    if (LanguageTranslator* previous = activeTranslator.exchange(&translator);
        previous && QCoreApplication::instance()) {
        QCoreApplication::removeTranslator(previous);
        QCoreApplication::removeTranslator(&previous->qtTranslator);
    }
    setTranslator(findQtTranslation);
    if (QCoreApplication::instance())
        installTranslators();
}

void installTranslators()
{
    LanguageTranslator& translator = *activeTranslator;
    if (translator.qtTranslator.isEmpty())
        std::ignore = translator.qtTranslator.load("qtbase_" + translator.code,
                                                   QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    QCoreApplication::installTranslator(&translator);
    QCoreApplication::installTranslator(&translator.qtTranslator);
}

QString getActiveLanguageCode()
{
    return activeTranslator ? activeTranslator.load()->code : "en";
}

} // namespace ponglab
