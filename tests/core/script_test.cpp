#include "core/script/api_names.h"
#include "core/script/conditions.h"
#include "core/script/runtime_diagnostics.h"
#include "tests/sample_scripts.h"

#include <thread>

namespace script_test {

class ScriptTest : public QObject {
    Q_OBJECT

    static QString capturePrintedTextOrError(const std::string& text)
    {
        const script::ExecutionTrace trace = traceSampleScript(text);
        QStringList lines;
        std::ranges::transform(trace.printedLines, std::back_inserter(lines), &QString::fromStdString);
        return trace.diagnostic
                   ? QString::fromStdString(formatDiagnostic(*trace.diagnostic).formatTranslatedText())
                   : lines.join('|');
    }

private slots:
    void exposesScriptInputAndReadsScriptOutput()
    {
        QCOMPARE(capturePrintedTextOrError(
                     "print(ball.x, ball.y, ball.vx, ball.vy, me.x, me.y, me.height, me.speed) "
                     "print(rival.x, walls.low, walls.high, coming, new_shot, tick, aim, memory.x)"),
                 "106  40  2  3  306  90  24  2|14  4  176  true  true  0  nil  nil");
        QVERIFY(traceSampleScript(foldScript).output.aim == 12);
        QVERIFY(traceSampleScript("look_again = 2.5").output ==
                (script::ScriptOutput{.nextInvocationDelayTicks = 3}));
    }

    void definesAllApiAndLibraryNames()
    {
        for (const script::ApiName& name : script::apiNames)
            QVERIFY2(!traceSampleScript("x = " + std::string(name.text)).diagnostic,
                     std::string(name.text).c_str());
        for (const std::string_view name : script::libraryNames)
            QVERIFY2(!traceSampleScript("assert(" + std::string(name) + ')').diagnostic,
                     std::string(name).c_str());
    }

    void iteratesPairsInSortedKeyOrder()
    {
        QCOMPARE(capturePrintedTextOrError(
                     "t = {zebra = 1, 7, apple = 2, 8, [true] = 0} for k, v in pairs(t) do print(k, v) end"),
                 "true  0|1  7|2  8|apple  2|zebra  1");
    }

    void insertsSortsAndRemovesListElements()
    {
        QCOMPARE(
            capturePrintedTextOrError(
                "t = {3, 1} table.insert(t, 2) table.insert(t, 1, 9) table.sort(t) "
                "print(table.remove(t, 2), table.remove(t), table.concat(t, ','), tostring(t), -30 % 100)"),
            "2  9  1,3  table  70");
    }

    void matchesStandardMathFunctions()
    {
        for (int index = 0; index < 38; ++index) {
            const double x = -7 + 0.37 * index;
            const auto evaluateCall = [&](const std::string& call) {
                return traceSampleScript("x = " + serializeNumber(x) + " aim = math." + call)
                    .output.aim.value_or(qQNaN());
            };
            QVERIFY(isNear(evaluateCall("sin(x)"), std::sin(x)));
            QVERIFY(isNear(evaluateCall("cos(x)"), std::cos(x)));
            QVERIFY(isNear(evaluateCall("atan(x)"), std::atan(x)));
            QVERIFY(isNear(evaluateCall("atan(x, -2)"), std::atan2(x, -2)));
            QVERIFY(isNear(evaluateCall("acos(x / 7)"), std::acos(x / 7)));
            QVERIFY(isNear(evaluateCall("asin(x / 7)"), std::asin(x / 7)));
            QVERIFY(isNear(evaluateCall("log(x + 8, 2)"), std::log2(x + 8)));
            QVERIFY(isNear(evaluateCall("exp(x)"), std::exp(x)));
        }
    }

