#include "app/base/text_formatting.h"
#include "app/files/answer_parser.h"
#include "app/files/preset_file.h"
#include "tests/file_support.h"

#include <format>

namespace answer_parser_test {

class AnswerParserTest : public QObject {
    Q_OBJECT

    const Question m_choiceQuestion{AnswerType::Choice, {"It will rise", "30", "-30"}};

    static Question readStepQuestion(const QByteArray& keys)
    {
        return std::get<step_kind::Ask>(
                   getValueOrThrow(readPreset("[[lesson]]\n" + keys, "a.toml")).lesson.at(0).kind)
            .question;
    }

private slots:
    void parsesNumber_data()
    {
        QTest::addColumn<QString>("expectedName");
        QTest::addColumn<double>("expectedValue");
        const auto addRow = [](const char* text, const char* name, double value) {
            QTest::newRow(text) << QString(name) << value;
        };
        addRow("30", "", 30);
        addRow("Ben 20+4*40", "Ben", 180);
        addRow("Ben 20 + 4 × 40", "Ben", 180);
        addRow("Ben 20 + 4 x 40", "Ben", 180);
        addRow("(100 − 20) ÷ 2", "", 40);
        addRow("-30 mod 100", "", 70);
        addRow("Ben 2 1/2", "Ben", 2.5);
        addRow("-2 1/2", "", -2.5);
        addRow("Ben 2½", "Ben", 2.5);
        addRow("t=40", "", 40);
        addRow("Ben t = 40", "Ben", 40);
        addRow("Ben: v_y = 80/2 = 40", "Ben", 40);
        addRow("Cy 40 ticks", "Cy", 40);
        addRow("40 ticks", "", 40);
        addRow("40 ticks Cy", "Cy", 40);
        addRow("30°", "", 30);
        addRow("Ana 50%", "Ana", 0.5);
        addRow("Ana 30.", "Ana", 30);
        addRow("ben=1/4", "ben", 0.25);
        addRow("Ben, 130", "Ben", 130);
        addRow("Ana20", "Ana", 20);
        addRow("P1 1/2", "P1", 0.5);
        addRow("Group 2: −7.5", "Group 2", -7.5);
        addRow("12 José María", "José María", 12);
        addRow("-90 Ana", "Ana", -90);
        addRow("Mary-Jo O'Neil .5", "Mary-Jo O'Neil", 0.5);
        addRow("1,200", "", 1200);
        addRow("y 30", "", 30);
        addRow("t: 40", "", 40);
        addRow("Time = 40", "", 40);
        addRow("Ben height 20", "Ben", 20);
        addRow("Ana and Ben 30", "Ana and Ben", 30);
        addRow("1/8 = 0.13", "", 0.13);
        addRow("3/7 ≈ 0.4", "", 0.4);
        addRow("50% = 1/2", "", 0.5);
        addRow("דנה -3", "דנה", -3);
        addRow("민수 ３０", "민수", 30);
        addRow("٣٠", "", 30);
    }

    void parsesNumber()
    {
        QFETCH(QString, expectedName);
        QFETCH(double, expectedValue);
        const TypedAnswer answer =
            getValueOrThrow(parseAnswer(QTest::currentDataTag(), {}, DecimalSeparator::Period));
        QCOMPARE(convertToQString(answer.name), expectedName);
        QCOMPARE(answer.value, expectedValue);
    }

    void rejectsPartialNumber_data()
    {
        QTest::addColumn<QString>("expectedMessage");
        for (const char* text : {"Eve thirty",   "Ben",       "3 fourths",   "50 per cent",  "30 down",
                                 "Ben minus 30", "30 or 40",  "40 thousand", "2 and a half", "half of 60",
                                 "sqrt 4",       "(100, 30)", "2x",          "1e3",          "20 +",
                                 "(20",          "3 80/2",    "2^3",         "Ben 30?",      "x 30 y"})
            QTest::newRow(text) << "expected one number";
        QTest::newRow("Ben 1.2.3") << "1.2.3|one decimal separator";
        QTest::newRow("12,5") << "12,5|a point";
        QTest::newRow("Ben - 30") << "two ways";
        QTest::newRow("Ben 20 30") << "two ways";
        QTest::newRow("Table 3 40") << "write a colon";
        QTest::newRow("Group 2 -7") << "two ways";
        QTest::newRow("1/0") << "divides by zero";
        QTest::newRow("80/2 = 30") << "not equal";
        QTest::newRow("2000000") << "million";
        QTest::newRow("Wolfeschlegelsteinhausenbergerdorff 3") << "at most 24";
    }

    void rejectsPartialNumber()
    {
        QFETCH(QString, expectedMessage);
        VERIFY_CONTAINS_ALL(captureInputError([] {
                                return getValueOrThrow(
                                    parseAnswer(QTest::currentDataTag(), {}, DecimalSeparator::Period));
                            }),
                            expectedMessage);
    }

