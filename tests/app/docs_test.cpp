#include "core/script/api_names.h"
#include "tests/app/process_runner.h"

#include <QDirIterator>

namespace docs_test {

class DocsTest : public QObject {
    Q_OBJECT

    static QStringList listPagePaths()
    {
        QStringList paths{getProjectPath("README.md"), getProjectPath("CHANGELOG.md")};
        QDirIterator iterator(getProjectPath("docs"), {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
        while (iterator.hasNext())
            paths << iterator.next();
        return paths;
    }

    static QStringList findCaptures(const QString& pattern, const QString& text)
    {
        QStringList matches;
        for (const auto& match :
             QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
            matches << match.captured(1);
        return matches;
    }

    /// Returns an anchor for each heading of the page at `path`, using GitHub's rules for unique ASCII
    /// headings.
    static QStringList listHeadingAnchors(const QString& path)
    {
        QStringList anchors;
        for (const QString& heading : findCaptures("^#+ (.*)", readFileBytes(path)))
            anchors << heading.toLower().remove(QRegularExpression(R"([^\w -])")).replace(' ', '-');
        return anchors;
    }

private slots:
    /// Before a page's commands run, each of its TOML, CSV and Lua code blocks that starts with a file name
    /// comment, such as "# mine.toml", is written to that file in `directory`.
    void runsEachDocumentedCommand()
    {
        int commandCount = 0;
        for (const QString& page : listPagePaths()) {
            TemporaryDirectory directory;
            const QString text = readFileBytes(page);
            for (const QString& block : findCaptures("^```(?:toml|csv|lua)\n((?:#|--) [^`]*)```", text))
                directory.writeFile(block.section('\n', 0, 0).section(' ', 1),
                                    block.section('\n', 1).toUtf8());
            for (const QString& arguments : findCaptures("^ponglab ([^|>#\n]*)", text)) {
                const ProcessResult result = runProgram(directory, arguments);
                QVERIFY2(result.exitCode == 0, qPrintable(arguments + ": " + result.standardError));
                ++commandCount;
            }
        }
        QVERIFY(commandCount > 15);
    }

    void documentsParametersIdenticallyToCommandOutput()
    {
        QCOMPARE(readFileBytes(getProjectPath("docs/reference/parameters.md")),
                 runProgram(TemporaryDirectory(), "parameters").standardOutput);
    }

    void resolvesEachLinkTarget()
    {
        for (const QString& page : listPagePaths()) {
            for (const QString& link : findCaptures(R"(\]\(([^)]+))", readFileBytes(page))) {
                const QString relativePath = link.section('#', 0, 0);
                const QString path =
                    relativePath.isEmpty() ? page : QFileInfo(page).dir().filePath(relativePath);
                QVERIFY2(QFileInfo::exists(path), qPrintable(page + ": " + link));
                if (link.contains('#'))
                    QVERIFY2(listHeadingAnchors(path).contains(link.section('#', 1)),
                             qPrintable(page + ": " + link));
            }
        }
    }

    void linksEachPageFromReadme()
    {
        const QString readme = readFileBytes(getProjectPath("README.md"));
        for (const QString& page : listPagePaths().filter("/docs/"))
            VERIFY_CONTAINS_ALL(readme, '(' + QDir(PROJECT_DIRECTORY).relativeFilePath(page) + ')');
    }

    void documentsPresetsScriptApiAndCommandLine()
    {
        for (const auto& [presetId, preset] : getBuiltInPresets())
            VERIFY_CONTAINS_ALL(readFileBytes(getProjectPath("docs/reference/presets.md")),
                                QString::fromStdString(preset.title));
        for (const script::ApiName& name : script::apiNames)
            VERIFY_CONTAINS_ALL(readFileBytes(getProjectPath("docs/reference/scripting.md")),
                                '`' + QString::fromUtf8(name.text));
        const TemporaryDirectory directory;
        const QStringList commands =
            findCaptures(R"(^  ([a-z]+)  +[A-Z])", runProgram(directory, "--help").standardOutput);
        QCOMPARE(commands.size(), 13);
        const QString optionPattern = "(--[a-z-]+)";
        QSet<QString> helpOptions{"--version"};
        for (const QString& command : commands) {
            VERIFY_CONTAINS_ALL(readFileBytes(getProjectPath("app/packaging/ponglab.1")), ".B " + command);
            for (const QString& name :
                 findCaptures(optionPattern, runProgram(directory, command + " --help").standardOutput))
                helpOptions << name;
        }
        QStringList documentedOptions =
            findCaptures(optionPattern, readFileBytes(getProjectPath("docs/reference/commands.md")));
        documentedOptions.removeAll("---");
        QCOMPARE(QSet<QString>(documentedOptions.begin(), documentedOptions.end()), helpOptions);
    }
};

QTEST_GUILESS_MAIN(DocsTest)

} // namespace docs_test

#include "docs_test.moc"