    void reportsExpectedDiagnosticForInvalidScript_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expectedSubstrings");
        const std::initializer_list<std::pair<const char*, const char*>> rows = {
            {"x = 1\naim = bal.y", "line 2|Did you mean ball.y?"},
            {"aim = ball.vyy", "line 1|Did you mean ball.vy?"},
            {"aim = vx", "Did you mean ball.vx?"},
            {"aim = abs(3)", "Did you mean math.abs?"},
            {"aim = math.flor(3)", "Did you mean math.floor?"},
            {"speed = 3\naim = sped", "line 2|Did you mean speed?"},
            {"x = 1\nif x != 2 then\n aim = 1\nend", "line 2|~="},
            {"if coming then\n aim = 1\nelif tick > 2 then\n aim = 2\nend", "line 3|elseif"},
            {"\ndef f(x):\n  return x", "line 2|function"},
            {"# follow\naim = 1", "line 1|--"},
            {"x = 1\naim = ball.y # follow it", "line 2|--"},
            {"x = True", "line 1|true"},
            {"aim = 2 ** 3", "line 1|^"},
            {"x = 1\nif coming:\n  aim = 1", "line 2|then"},
            {"for i = 1, 3:\n  aim = 1", "line 1|do"},
            {"x = 1\nif coming then\n  aim = 1\n\nx = 2", "line 2|end"},
            {"if coming then aim = 1\nelse if new_shot then aim = 2\nend", "line 2|elseif"},
            {"if coming\n  aim = 1\nend", "line 1|then"},
            {"if coming then\n x = 1\nels if new_shot then\n x = 2\nend", "line 3|mean “else”"},
            {"if coming then\n x = 1\nelsif new_shot then\n x = 2\nend", "line 3|mean “elseif”"},
            {"If coming then\n x = 1\nend", "line 1|mean “if”"},
            {"if coming than\n x = 1\nend", "line 1|mean “then”"},
            {"if coming then\n x = 1\nedn\ny = 2", "line 3|mean “end”"},
            {"if coming adn tick > 1 then\nend", "line 1|mean “and”"},
            {"fucntion f()\nend", "line 1|mean “function”"},
            {"if tick = 1 then end", "=="},
            {"x = 1\nx += 2", "line 2|x = x +"},
            {"x = (1 + 2\naim = x", "line 1|bracket"},
            {"t = 1\naim = ball.vy t", "line 2|*"},
            {"aim = ball.vy x tick", "*"},
            {"aim = ball.y // follow", "--"},
            {"aim = random.randint(1, 5)", "random(-5, 5)"},
            {"aim = 2 × 3", "*"},
            {"count = count + 1", "no value yet|memory"},
            {"memory.n = memory.n + 1", "memory.n = memory.n or 0"},
            {"aim = ball + 1", "ball.y"},
            {"aim = 1 / 0\nx = 1", "line 1|finite"},
            {"x = 1\naim = 0 / 0\nx = 2", "line 2|finite"},
            {"aim = '5'", "must be a number|\"5\""},
            {"look_again = true", "look_again must be a number"},
            {"x = 1\nmemory.path = {}\nx = 2", "line 2|memory.path"},
            {"for i = 1, 101 do\n memory[i] = i\nend", "line 2|100 values"},
            {"function f(x)\n return x + nil\nend\naim = f(1)", "line 2|nil"},
            {"aim = random()", "random(-5, 5)"},
            {"ball.spin = 1", "ball.spin"},
            {"for i = 1, 999 do x = i end\nwhile true do\n  x = 1\n  y = 2\nend", "line 2|too long"},
            {"t = {}\nrepeat\n t[#t + 1] = 1\nuntil false", "line 2|too long"},
            {"for i = 1, 3 do\n  x = 0\n  while x < 1 do\n    x = x - 1\n  end\nend", "line 3|too long"},
            {"while true do\n  x = 0\n  for i = 1, 9 do\n    x = x - 1\n  end\nend", "line 1|too long"},
            {"function f() return 1 + f() end\nf()", "line 1"},
            {"s = 'x'\nwhile true do\n s = s .. s\nend", "line 3|1000 bytes"},
            {"t = {}\nfor i = 1, 1e9 do\n t[i] = {1, 2, 3, 4, 5, 6, 7, 8, x = {{}, {}, {}, {}, {}, {}, {}, "
             "{}}}\nend",
             "line 3|too much memory"},
            {"t = {}\nwhile true do table.insert(t, 1, 0) end", "line 2|too long"},
        };
        for (const auto& [text, expectedSubstrings] : rows)
            QTest::newRow(text) << text << expectedSubstrings;
    }

