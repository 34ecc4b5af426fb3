#include "tests/app/process_runner.h"

#include <QRegularExpression>

namespace options_test {

namespace {

/// `arguments` is a baseline command line. Each data row adds one option from the command's `--help` output
/// to `arguments`. `--help`, `--language` and `--threads` are skipped.
struct CommandInvocation {
    QString arguments;
    /// Space-separated options that must cause exit code 2 when added to `arguments`.
    QString rejectedOptions{};
    /// Space-separated options that are not tested, because they are valid but do not affect the output of
    /// `arguments`.
    QString exemptOptions{};
};

QList<CommandInvocation> makeCommandInvocations()
{
    const QString replayOverrides = "--seed --set --left --right --keys";
    QList<CommandInvocation> invocations = {
        {"presets"},
        {"parameters"},
        {"show lesson.toml"},
        {"show smarter-than-1981", "--set --left --right"},
        {"predict lesson.toml --ball 100,50,3,-7", "--left", "--seed"},
        {"predict lesson.toml --ball 100,50,-3,-7 --left b.lua", "--right --method", "--seed --set"},
        {"trace lesson.toml --ticks 20"},
        {"trace zero-player-standard --ticks 90", "--keys"},
        {"trace match.ponglab", replayOverrides},
        {"compare lesson.toml --set left.paddle_height=150 --ticks 200 --variant right.bias=0.5",
         "--matches"},
        {"compare lesson.toml --ticks 200 --variant right.bias=0.5 --summary", "", "--summary --keys"},
        {"compare match.ponglab --variant right.bias=0.5", replayOverrides + " --matches"},
        {"record lesson.toml --ticks 20 --output -"},
        {"record match.ponglab --output -", replayOverrides},
        {"worksheet lesson.toml --problems 2 --paper a4 --output -"},
        {"worksheet speed-cap.toml --problems 1 --paper a4 --output -", "--lesson-shots --bounces"},
        {"sweep lesson.toml --matches 3"},
        {"sweep lesson.toml --matches 3 --vary right.predictor=fold,follow", "--right"},
        {"tune lesson.toml --vary right.bias=0.2:0.6 --win-rate 0.5 --matches 10"},
        {"check a.lua --challenge follow"},
        {"tournament a.lua b.lua --matches 2"},
        {"export lesson.toml --format pdf --output -",
         "--keys --from --to --shot --step --fps --speed --pause --size --overlays --unfold --caption "
         "--working --code --rally --variant --layout --chart"},
        {"export lesson.toml --variant right.bias=0.5 --to 12 --size 320x180 --format gif --output -",
         "--code --notes --shot --rally --step"},
        {"export zero-player-standard --rally 1 --size 320x180 --format svg --output -",
         "--keys --code --notes --fps --speed --pause --from --to --shot --step --layout"},
        {"export lesson.toml --right b.lua --to 12 --size 320x180 --format png --output -",
         "--from --shot --rally --step --layout --fps --speed --pause --notes"},
        {"export match.ponglab --size 320x180 --format gif --output -",
         replayOverrides + " --code --notes --layout", "--rally"},
    };
    for (const QString format : {"gif", "png", "svg", "rgb"}) {
        const QString commonArguments = "export lesson.toml --size 320x180 --output - --format " + format;
        const bool isImageFormat = format == "png" || format == "svg";
        const QString rejectedOptions = isImageFormat
                                            ? "--code --notes --layout --rally --fps --speed --pause"
                                            : "--code --notes --layout --rally";
        invocations << CommandInvocation{commonArguments + " --to 12",
                                         rejectedOptions +
                                             (isImageFormat ? " --from --shot --step" : " --shot --step")}
                    << CommandInvocation{commonArguments + " --shot 5",
                                         rejectedOptions + " --from --to --step"}
                    << CommandInvocation{commonArguments + " --step 1",
                                         rejectedOptions + " --from --to --shot --keys --variant"};
    }
    return invocations;
}

/// Returns the sample values for `option` of `command`, or an empty list if `option` is a flag. Calls
/// `qFatal` if `samples` has no entry for `option`.
QStringList getSampleValues(const QString& command, const QString& option)
{
    static const QHash<QString, QStringList> samples = {
        {"--ball", {"120,60,2,1"}},
        {"--bounces", {"1:2"}},
        {"--caption", {"Text"}},
        {"--challenge", {"straight"}},
        {"--code", {}},
        {"--chart", {"speed"}},
        {"--layout", {"overlay"}},
        {"--rally", {"1", "2"}},
        {"--summary", {}},
        {"--variant", {"right.speed=0.1"}},
        {"--format", {"svg", "png"}},
        {"--fps", {"20"}},
        {"--from", {"6"}},
        {"--json", {}},
        {"--key", {"alone"}},
        {"--keys", {"keys.csv"}},
        {"--left", {"a.lua"}},
        {"--lesson-shots", {}},
        {"--matches", {"12"}},
        {"--method", {"straight"}},
        {"--notes", {}},
        {"--output", {"out"}},
        {"--overlays", {"grid"}},
        {"--paper", {"letter"}},
        {"--mistakes", {"3"}},
        {"--numbers", {"fractions"}},
        {"--no-grid", {}},
        {"--scaffolding", {"none"}},
        {"--pause", {"0.5"}},
        {"--preset", {"lesson.toml"}},
        {"--problems", {"3"}},
        {"--right", {"a.lua"}},
        {"--seed", {"5"}},
        {"--set", {"court.height=300"}},
        {"--shot", {"25"}},
        {"--size", {"400x200"}},
        {"--speed", {"2"}},
        {"--step", {"2"}},
        {"--theme", {"dark"}},
        {"--ticks", {"9"}},
        {"--to", {"9"}},
        {"--unfold", {"0.5"}},
        {"--vary", {"right.speed=0.1,0.2"}},
        {"--win-rate", {"20%"}},
        {"--working", {}},
        {"predict --ball", {"120,60,2,1", "120,60,-2,1"}},
        {"record --output", {"out.ponglab"}},
        {"tune --vary", {"right.delay=0:200"}},
        {"worksheet --method", {"wall-by-wall"}},
        {"worksheet --output", {"out.pdf"}},
    };
    if (!samples.contains(option))
        qFatal("%s %s has no sample value", qPrintable(command), qPrintable(option));
    return samples.value(command + ' ' + option, samples.value(option));
}

/// Returns `arguments` with `option` and its first value from `getSampleValues`, if any, appended. If
/// `arguments` already contains `option`, replaces the value with a different sample.
QString addOrReplaceOption(const QString& arguments, const QString& option)
{
    QStringList tokens = arguments.split(' ');
    QStringList values = getSampleValues(tokens.front(), option);
    const qsizetype index = tokens.indexOf(option);
    if (index < 0)
        return (tokens << option << values.mid(0, 1)).join(' ');
    values.removeAll(tokens[index + 1]);
    // If `option` is "--ball", the new value preserves the sign of vx, so that the ball approaches the same
    // paddle.
    tokens[index + 1] =
        option == "--ball" && tokens[index + 1].contains(",-3,") ? values.last() : values.first();
    return tokens.join(' ');
}

} // namespace

class CliOptionsTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;
    QHash<QString, QByteArray> m_baselines;

