#include "app/files/preset_file.h"
#include "tests/file_support.h"

#include <QStringEncoder>

namespace preset_test {

class PresetTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;

    static Preset roundTripPreset(const Preset& preset)
    {
        return getValueOrThrow(readPreset(serializePreset(preset, "other.toml"), "other.toml"));
    }

private slots:
    void initTestCase() { QVERIFY(isRequestedLocaleActive()); }

    void parsesEncodingAndSyntaxVariants_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray canonicalToml =
            "title = \"Café\"\n[right]\npredictor = \"one-bounce\"\nspeed = 3.0\nbias = 0.25\n";

        QTest::newRow("canonical format") << canonicalToml;
        QTest::newRow("BOM and CRLF") << "\xef\xbb\xbf" + QByteArray(canonicalToml).replace("\n", "\r\n");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(canonicalToml)));
        QTest::newRow("two BOMs") << QByteArray(
            "\ufeff\ufeffright.bias=0.25\ntitle='Café'\nright.predictor='one-bounce'\nright.speed=3");
        QTest::newRow("mixed case, integer value and blank lines")
            << QByteArray("Title='Café'\n\n\n[Right]\nPredictor='One Bounce'\n\tSpeed=3\nBIAS='0.25'");
        QTest::newRow("dotted keys") << QByteArray(
            "title='Café'\nright.predictor='one-bounce'\nright.speed=3\nright.bias=0.25");
    }

    void parsesEncodingAndSyntaxVariants()
    {
        QFETCH(QByteArray, bytes);
        const Preset preset = openPreset(m_directory.writeFile("mon leçon 2.TOML", bytes));
        QCOMPARE(preset.title, "Café");
        QVERIFY(resolveSettings(preset) ==
                makeSettings("right.predictor=one-bounce; right.speed=3; right.bias=0.25"));
    }

    void reportsLineAndCauseOfParseError_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expectedSubstrings");

        QTest::newRow("unknown key") << "[right]\n\nbais = 1"
                                     << "line 3|right.bais|right.bias";
        QTest::newRow("misspelled top-level key") << "titel = 'x'"
                                                  << "line 1|titel|\"title\"";
        QTest::newRow("value out of range") << "[right]\nbias = 3"
                                            << "line 2|right.bias|0 to 1";
        QTest::newRow("NaN value") << "[ball]\nsize = nan"
                                   << "line 2|ball.size|0 to 400";
        QTest::newRow("paddle height above court height") << "[left]\npaddle_height = 500"
                                                          << "line 2|left.paddle_height|176";
        QTest::newRow("decimal comma") << "[right]\nbias = 0,2"
                                       << "line 2|decimal comma|0.1";
        QTest::newRow("typographic quotes") << "title = “Slow”"
                                            << "line 1|curly quotes";
        QTest::newRow("typographic closing quote") << "title = \"Slow”\nseed = 1"
                                                   << "line 1|curly quotes";
        QTest::newRow("unterminated string") << "title = \"Slow\nseed = 1"
                                             << "line 1|closing quote";
        QTest::newRow("unescaped quote in string") << "title = \"The \"slow\" one\""
                                                   << "line 1|inside a string";
        QTest::newRow("Unicode minus") << "[start]\nvelocity = [2, −1]"
                                       << "line 2|minus";
        QTest::newRow("CR line endings") << "title = \"a\"\rsummary = \"b\""
                                         << "line 1|CR line endings";
        QTest::newRow("float without leading digit") << "right.bias = .1"
                                                     << "line 1|before its point";
        QTest::newRow("no-break space") << "seed\u00a0= 1\n\u00a0x"
                                        << "line|space";
        QTest::newRow("long keys in deeply nested arrays")
            << "a = " + ("[\n{" + QString("a.").repeated(1999) + "a = ").repeated(120) + "1" +
                   QString("}]").repeated(120)
            << "line 2|too many dots";
        QTest::newRow("short keys in deeply nested arrays")
            << "a = " + ("[\n{" + QString("a.").repeated(15) + "a = ").repeated(120) + "1" +
                   QString("}]").repeated(120)
            << "line 1";
        QTest::newRow("unquoted string") << "[right]\npredictor = fold"
                                         << "line 2|\"fold\"";
        QTest::newRow("non-ASCII character in key") << "título = 1" << "line 1, column 2|\"ítulo = 1\"";
        QTest::newRow("non-ASCII character after value") << "seed = 1 ñ" << "line 1, column 10|\"ñ\"";
        QTest::newRow("non-ASCII character as value") << "seed = é" << "line 1, column 8|\"é\"";
        QTest::newRow("table header without name") << "[=]" << "line 1, column 2|[right]";
        QTest::newRow("duplicate table header") << "[right]\n[right]" << "line 2|already defined";
        QTest::newRow("invalid escape sequence") << R"(title = "C:\dir")" << "line 1|backslash";
        QTest::newRow("float underflow") << "right.bias = 1e-999" << "line 1|1e-999";
        QTest::newRow("float overflow") << "right.bias = 1e999 # far" << "line 1|1e999|too large";
        QTest::newRow("integer overflow")
            << "seed = 99999999999999999999" << "line 1|99999999999999999999|too large";
        QTest::newRow("duplicate key with different case") << "seed = 1\nSeed = 2"
                                                           << "twice";
        QTest::newRow("unsupported format version") << "format = 2\nwarp = 9"
                                                    << "newer";
        QTest::newRow("unknown overlay") << "show = ['gird']"
                                         << "line 1|show|\"grid\"";
        QTest::newRow("unknown step key") << "[[lesson]]\nuntill = 'bounce'"
                                          << "line 2|\"until\"";
        QTest::newRow("unknown event in tick expression") << "[[lesson]]\nuntil = 'bonce'"
                                                          << "line 2|until|\"bounce\"";
        QTest::newRow("step setting out of range") << "[[lesson]]\nset.right.bias = 9"
                                                   << "line 2|right.bias";
        QTest::newRow("decreasing key press ticks") << "[[lesson]]\npress = ['9: w', '3: s']"
                                                    << "line 2|press|from 10";
        QTest::newRow("key length above limit")
            << QString("a.").repeated(100'000) + "a = 1" << "line 1|too many dots";
    }

    void reportsLineAndCauseOfParseError()
    {
        QFETCH(QString, text);
        QFETCH(QString, expectedSubstrings);
        VERIFY_CONTAINS_ALL(
            captureInputError([&] { return openDocument(m_directory.writeFile("bad.toml", text.toUtf8())); }),
            "bad.toml|" + expectedSubstrings);
    }

    void preservesSourceTextOfUnquotedValue_data()
    {
        QTest::addColumn<QByteArray>("value");
        for (const char* value : {"3.10", "true", "1e3", "0x1F", "1_000", "+7", "2027-01-07", "inf"})
            QTest::newRow(value) << QByteArray(value);
    }

    void preservesSourceTextOfUnquotedValue()
    {
        QFETCH(QByteArray, value);
        const QByteArray toml =
            QByteArray(
                "title = @\nRight.Name = @ # é\nlesson = [{ notes = 'é', text = @, set.left.name = @ }]")
                .replace("@", value);
        const Preset preset = getValueOrThrow(readPreset(toml, "a.toml"));
        QCOMPARE(preset.title, value.toStdString());
        QCOMPARE(*castToPong(resolveSettings(preset)).right.name, value.toStdString());
        QCOMPARE(preset.lesson.at(0).text, value.toStdString());
        QCOMPARE(preset.lesson.at(0).settings.at(0).value, value.toStdString());
    }

    void readsNonAsciiCharacterAfterLineContinuation()
    {
        for (const std::string character : {"¿", "Ж", "、", "ﬁ"}) {
            const std::string toml = "title = \"\"\"a \\\n   " + character + "b\"\"\"";
            QCOMPARE(getValueOrThrow(readPreset(toml, "a.toml")).title, "a " + character + 'b');
        }
    }

    /// Presets embedded in released replays and links can set a key such as `right.bias` twice, so
    /// `readPreset` must accept the duplicate.
    void usesLastValueOfDuplicateKey()
    {
        const Preset preset = getValueOrThrow(readPreset(
            "'right.bias' = 0.1\n[right]\nbias = 0.2\n[[lesson]]\npress = ['1: up down']", "a.toml"));
        QCOMPARE(castToPong(resolveSettings(preset)).right.bias, 0.2);
        QCOMPARE(preset.lesson.at(0).controls.findValue(1)->direction[1], 1);
    }

    void reportsErrorWithSourceLineAndKey()
    {
        const ParseResult<Preset> result = readPreset("[right]\nbias = 3", "a.toml");
        QVERIFY(!result.has_value());
        QVERIFY(result.error().getMessage() ==
                makeMessage("found {text}, but it must be a number from {low} to {high}",
                            {{"text", "\"3\""}, {"low", 0}, {"high", 1}}));
        QCOMPARE(result.error().getLocations().size(), 1);
        const ErrorLocation& location = result.error().getLocations().front();
        QCOMPARE(location.source.formatEnglishText(), "a.toml");
        QCOMPARE(location.line, 2);
        QCOMPARE(location.key, "right.bias");
    }

    void rejectsLatin1AndOversizedFiles()
    {
        VERIFY_CONTAINS_ALL(captureInputError([&] {
                                return openDocument(m_directory.writeFile("latin.toml", "title = 'Caf\xe9'"));
                            }),
                            "latin.toml, line 1|UTF-8");
        QVERIFY(QFile::resize(m_directory.filePath("latin.toml"), 17 * bytesPerMegabyte));
        VERIFY_CONTAINS_ALL(
            captureInputError([&] { return openDocument(m_directory.filePath("latin.toml")); }), "16 MB");
    }

    void opensBuiltInPresetsByTitleOrPath()
    {
        // `getBuiltInPresets()` excludes new-lesson.toml.
        QCOMPARE(getBuiltInPresets().size() + 1,
                 QDir(getProjectPath("presets")).entryList({"*.toml"}).size());
        for (const auto& [presetId, preset] : getBuiltInPresets()) {
            QVERIFY(openPreset(QString::fromStdString(preset.title).toUpper()) == preset);
            QVERIFY(openPreset(getProjectPath("presets/" + presetId + ".toml")) == preset);
            QVERIFY2(roundTripPreset(preset) == preset, qPrintable(presetId));
        }
        VERIFY_CONTAINS_ALL(captureInputError([] { return openDocument("zero-playr-standard"); }),
                            "\"zero-player-standard\"");
    }

    void roundTripsRandomPresets()
    {
        for (Seed seed = 0; seed < 60; ++seed) {
            const std::string_view game = seed % 4 == 0 ? "shooter" : "pong";
            Preset preset{"A \"title\"\\ ✓", "", "<b>two</b>\nlines\t'''", game, {}, {"grid"}, 0.5};
            setPresetSettings(preset, generateRandomSettings(seed, game));
            AnyInputs inputs{generateRandomSettings(seed + 100, game)};
            inputs.controls = generateRandomControls(seed, 300);
            inputs.edits.putValue(7, {generateRandomSettings(seed + 200, game)});
            if (game == "pong") {
                const AnySettings placementSettings =
                    makeSettings("start.velocity=0.1,3", resolveSettings(preset));
                inputs.edits.putValue(9, {placementSettings, true});
                inputs.edits.putValue(11, {placementSettings, true});
            }
            preset.lesson = {makeStepAtTick(inputs, 300, resolveSettings(preset))};
            QVERIFY2(roundTripPreset(preset) == preset, serializePreset(preset, {}));
            QVERIFY(buildStepInputs(roundTripPreset(preset).lesson[0], resolveSettings(preset)) == inputs);
        }
    }

    void omitsDefaultValuesFromNewFile()
    {
        Preset preset = getValueOrThrow(readPreset("", "Mine.toml"));
        preset.sourceText = {};
        setPresetSettings(preset, makeSettings("right.bias=0.3"));
        QCOMPARE(serializePreset(preset, "other.toml"),
                 "format = 1\ntitle = \"Mine\"\n\n[right]\nbias = 0.3\n");
    }

    void loadsFormatVersion1()
    {
        const Preset preset = openPreset(getProjectPath("tests/data/format-1.toml"));
        QVERIFY(castToPong(resolveSettings(preset)).startPlacement ==
                (Placement{{{20, 20}, {2, 3}}, {{25, 25}}}));
        QCOMPARE(preset.lesson.size(), 8);
        const LessonStep& step = preset.lesson.back();
        const AnyInputs inputs = buildStepInputs(step, resolveSettings(preset));
        QVERIFY(inputs.edits.findValue(30)->settings == makeSettings("right.bias=0.2", inputs.settings));
        QVERIFY(inputs.controls.findValue(5)->pointerY == 12.5);
        QVERIFY(step.kind == StepKind(step_kind::Experiment{{{"right.bias=0,0.1"}, "rally_length", 50}}));
    }
};

QTEST_GUILESS_MAIN(PresetTest)

} // namespace preset_test

#include "preset_test.moc"