    void reportsExpectedDiagnosticForInvalidScript()
    {
        QFETCH(QString, text);
        QFETCH(QString, expectedSubstrings);
        VERIFY_CONTAINS_ALL(capturePrintedTextOrError(text.toStdString()), expectedSubstrings);
        const script::ScriptOutput output =
            script::executeScript(text.toStdString(), makeSampleScriptInput());
        QVERIFY(output.hasFailed);
        QVERIFY(!output.aim);
        QVERIFY(output.instructionCount <= script::maxInstructionBudget + 1000);
    }

    void infersConditionResultsOnlyWhenUnambiguous()
    {
        const auto formatConditions = [](const std::string& text) {
            const script::ExecutionTrace trace = traceSampleScript(text);
            QStringList lines;
            for (const auto& [stepIndex, isTrue, isLoop] :
                 inferConditionResults(trace, script::tokenizeSource(text)))
                lines << (isLoop ? "loop " : "") + QString::number(trace.steps[stepIndex].line) +
                             (isTrue ? " true" : " false");
            return lines.join(", ");
        };
        QCOMPARE(formatConditions(
                     "if tick > 5 then\n x = 1\nelseif coming then -- yes\n x = 2\nelse\n x = 3\nend"),
                 "1 false, 3 true");
        QCOMPARE(formatConditions("if coming then\n if tick > 5 then\n  x = 1\n end\n x = 2\nend"),
                 "1 true, 2 false");
        QCOMPARE(formatConditions("for i = 1, 2 do\n if i == 2 then\n  x = 1\n end\nend"),
                 "loop 1 true, 2 false, loop 1 true, 2 true, loop 1 false");
        QCOMPARE(formatConditions("function f()\n return true\nend\nif f() then\n x = 1\nend"), "4 true");
        QCOMPARE(formatConditions(
                     "function f(n)\n if n > 0 and f(n - 1) then\n  x = 1\n end\n return true\nend\nf(1)"),
                 "2 false, 2 true");
        QCOMPARE(formatConditions("while true do\n if coming then\n  break\n end\nend"), "2 true");
        for (const char* indeterminateCode : {"if coming then x = 1 end", "if coming then\nend",
                                              "if coming then if tick > 5 then\n x = 1\n end\nend",
                                              "if coming then\n x = 1 end", "if oops then\n x = 1\nend"})
            QCOMPARE(formatConditions(indeterminateCode), "");
    }

    void reportsWarningOnlyForIneffectiveStatements()
    {
        QCOMPARE(capturePrintedTextOrError(
                     "last = memory.last if not last then print(#'héllo', ({}).x) end -- != elif"),
                 "6  nil");
        QVERIFY(!script::findScriptWarning(foldScript));
        QVERIFY(!script::findScriptWarning("air = 1 print(air)"));
        for (const char* ineffectiveCode : {"x = 1\nAim = 3", "\nlocal aim = 3", "\nreturn ball.y",
                                            "aim = 1\nlook_agian = 1", "\nme.y = ball.y"})
            QCOMPARE(script::findScriptWarning(ineffectiveCode).value_or(script::Diagnostic{}).line, 2);
    }

    void blocksUnsafeGlobalsAndBytecode()
    {
        for (const char* name :
             {"io",           "os",     "require",         "load",        "loadfile",       "dofile",
              "package",      "debug",  "pcall",           "xpcall",      "coroutine",      "setmetatable",
              "getmetatable", "rawset", "rawget",          "next",        "collectgarbage", "string",
              "utf8",         "_G",     "math.randomseed", "rival.memory"})
            VERIFY_CONTAINS_ALL(capturePrintedTextOrError("x = " + std::string(name)), "There is no");
        QVERIFY(traceSampleScript("x = ('a'):rep(9)").diagnostic);
        QVERIFY(script::findSyntaxError(std::string("\x1bLua")));
        QCOMPARE(capturePrintedTextOrError("x = 1 for name in pairs(_ENV) do print(name) end"), "x");
    }