    [[nodiscard]] QStringList extractNamesFromHelp(const QString& arguments, const QString& pattern) const
    {
        QStringList matches;
        const QString help = runProgram(m_directory, arguments + " --help").standardOutput;
        for (const auto& match :
             QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(help))
            matches << match.captured(1);
        return matches;
    }

    [[nodiscard]] static QByteArray normalizeProcessOutput(const ProcessResult& result)
    {
        static const QRegularExpression creationDatePattern(R"(/CreationDate \(.*\))");
        return QString::fromLatin1(result.standardOutput).remove(creationDatePattern).toLatin1() +
               (result.standardOutput.isEmpty() ? result.standardError.toUtf8() : "");
    }

private slots:
    void initTestCase()
    {
        m_directory.writeFile("lesson.toml", R"(show = ["aim"]
            right = { player = "computer", bias = 0.2, paddle_height = 90 }
            start = { ball = [250, 60], velocity = [4, 3] }
            rules.winning_score = 1
            lesson = [{ text = "One", notes = "Answer", working = false, until = 12, set.start.paddles = [80, 80] },
                      { text = "Two", until = 20 }])");
        m_directory.writeFile("speed-cap.toml", "ball.max_speed = 4");
        m_directory.writeFile("keys.csv", "tick,left\n1,1\n");
        m_directory.writeFile("a.lua", "aim = 20");
        m_directory.writeFile("b.lua", "aim = ball.y");
        QCOMPARE(runProgram(m_directory, "record lesson.toml --ticks 30 -o match.ponglab").exitCode, 0);
    }

