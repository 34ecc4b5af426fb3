#include "core/script/api_names.h"
#include "core/script/lua_sandbox.h"
#include "core/script/lua_values.h"
#include "tests/lua_calls.h"
#include "tests/sample_scripts.h"

#include <QRegularExpression>

namespace lua_library_test {

namespace {

using lua_calls::ComparisonMode;

/// Lua code that defines `record`, which copies its arguments into `memory`. Unlike `print`, `record`
/// preserves number subtypes and exact float values.
constexpr std::string_view recordingPrelude = R"lua(
local a, b, c, d, e, f
local function isLess(x, y) return x < y end
local function encode(value)
    if value ~= value then return "<nan>" end
    if value == nil or type(value) == "table" or type(value) == "function" then return "<" .. type(value) .. ">" end
    return value
end
local function recordTable(name, list)
    if type(list) ~= "table" then return end
    for index = -3, 40 do
        if list[index] ~= nil then memory[name .. index] = encode(list[index]) end
    end
    memory[name .. "n"], memory[name .. "max"] = encode(list.n), encode(list[math.maxinteger])
end
local function record(...)
    local results = {...}
    memory.count = select("#", ...)
    for index = 1, math.min(memory.count, 15) do memory[index] = encode(results[index]) end
    if type(results[1]) == "table" then memory.isA, memory.isE = results[1] == a, results[1] == e end
    recordTable("result", results[1])
    recordTable("a", a)
    recordTable("e", e)
end
local function describeRandom(results, low, high)
    local value = results[1]
    if low and not high then low, high = 1, low end
    local isInRange = not low and 0 <= value and value < 1 or low == 1 and tonumber(high) == 0
        or tonumber(low) <= value and value <= tonumber(high)
    return #results, math.type(value), isInRange
end
)lua";

struct ExecutionResult {
    script::MemoryEntries values{};
    std::optional<std::string> error{};
};

ExecutionResult runCodeInSandbox(const std::string& code)
{
    script::LuaSandbox sandbox(code);
    const script::ScriptOutput output = sandbox.executeScript({});
    if (!output.hasFailed)
        return {.values = *output.memory};
    return {.error = sandbox.getLastError().text};
}

/// Runs `code` with Lua's own base, `math` and `table` libraries. Omits `string`, because its metatable
/// changes the language semantics. Calls `qFatal` if `code` does not compile.
ExecutionResult runCodeInReferenceLua(const std::string& code)
{
    const std::unique_ptr<lua_State, decltype(&lua_close)> state(luaL_newstate(), lua_close);
    lua_State* lua = state.get();
    luaL_requiref(lua, LUA_GNAME, luaopen_base, 1);
    luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, 1);
    luaL_requiref(lua, LUA_TABLIBNAME, luaopen_table, 1);
    lua_newtable(lua);
    lua_setglobal(lua, "memory");
    if (luaL_loadbuffer(lua, code.data(), code.size(), script::scriptChunkName) != LUA_OK)
        qFatal("invalid test code: %s", lua_tostring(lua, -1));
    if (lua_pcall(lua, 0, 0, 0) != LUA_OK)
        return {.error = script::formatStackValue(lua, -1)};

    ExecutionResult result;
    lua_getglobal(lua, "memory");
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1))
        result.values.emplace_back(script::readStackValue(lua, -2).value(),
                                   script::readStackValue(lua, -1).value());
    std::ranges::sort(result.values);
    return result;
}

/// Formats `value` with its type name, so that the integer 1 and the float 1.0 produce different strings.
std::string formatValue(const script::ScriptValue& value)
{
    constexpr std::array typeNames = {"boolean", "integer", "float", "string"};
    return std::visit(
        [&](const auto& alternative) { return std::format("{} {}", typeNames[value.index()], alternative); },
        value);
}

QString formatResult(const ExecutionResult& result)
{
    std::string text = result.error ? "error: " + *result.error : "";
    for (const auto& [key, value] : result.values)
        text += std::format("[{}] = {}; ", formatValue(key), formatValue(value));
    return QString::fromStdString(text).replace(QChar(0), "\\0");
}

/// Replaces each float in `actual` with the float at the same index in `expected`, if the expected value is
/// finite and nonzero and the relative error is within `tolerance` (about 1e-12).
void replaceFloatsWithinTolerance(ExecutionResult& actual, const ExecutionResult& expected)
{
    for (std::size_t index = 0; index < std::min(actual.values.size(), expected.values.size()); ++index) {
        auto* actualNumber = std::get_if<double>(&actual.values[index].second);
        const auto* expectedNumber = std::get_if<double>(&expected.values[index].second);
        if (!actualNumber || !expectedNumber || *expectedNumber == 0 || std::isinf(*expectedNumber))
            continue;
        const double tolerance =
            1e-12 * std::abs(*expectedNumber) + std::numeric_limits<double>::denorm_min();
        if (std::abs(*actualNumber - *expectedNumber) <= tolerance)
            *actualNumber = *expectedNumber;
    }
}