    void persistsOnlyMemoryTableBetweenInvocations()
    {
        for (const char* mutation :
             {"stash = 1", "ball.y = 5 walls.low = nil", "ball = nil", "_ENV = {}", "math.pi = 3",
              "table.stash = 1", "me.stash = 1", "memory.n = 5 error('')", "local math = 1"}) {
            const script::Script text = "if tick == 0 then " + std::string(mutation) +
                                        " return end aim = ball.y + walls.low + math.pi + (memory.n or 0) "
                                        "for _ in pairs(_ENV) do aim = aim + 1 end";
            script::ScriptInput input = makeSampleScriptInput();
            input.tick = 1;
            const script::ScriptOutput firstOutput = executeScript(text, input);
            std::ignore = executeScript(text, makeSampleScriptInput());
            QVERIFY2(executeScript(text, input) == firstOutput, mutation);
            QVERIFY2(isNear(firstOutput.aim.value_or(0), 45 + M_PI), mutation);
        }
        const script::ScriptMemory memory =
            traceSampleScript("memory = {5, name = 'é', flag = false, best = math.huge}").output.memory;
        QVERIFY(*memory == (script::MemoryEntries{{1, 5}, {"best", qInf()}, {"flag", false}, {"name", "é"}}));
    }

    void tracesVariableChangesPerLine()
    {
        const std::string text =
            "local function mirror(y)\n  return 2 * walls.high - y\nend\n"
            "t = (me.x - ball.x) / ball.vx\nu = ball.y + ball.vy * t\n"
            "if u > walls.high then\n  u = mirror(u)\nelse\n  u = 0\nend\nlocal gap = u - me.y\naim = u";
        const script::ExecutionTrace trace = traceSampleScript(text);
        std::string changeLog;
        for (const script::TraceStep& step : trace.steps) {
            for (const std::string& name : step.changedNames)
                changeLog += std::to_string(step.line) + ':' + name + '=' +
                             serializeNumber(std::get<double>(findVariable(step.variables, name)->value)) +
                             ' ';
        }
        QCOMPARE(changeLog, "4:t=100 5:u=340 7:y=340 7:u=12 11:gap=-78 12:aim=12 ");
        QVERIFY(!trace.visitCountByLine.contains(9));
        QVERIFY(findYCoordinateVariables(trace, text, makeSampleScriptInput()) ==
                (std::set<std::string>{"aim", "u", "y"}));
    }

    void tracesLocalVariableFromInnermostScope()
    {
        const script::ExecutionTrace trace =
            traceSampleScript("local x = 1\nif coming then\n  local x = 2\n  y = x\nend\naim = x");
        std::map<int, double> valueByLine;
        for (const script::TraceStep& step : trace.steps)
            valueByLine[step.line] = std::get<double>(findVariable(step.variables, "x")->value);
        QCOMPARE(valueByLine.at(3), 2.0);
        QCOMPARE(valueByLine.at(6), 1.0);
    }