    void parsesDecimalComma()
    {
        for (const char* text : {"12,5", "Ángel 12,5", "12.5", "Ana, 12,5"})
            QCOMPARE(getValueOrThrow(parseAnswer(text, {}, DecimalSeparator::Comma)).value, 12.5);
        VERIFY_CONTAINS_ALL(captureInputError([] {
                                return getValueOrThrow(parseAnswer("1.200", {}, DecimalSeparator::Comma));
                            }),
                            "1200 or 1,200");
        QCOMPARE(getValueOrThrow(parseAnswer("1.200", {}, DecimalSeparator::PeriodOrComma)).value, 1.2);
        VERIFY_CONTAINS_ALL(
            captureInputError(
                [] { return getValueOrThrow(parseAnswer("1,200", {}, DecimalSeparator::PeriodOrComma)); }),
            "1200 or 1.200");
    }

    void evaluatesGeneratedSums()
    {
        PcgGenerator random(25);
        const auto generateInteger = [&] { return 1 + static_cast<int>(random.generateBits() % 99); };
        for (int index = 0; index < 500; ++index) {
            const std::array numbers{generateInteger(), generateInteger(), generateInteger(),
                                     generateInteger()};
            const auto [a, b, c, d] = numbers;
            const QString text = convertToQString(
                std::format("Ana {0}{4}-{4}({1}{4}+{4}{2})*{3}/4", a, b, c, d, index % 2 == 0 ? " " : ""));
            QVERIFY2(parseAnswer(text) == (TypedAnswer{"Ana", a - (b + c) * d / 4.0}), qPrintable(text));
        }
    }

    void parsesChoiceAndSentence()
    {
        QVERIFY(parseAnswer("b", m_choiceQuestion) == (TypedAnswer{"", 1, "B"}));
        QVERIFY(parseAnswer("Ben it will rise", m_choiceQuestion) == (TypedAnswer{"Ben", 0, "A"}));
        QVERIFY(parseAnswer("Ben: −30", m_choiceQuestion) == (TypedAnswer{"Ben", 2, "C"}));
        for (const char* text : {"Ben D", "Ben not A", "A or B"})
            QVERIFY2(!parseAnswer(text, m_choiceQuestion), text);
        QVERIFY(parseAnswer("Ben: it is 2:1", {AnswerType::Sentence}) ==
                (TypedAnswer{"Ben", 0, "it is 2:1"}));
        QVERIFY(parseAnswer("I think that: yes", {AnswerType::Sentence}) ==
                (TypedAnswer{"", 0, "I think that: yes"}));
    }

    void readsAndWritesQuestion()
    {
        const Question question =
            readStepQuestion("[lesson.question]\nchoices = ['Up', 'Down']\nanswer = 'down'\nhints = "
                             "'Look'\nwrong = 'a'\nfeedback = 'No'\nhide_prediction = false");
        QVERIFY(question ==
                (Question{AnswerType::Choice, {"Up", "Down"}, "B", 0, {"Look"}, {{"A", "No"}}, "", false}));
        for (const Question& savedQuestion :
             {question, Question{}, Question{.answer = "3/7", .tolerance = 0.5, .explanation = "\"So\""}}) {
            const Preset preset{.title = "A", .lesson = {{.kind = step_kind::Ask{savedQuestion}}}};
            QVERIFY(getValueOrThrow(readPreset(serializePreset(preset, "a.toml"), "a.toml")) == preset);
        }
    }

    void readsUnitOfAnyLanguage()
    {
        const Question question = readStepQuestion("question.answer = '30 grados'");
        QCOMPARE(parseAnswerKey(convertToQString(question.answer), question).value, 30);
    }

    void rejectsInvalidQuestion_data()
    {
        QTest::addColumn<QString>("expectedMessage");
        QTest::newRow("question.answer = 'thirty'") << "line 2|answer|thirty";
        QTest::newRow("question = {choices = ['a', 'b'], answer = 'C'}") << "answer|from A to B";
        QTest::newRow("question.type = 'choice'") << "choices|from 2 to 6";
        QTest::newRow("question.wrong = ['3']") << "feedback|each of the 1";
        QTest::newRow("question.hint = 'x'") << "hint|hints";
        QTest::newRow("question.answer = 3\nguess = true") << "only one of";
    }

    void rejectsInvalidQuestion()
    {
        QFETCH(QString, expectedMessage);
        VERIFY_CONTAINS_ALL(captureInputError([] { return readStepQuestion(QTest::currentDataTag()); }),
                            expectedMessage);
    }
};

QTEST_GUILESS_MAIN(AnswerParserTest)

} // namespace answer_parser_test

#include "answer_parser_test.moc"
