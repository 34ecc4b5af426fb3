#include "app/base/language.h"
#include "app/games/game_renderers.h"
#include "app/lesson/presentation.h"
#include "tests/app/process_runner.h"

#include <QTranslator>

namespace translation_test {

/// Wraps `sourceText` in ⟦⟧, unless `sourceText` starts with "--", which identifies a Lua script.
class BracketTranslator : public QTranslator {
public:
    QString translate(const char* /*context*/, const char* sourceText, const char* /*disambiguation*/,
                      int /*count*/) const override
    {
        const bool isScript = QString(sourceText).startsWith("--");
        return isScript ? QString() : "⟦" + QString(sourceText) + "⟧";
    }

    [[nodiscard]] bool isEmpty() const override { return false; }
};

class TranslationTest : public QObject {
    Q_OBJECT

    BracketTranslator m_translator;

    /// Searches `text`, excluding substrings in ⟦⟧, for 4 consecutive ASCII letters. Returns the first match
    /// through the end of its line, or an empty string if there is no match.
    static QString findUntranslatedText(QString text)
    {
        const QRegularExpression innermostPattern("⟦[^⟦⟧]*⟧");
        while (text.contains(innermostPattern))
            text.remove(innermostPattern);
        return QRegularExpression("[A-Za-z]{4,}.*").match(text).captured();
    }

private slots:
    void initTestCase()
    {
        setLanguage("en");
        QCoreApplication::installTranslator(&m_translator);
    }

    void translatesTextAndDerivationOfEachStep()
    {
        for (const auto& [presetId, preset] : getBuiltInPresets()) {
            QVERIFY(!presetId.contains("⟦"));
            QVERIFY(preset.title.starts_with("⟦"));
            for (int stepNumber = 1; stepNumber <= std::ssize(preset.lesson); ++stepNumber) {
                const Presentation stage =
                    buildPresentation(createDocument(preset), {stepNumber}, {.showsDerivation = true});
                QCOMPARE(findUntranslatedText(stage.text), "");
                QCOMPARE(findUntranslatedText(formatDerivationAsText(
                             buildPresentation(createDocument(preset), {stepNumber, stage.stageCount - 1},
                                               {.showsDerivation = true})
                                 .derivation)),
                         "");
                QCOMPARE(findUntranslatedText(formatDerivationAsText(stage.derivation)), "");
            }
        }
    }

    void producesSameDataOutputInSpanish()
    {
        TemporaryDirectory directory;
        directory.writeFile("a.lua", "aim = ball.y");
        directory.writeFile("b.lua", "aim = bal.y");
        for (const QString command :
             {"show unfold-the-court", "trace pong-director", "record write-an-opponent -o -",
              "sweep classic-solo --matches 5", "tournament . --matches 2"}) {
            const ProcessResult englishResult = runProgram(directory, command + " --language en");
            QVERIFY2(englishResult.exitCode == 0, qPrintable(command));
            QVERIFY2(runProgram(directory, command + " --language es").standardOutput ==
                         englishResult.standardOutput,
                     qPrintable(command));
        }
    }

    void selectsLanguageFromOptionOrEnvironment()
    {
        const TemporaryDirectory directory;
        VERIFY_CONTAINS_ALL(
            runProgram(directory, "--language=ES-mx export unfold-the-court --step 9 --format svg -o -")
                .standardOutput,
            "atajo|Resto");
        VERIFY_CONTAINS_ALL(
            runProgram(directory, "show \"Classic Solo\" --set right.bias=7 --language es").standardError,
            "right.bias: pone");
        VERIFY_CONTAINS_ALL(
            runProgram(directory, "LANGUAGE=fr:es " PROGRAM_PATH " --help", "env").standardOutput,
            "mira cómo piensa");
        VERIFY_CONTAINS_ALL(runProgram(directory, "presets --language tlh").standardError, "tlh|en, es");
    }

    void translatesErrorMessageButNotParameterKey()
    {
        const QString errorMessage = captureInputError([] { return makeSettings("right.bias=7"); });
        QVERIFY2(errorMessage.startsWith("right.bias: ⟦"), qPrintable(errorMessage));
        QVERIFY2(findUntranslatedText(errorMessage.mid(10)).isEmpty(), qPrintable(errorMessage));
    }
};

QTEST_GUILESS_MAIN(TranslationTest)

} // namespace translation_test

#include "translation_test.moc"