    void recordsExpectedLineSequenceInTrace_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("expectedLines");
        QTest::newRow("break as only statement of if block")
            << "for i = 1, 2 do\n if i == 2 then\n  break\n end\nend\nx = 1" << "1 2 1 2 3 6";
        QTest::newRow("break as only statement of else block")
            << "for i = 1, 2 do\n if i == 2 then\n  x = 1\n else\n  break\n end\nend\nx = 1" << "1 2 5 8";
        QTest::newRow("goto after if block")
            << "if tick > 5 then\n x = 1\nend\ngoto done\nx = 2\n::done::\nx = 3" << "1 4 7";
        QTest::newRow("global function") << "function f()\n x = 1\nend\ny = 1" << "1 4";
        QTest::newRow("local function") << "local function f()\n x = 1\nend -- f\ny = 1" << "1 4";
        QTest::newRow("function definition as last statement") << "y = 1\nfunction f()\n x = 1\nend" << "1 2";
        QTest::newRow("function as an argument") << "type(function()\n x = 1\nend)\ny = 1" << "1 4";
        QTest::newRow("implicit return") << "function f()\n x = 1\nend\nf()\ny = 1" << "1 4 2 3 4 5";
        QTest::newRow("statement on the end line of a function")
            << "y = 1\nlocal function f()\nend y = 2" << "1 3";
    }

    void recordsExpectedLineSequenceInTrace()
    {
        QFETCH(QString, code);
        QFETCH(QString, expectedLines);
        QStringList lines;
        for (const script::TraceStep& step : traceSampleScript(code.toStdString()).steps)
            lines << QString::number(step.line);
        QCOMPARE(lines.join(' '), expectedLines);
    }

    void preservesSemanticsOfScriptsContainingBreakOrGoto()
    {
        QCOMPARE(capturePrintedTextOrError("print('break', [[goto x]], 'a\\z\n break', 'b\\\r\n break')"),
                 "break  goto x  abreak  b\n break");
        QCOMPARE(capturePrintedTextOrError(
                     "_ = 5 repeat local n = 1 if n > 1 then break end until n == 1 print(_)"),
                 "5");

        std::string maxLocals;
        for (int index = 0; index < 200; ++index)
            maxLocals += "local v ";
        QCOMPARE(capturePrintedTextOrError(maxLocals + "while true do break end print(1)"), "1");
    }

    void producesSameOutputAcrossThreadsForRandomScripts()
    {
        const std::vector<std::string> tokens = {"aim =",
                                                 "x =",
                                                 "memory.a =",
                                                 "memory[tick] =",
                                                 "look_again =",
                                                 "\n",
                                                 "\n",
                                                 "x",
                                                 "ball.y",
                                                 "1",
                                                 "0",
                                                 "'s'",
                                                 "{}",
                                                 "nil",
                                                 "+",
                                                 "/",
                                                 "..",
                                                 "(",
                                                 ")",
                                                 "if coming then",
                                                 "while x do",
                                                 "end",
                                                 "random(0, 9)",
                                                 "memory.a",
                                                 "print(x)",
                                                 "mark(1, x)",
                                                 "function f(x)",
                                                 "f(x)",
                                                 "return",
                                                 "#",
                                                 "--[[",
                                                 "]]",
                                                 "\"",
                                                 "é",
                                                 ":",
                                                 "for k in pairs(memory) do",
                                                 "\nx = 2\n"};
        PcgGenerator random(5);
        int successCount = 0;
        for (int iteration = 0; iteration < 1500; ++iteration) {
            std::string text;
            for (auto remainingCount = 1 + random.generateBits() % 5; remainingCount > 0; --remainingCount)
                text +=
                    tokens[random.generateBits() % 5] + ' ' + tokens[random.generateBits() % tokens.size()] +
                    ' ' +
                    (random.generateBits() % 6 == 0 ? tokens[random.generateBits() % tokens.size()] : "") +
                    '\n';
            const script::Script script = text;
            const script::ExecutionTrace trace = script::traceScript(script, makeSampleScriptInput());
            script::ScriptOutput threadOutput;
            std::thread([&] { threadOutput = executeScript(script, makeSampleScriptInput()); }).join();
            QVERIFY2(threadOutput == trace.output, text.c_str());
            QVERIFY2(trace.diagnostic.has_value() == trace.output.hasFailed, text.c_str());
            if (trace.diagnostic) {
                QVERIFY2(!trace.diagnostic->message.isEmpty(), text.c_str());
                QVERIFY2(trace.diagnostic->line >= 1, text.c_str());
            }
            successCount += trace.diagnostic ? 0 : 1;
        }
        QVERIFY(successCount > 50);
    }
};

QTEST_APPLESS_MAIN(ScriptTest)

} // namespace script_test

#include "script_test.moc"