QString sortTypeNamesInComparisonError(QString text)
{
    static const QRegularExpression pattern("compare (\\w+) with (\\w+)$");
    if (const auto match = pattern.match(text); match.captured(1) > match.captured(2))
        text.replace(pattern, "compare \\2 with \\1");
    return text;
}

struct ComparisonResult {
    bool isError = false;

    /// A description of the difference between `runCodeInSandbox` and `runCodeInReferenceLua`, or empty if
    /// their results match.
    QString mismatch{};
};

ComparisonResult compareWithReferenceLua(const std::string& statement,
                                         ComparisonMode comparison = ComparisonMode::Exact)
{
    const std::string code = std::string(recordingPrelude) + statement;
    const ExecutionResult expected = runCodeInReferenceLua(code);
    ExecutionResult actual = runCodeInSandbox(code);
    if (comparison == ComparisonMode::Tolerance)
        replaceFloatsWithinTolerance(actual, expected);

    QString expectedText = formatResult(expected);
    QString actualText = formatResult(actual);
    if (comparison == ComparisonMode::IgnoringAddresses) {
        static const QRegularExpression platformDependentText(": (0x)?[0-9a-fA-F]{6,}|-(?=nan)");
        expectedText.remove(platformDependentText);
    } else if (comparison == ComparisonMode::IgnoringOperandOrder) {
        expectedText = sortTypeNamesInComparisonError(expectedText);
        actualText = sortTypeNamesInComparisonError(actualText);
    }
    return {
        expected.error.has_value(),
        actualText == expectedText
            ? QString()
            : QString("%1\n  sandbox: %2\n  Lua:     %3").arg(statement.c_str(), actualText, expectedText)};
}

/// Runs `code`. Returns `trace.printedLines` joined by '|', or the formatted `trace.diagnostic` if the script
/// fails.
QString capturePrintedTextOrError(const QString& code)
{
    const script::ExecutionTrace trace = traceSampleScript(code.toStdString());
    QStringList lines;
    std::ranges::transform(trace.printedLines, std::back_inserter(lines), &QString::fromStdString);
    return trace.diagnostic
               ? QString::fromStdString(formatDiagnostic(*trace.diagnostic).formatTranslatedText())
               : lines.join('|');
}

} // namespace

class LuaLibraryTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        // The application's `main()` also sets `LC_NUMERIC` and `LC_COLLATE` to "C".
        std::setlocale(LC_ALL, "C");
    }

    void coversEachLibraryFunctionWithSignature()
    {
        // `mark`, `print` and `random` belong to the scripting API, so they are not compared with reference
        // Lua.
        std::set<std::string> coveredNames = {"mark", "print", "random"};
        for (const lua_calls::FunctionSignature& signature : lua_calls::getFunctionSignatures())
            coveredNames.emplace(signature.function);
        QCOMPARE(script::LuaSandbox(std::string()).listFunctionNames(),
                 std::vector(coveredNames.begin(), coveredNames.end()));
    }

    void listsEachFunctionNameExactlyOnce()
    {
        for (const std::string& name : script::LuaSandbox(std::string()).listFunctionNames()) {
            const auto count = std::ranges::count(script::libraryNames, name) +
                               std::ranges::count(script::apiNames, name, &script::ApiName::text);
            QVERIFY2(count == 1, name.c_str());
        }
    }

    void matchesReferenceLuaOnGeneratedCalls_data()
    {
        QTest::addColumn<int>("signatureIndex");
        for (int index = 0;
             const lua_calls::FunctionSignature& signature : lua_calls::getFunctionSignatures()) {
            QTest::addRow("%s, seed %d", std::string(signature.function).c_str(), index) << index;
            ++index;
        }
    }

    void matchesReferenceLuaOnGeneratedCalls()
    {
        QFETCH(int, signatureIndex);
        const int callCount = qEnvironmentVariableIsSet("LUA_CALL_COUNT")
                                  ? qEnvironmentVariableIntValue("LUA_CALL_COUNT")
                                  : 400;
        const lua_calls::FunctionSignature signature = lua_calls::getFunctionSignatures().at(signatureIndex);
        lua_calls::LuaCallGenerator generator(signatureIndex);
        QStringList mismatches;
        int errorCount = 0;
        for (int callIndex = 0; callIndex < callCount; ++callIndex) {
            const ComparisonResult result =
                compareWithReferenceLua(generator.generateCall(signature), signature.comparison);
            errorCount += result.isError ? 1 : 0;
            if (!result.mismatch.isEmpty())
                mismatches << result.mismatch;
        }
        QVERIFY2(mismatches.isEmpty(),
                 qPrintable(QString("%1 of %2 calls differ from reference Lua. First mismatch:\n%3")
                                .arg(mismatches.size())
                                .arg(callCount)
                                .arg(mismatches.value(0))));

        // `errorCount` is bounded, because a call that fails identically in both implementations also counts
        // as a match.
        if (signature.function != "error")
            QCOMPARE_LT(errorCount, callCount * 4 / 5);
    }

    void matchesReferenceLuaOnEdgeCase_data()
    {
        QTest::addColumn<QString>("statement");
        const auto addRow = [](const char* name, const char* statement) { QTest::newRow(name) << statement; };
        addRow("math constants", "record(math.pi, math.huge, math.maxinteger, math.mininteger)");
        addRow("logarithm of powers of 10",
               "for i = -22, 22 do assert(math.log(tonumber('1e' .. i), 10) == i) end");
        addRow("logarithm of 1e12 - 1", "record(math.floor(math.log(1e12 - 1, 10)))");
        addRow("exact exp and log", "record(math.exp(0), math.log(1), math.log(math.exp(1)))");
        addRow("exact sine and cosine",
               "record(math.sin(0), math.cos(0), math.sin(math.pi / 2), math.cos(math.pi))");
        addRow("exact asin and acos", "record(math.asin(1), math.acos(1), math.acos(0), math.acos(-1))");
        addRow("sine within [-1, 1]",
               "for i = -999, 999 do assert(math.sin(math.pi / 2 + i * 1e-11) <= 1) end");
        addRow("random with bounds near 2^62",
               "b = math.random(2^62, 2^62 + 2^10) record(b >= 2^62, b <= 2^62 + 2^10)");
        addRow("random reaches both bounds",
               "a = {} for i = 1, 999 do a[math.random(-2, 3)] = true end record()");
        addRow(
            "random reaches both bounds near maxinteger",
            "a = {} b = math.maxinteger for i = 1, 999 do a[b - math.random(b - 4, b)] = true end record()");
        addRow("move with element count overflow", "table.move({}, 0, math.maxinteger, 1)");
        addRow("move with destination index overflow", "table.move({}, 1, math.maxinteger, 2)");
        addRow("unpack above result count limit", "table.unpack({}, 1, 1e7)");
        addRow("concat with end index out of range", "table.concat({1, 2}, ',', 1, math.maxinteger)");
        addRow("concat at index maxinteger",
               "b = math.maxinteger record(table.concat({[b] = 'x'}, ',', b, b))");
        addRow("concat of 1,000 bytes",
               "b = {} for i = 1, 1000 do b[i] = i % 10 end record(table.concat(b))");
        addRow("library function as comparator", "a = {3, -1, 2} table.sort(a, math.ult) record()");
        addRow("comparator with an argument error", "table.sort({'x', 'y'}, math.sin)");
        addRow("invalid comparator on 300 elements",
               "b = {} for i = 1, 300 do b[i] = 1 end table.sort(b, function(x, y) return x <= y end)");
        addRow("iterator after the last key", "b, a = pairs({5}) record(b(a, 1))");
        addRow("iterator called twice", "b, a = pairs({5, 6}) record(b(a), b(a), b(a, 1))");
        addRow("iterator with a different table", "b = pairs({5}) record(b({}), b({7, 8}, 1))");
        addRow("iterator with an unknown key", "b, a = pairs({5}) b(a, 'x')");
        addRow("traversal of a library table", "for name in pairs(table) do memory[name] = true end");
    }

    void matchesReferenceLuaOnEdgeCase()
    {
        QFETCH(QString, statement);
        const ComparisonResult result = compareWithReferenceLua(statement.toStdString());
        QVERIFY2(result.mismatch.isEmpty(), qPrintable(result.mismatch));
    }

    void printsExpectedLibraryCallResults_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const char* name, const char* code, const char* expected) {
            QTest::newRow(name) << code << expected;
        };
        // `expected` is a literal instead of a reference Lua result, because the reference `math.log` is
        // inexact on Windows.
        addRow("logarithm of every power of 2",
               "for i = -1074, 1023 do assert(math.log(2.0^i, 2) == i) end print('exact')", "exact");
        addRow("concat of a range", "print(table.concat({'a', 'b', 'c', 'd'}, ',', 2, 3))", "b,c");
        addRow("key cleared during pairs",
               "t = {a = 1, b = 2, c = 3} for key in pairs(t) do t.b = nil print(key) end", "a|c");
        addRow("order of pairs",
               "for key in pairs({b = 0, a = 0, [0.5] = 0, 0, 0, [true] = 0, [false] = 0}) do print(key) end",
               "false|true|1|2|0.5|a|b");
        addRow("sort of 300 descending elements",
               "t = {} for i = 1, 300 do t[i] = 301 - i end table.sort(t) for i = 1, 300 do assert(t[i] == "
               "i) end print(#t)",
               "300");
        addRow("sort of 1,500 elements with a comparator",
               "t = {} for i = 1, 1500 do t[i] = i * 7 % 1500 end table.sort(t, function(a, b) return a > b "
               "end) for i = 1, 1500 do assert(t[i] == 1500 - i) end print(#t)",
               "1500");
        addRow("sort is stable",
               "t = {25, 11, 29, 13, 21, 12, 20} table.sort(t, function(a, b) return a // 10 < b // 10 end) "
               "print(table.concat(t, ' '))",
               "11 13 12 25 29 21 20");
        addRow("tostring has no address or NaN sign",
               "print(tostring({}), tostring(print), tostring(0/0), tostring(-(0/0)))",
               "table  function  nan  nan");
        addRow("tostring matches print format", "print(tostring(3), tostring(3.0), tostring(1e15))",
               "3  3  1e+15");
        addRow("pairs does not expose a library", "_, state = pairs(math) state.pi = 3",
               "line 1: math.pi cannot be set, as it is read-only. Use a variable of your own.");
    }

    void printsExpectedLibraryCallResults()
    {
        QFETCH(QString, code);
        QFETCH(QString, expected);
        QCOMPARE(capturePrintedTextOrError(code), expected);
    }

    void reportsLineAndCauseInDiagnostic_data()
    {
        QTest::addColumn<QString>("statement");
        QTest::addColumn<QString>("expectedSubstrings");
        const auto addRow = [](const char* statement, const char* expectedSubstrings) {
            QTest::newRow(statement) << statement << expectedSubstrings;
        };
        addRow("table.remove(t, 0)", "'remove'|position out of bounds|index is 0|length is 3");
        addRow("table.remove(t, 5)", "'remove'|position out of bounds|index is 5|length is 3");
        addRow("table.insert(t, 7, 9)", "'insert'|position out of bounds|index is 7|length is 3");
        addRow("table.insert(t, '-1', 9)", "position out of bounds|index is -1|length is 3");
        addRow("table.sort({1, 1, 1, 1}, function(a, b) return a <= b end)", "invalid order function");
        addRow("math.random(5, 1)", "interval is empty");
        addRow("math.random(0.5, 2)", "math.random needs integer|random(low, high)");
        addRow("math.random('x')", "number expected, got string");
        addRow("for key in pairs(memory.list) do end", "pairs needs a table|got nil");
        addRow("for key in pairs({[t] = 1}) do end", "pairs needs keys");
    }

    void reportsLineAndCauseInDiagnostic()
    {
        QFETCH(QString, statement);
        QFETCH(QString, expectedSubstrings);
        VERIFY_CONTAINS_ALL(capturePrintedTextOrError("t = {1, 2, 3}\n" + statement + "\naim = 1"),
                            "line 2: |" + expectedSubstrings);
    }

    /// `memory.hash` and `output.instructionCount` must be identical on every platform.
    void reproducesPinnedResultsAndInstructionCount()
    {
        const script::ScriptOutput output = script::executeScript(std::string(R"lua(
            local hash, list = 0, {}
            local function add(x)
                if x == 0 or x ~= x or math.abs(x) == math.huge then return end
                while math.abs(x) < 0x1p52 do x = x * 256 end
                hash = hash * 31 + math.tointeger(math.fmod(x, 0x1p61))
            end
            for i = 1, 100 do
                local x = random(-1, 1)
                add(math.sin(x * 9)) add(math.cos(x * 1e30)) add(math.tan(x * 2000)) add(math.exp(x * 30))
                add(math.asin(x)) add(math.acos(x)) add(math.atan(x, i - 50)) add(math.log(x + 1, i + 1))
                add(tonumber(tostring(x)))
                list[i] = math.random(1000)
            end
            table.sort(list)
            for _, value in pairs(list) do add(value) end
            memory.hash = hash
        )lua"),
                                                                  {});
        QVERIFY(!output.hasFailed);
        QCOMPARE(std::get<std::int64_t>(output.memory->at(0).second), std::int64_t{-6149816725309666863});
        QCOMPARE(output.instructionCount, 92452);
    }

    void chargesLibraryCallsToInstructionBudget_data()
    {
        QTest::addColumn<QString>("statement");
        QTest::addColumn<int>("minCost");
        const auto addRow = [](const char* statement, int minCost) {
            QTest::newRow(statement) << statement << minCost;
        };
        addRow("table.insert(t, 1, '')", 5000);
        addRow("table.remove(t, 1)", 4999);
        addRow("table.concat(t)", 5000);
        addRow("table.move(t, 1, #t, 2)", 5000);
        addRow("table.sort(t)", 30000);
        addRow("table.unpack(t)", 25000);
        addRow("table.pack(table.unpack(t))", 30000);
        addRow("math.max(table.unpack(t))", 29998);
        addRow("math.min(table.unpack(t))", 29998);
        addRow("for key in pairs(t) do break end", 60000);
    }

    void chargesLibraryCallsToInstructionBudget()
    {
        QFETCH(QString, statement);
        QFETCH(int, minCost);
        const std::string setup = "t = {} for i = 1, 5000 do t[i] = '' end ";
        const script::ScriptOutput output = script::executeScript(setup + statement.toStdString(), {});
        QVERIFY(!output.hasFailed);
        QCOMPARE_GE(output.instructionCount - script::executeScript(setup, {}).instructionCount, minCost);
        QCOMPARE(script::traceScript(setup + statement.toStdString(), {}).output, output);
    }

    void enforcesResourceLimitsInLibraryCalls_data()
    {
        using enum script::ScriptError::Kind;
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("expectedKind");
        const auto addRow = [](const char* name, const QString& code, script::ScriptError::Kind kind) {
            QTest::newRow(name) << code << std::to_underlying(kind);
        };
        // The keys of `t` are the powers of two up to 2^`exponent`, so `#t` is 2^`exponent`.
        const auto makeSparseList = [](int exponent) {
            QString fields;
            for (int shift = exponent; shift >= 0; --shift)
                fields += QString("[1 << %1] = 0, ").arg(shift);
            return "t = {" + fields + "} assert(#t > 1e8) ";
        };
        const QString longStringSetup =
            "s = 'x' for i = 1, 9 do s = s .. s end t = {} for i = 1, 20000 do t[i] = s end ";
        addRow("insert into sparse list", makeSparseList(60) + "table.insert(t, 1, 0)",
               InstructionLimitExceeded);
        addRow("remove from sparse list", makeSparseList(60) + "table.remove(t, 1)",
               InstructionLimitExceeded);
        addRow("sort of sparse list", makeSparseList(30) + "table.sort(t)", InstructionLimitExceeded);
        addRow("move of maxinteger - 1 elements", "table.move({}, 1, math.maxinteger - 1, 2)",
               InstructionLimitExceeded);
        addRow("unpack of 900,000 elements", "table.unpack({}, 1, 900000)", InstructionLimitExceeded);
        addRow("infinite loop in comparator", "table.sort({1, 2}, function() while true do end end)",
               InstructionLimitExceeded);
        addRow("recursive comparator", "function f() table.sort({1, 2}, f) end f()", Runtime);
        addRow("concat of 1,001 bytes", "t = {} for i = 1, 1001 do t[i] = 0 end table.concat(t)",
               StringTooLong);
        addRow("concat of 10 MB", longStringSetup + "table.concat(t)", AllocationLimitExceeded);
        addRow("move allocating more than 4 MB",
               "t = {} for i = 1, 1000 do t[i] = i end u = {} for i = 1, 150 do table.move(t, 1, 1000, i << "
               "20, u) end",
               AllocationLimitExceeded);
    }

    void enforcesResourceLimitsInLibraryCalls()
    {
        QFETCH(QString, code);
        QFETCH(int, expectedKind);
        script::LuaSandbox sandbox(code.toStdString());
        const script::ScriptOutput output = sandbox.executeScript({});
        QVERIFY(output.hasFailed);
        QCOMPARE(std::to_underlying(sandbox.getLastError().kind), expectedKind);
        QVERIFY2(!sandbox.getLastError().text.contains("assertion"),
                 "setup failed: expected a sparse list with #t > 1e8");
        QCOMPARE_LE(output.instructionCount, script::maxInstructionBudget + 1);
    }
};

QTEST_APPLESS_MAIN(LuaLibraryTest)

} // namespace lua_library_test

#include "lua_library_test.moc"