    void coversEachCommandWithInvocation()
    {
        QSet<QString> coveredCommands;
        for (const CommandInvocation& invocation : makeCommandInvocations())
            coveredCommands << invocation.arguments.section(' ', 0, 0);
        const QStringList commands = extractNamesFromHelp("", R"(^  ([a-z]+)  +[A-Z])");
        QCOMPARE(coveredCommands, QSet<QString>(commands.begin(), commands.end()));
    }

    void appliesOrRejectsEachOption_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("option");
        QTest::addColumn<bool>("isRejected");

        QHash<QString, QStringList> optionsByCommand;
        for (const auto& [arguments, rejectedOptions, exemptOptions] : makeCommandInvocations()) {
            const QString command = arguments.section(' ', 0, 0);
            if (!optionsByCommand.contains(command))
                optionsByCommand[command] = extractNamesFromHelp(command, R"(^  (?:-[a-z],)?(--[a-z-]+))");
            QVERIFY(optionsByCommand[command].contains("--language"));
            for (const QString& option : std::as_const(optionsByCommand[command])) {
                if (!(exemptOptions + " --help --language --threads").split(' ').contains(option))
                    QTest::addRow("%s + %s", qPrintable(arguments), qPrintable(option))
                        << arguments << option << rejectedOptions.split(' ').contains(option);
            }
        }
    }

    void appliesOrRejectsEachOption()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, option);
        QFETCH(bool, isRejected);
        if (!m_baselines.contains(arguments)) {
            const ProcessResult baseline = runProgram(m_directory, arguments);
            QVERIFY2(!baseline.standardOutput.isEmpty(), qPrintable(baseline.standardError));
            m_baselines[arguments] = normalizeProcessOutput(baseline);
        }

        const ProcessResult result = runProgram(m_directory, addOrReplaceOption(arguments, option));
        if (isRejected) {
            QCOMPARE(result.exitCode, 2);
            VERIFY_CONTAINS_ALL(result.standardError,
                                option == "--set" && arguments.contains("1981") ? "court.height" : option);
            QCOMPARE(result.standardOutput, "");
        } else {
            if (result.exitCode != 0) {
                QVERIFY2(result.exitCode == 1, qPrintable(result.standardError));
                QVERIFY2(!result.standardError.contains("internal error"), qPrintable(result.standardError));
            }
            QVERIFY(normalizeProcessOutput(result) != m_baselines[arguments]);
        }
    }

    void rejectsInvalidOrConflictingArguments_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("expectedSubstrings");

        const auto addRow = [](const char* arguments, const char* expectedSubstrings) {
            QTest::newRow(arguments) << arguments << expectedSubstrings;
        };
        addRow("worksheet lesson.toml --right a.lua -o x.pdf", "worksheet|no option --right");
        addRow("sweep lesson.toml --keys keys.csv", "sweep|no option --keys");
        addRow("presets --seed 3", "presets|no option --seed");
        addRow("presets --json=false", "--json|no value");
        addRow("show lesson.toml speed-cap.toml", "\"speed-cap.toml\"");
        addRow("show", "needs SOURCE");
        addRow("trace lesson.toml --ticks", "--ticks needs a value");
        addRow("trace lesson.toml --ticks 3 --ticks 4", "--ticks|2 times");
        addRow("show lesson.toml --seed 3 --set seed=4", "--set seed=4|--seed 3");
        addRow("show lesson.toml --set right.bias=0.1 --set Right.Bias=0.3", "right.bias=0.1|Right.Bias=0.3");
        addRow("show lesson.toml --set start.ball=20,20 --set start=serve", "start.ball=20,20|start=serve");
        addRow("show lesson.toml --set right.bias=1e-999", "right.bias|1e-999");
        addRow("trace classic-solo --right a.lua --set right.predictor=fold --keys keys.csv",
               "--right a.lua|right.predictor=fold");
        addRow("trace classic-solo --right a.lua --set right.player=keys", "--right a.lua|right.player=keys");
        addRow("a.lua --right b.lua", "a.lua|--right b.lua|right.script");
        addRow("trace lesson.toml --set right.predictor=script", "no script|--right FILE.lua");
        addRow("sweep predicts-the-bounce --vary right.predictor=script,fold", "no script|--right FILE.lua");
        addRow("sweep lesson.toml --set right.bias=0.1 --vary right.bias=0.2,0.3", "right.bias=0.1|--vary");
        addRow("tune lesson.toml --set right.bias=0.1 --vary right.bias=0:0.3 --win-rate 0.5",
               "right.bias=0.1|--vary");
        addRow("trace lesson.toml --keys keys.csv --ticks 0", "--keys|tick 0");
        addRow("export lesson.toml --step 1 --set start.paddles=60,60 -o x.png",
               "start.paddles=60,60|--step 1");
        addRow("export lesson.toml --step 2 --working -o x.png", "--working|already");
        addRow("export lesson.toml --right a.lua --code --working -o x.png", "--working|--code");
        addRow("export lesson.toml --from 5 --to 5 --speed 2 -o x.gif", "--speed|tick 5");
        addRow("export lesson.toml --pause 0.004 -o x.gif", "--pause|0.01");
        addRow("export lesson.toml --overlays near-misses -o x.png", "--overlays|near-misses");
        addRow("export smarter-than-1981 --unfold 1 -o x.png", "--unfold");
        addRow("export classic-solo --format png -o lesson.toml", "lesson.toml|.toml|png");
        addRow("export classic-solo --format png -o x.gif", "x.gif|.gif|png");
        addRow("compare lesson.toml", "--variant is required");
        addRow("compare lesson.toml --variant seed=3", "--variant|seed");
        addRow("compare lesson.toml --variant right.bias=0.2", "--variant right.bias=0.2|already");
        addRow("compare lesson.toml --variant left.bias=0.2", "--variant left.bias=0.2|does not use");
        addRow("compare lesson.toml --variant right.bias=0.1 --variant Right.Bias=0.3", "--variant|twice");
        addRow("compare smarter-than-1981 --variant director.chooser=ucb1", "Pong|--summary");
        addRow("export smarter-than-1981 --variant director.chooser=ucb1 --layout overlay -o x.png",
               "--layout|Pong");
        addRow("export match.ponglab --rally 2 -o x.png", "--rally|2|1");
        addRow("export lesson.toml --chart values -o x.png", "--chart|values");
        addRow("tournament a.lua b.lua keys.csv", "keys.csv|.lua");
    }

    void rejectsInvalidOrConflictingArguments()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, expectedSubstrings);
        const QByteArray originalPreset = readFileBytes(m_directory.filePath("lesson.toml"));
        const ProcessResult result = runProgram(m_directory, arguments);
        VERIFY_CONTAINS_ALL(result.standardError, expectedSubstrings);
        QCOMPARE(result.exitCode, 2);
        QCOMPARE(m_directory.listFileNames().filter(QRegularExpression("^x")), QStringList());
        QCOMPARE(readFileBytes(m_directory.filePath("lesson.toml")), originalPreset);
    }

    void acceptsCompatibleOverrides()
    {
        for (const char* arguments :
             {"show lesson.toml --right a.lua --set right.predictor=Script",
              "sweep predicts-the-bounce --set left.paddle_height=30 --vary left.paddle_height=10,20 "
              "--matches 1",
              "show lesson.toml --set start=serve --set start.ball=20,20",
              "sweep lesson.toml --right a.lua --vary right.predictor=script,fold --matches 1"})
            QCOMPARE(runProgram(m_directory, arguments).exitCode, 0);
    }
};

QTEST_GUILESS_MAIN(CliOptionsTest)

} // namespace options_test

#include "options_test.moc"
