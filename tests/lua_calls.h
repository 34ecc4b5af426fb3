#pragma once

#include "core/base/random.h"

#include <cmath>
#include <format>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lua_calls {

/// Selects the values that `LuaCallGenerator` generates for a parameter. With probability 1/8, `generateCall`
/// substitutes `Any` for the specified kind.
enum class ArgumentKind {
    Any,
    Number,
    Angle,
    UnitNumber,
    Base,
    Index,
    SmallIndex,
    Text,
    List,
    Map,
    SortableList,
    Comparator
};

/// Selects how `LuaSandbox` results are compared with those of the reference Lua library.
enum class ComparisonMode {
    Exact,
    Tolerance,           ///< Floats from `LuaSandbox` may have a relative error of 1e-12.
    IgnoringAddresses,   ///< Ignores addresses and NaN signs in the reference `tostring` output.
    IgnoringOperandOrder ///< Ignores the order of the two type names in a `table.sort` comparison error.
};

struct FunctionSignature {
    std::string_view function;
    std::vector<ArgumentKind> parameters;
    ComparisonMode comparison = ComparisonMode::Exact;

    /// A Lua code template. `generateCall` replaces `CALL` with the call expression, and `ARGUMENTS` with the
    /// argument list.
    std::string_view statement = "record(CALL)";
};

inline std::vector<FunctionSignature> getFunctionSignatures()
{
    using enum ArgumentKind;
    using enum ComparisonMode;
    constexpr std::string_view traversal = "for key, value in CALL do "
                                           "memory[type(key) .. tostring(key)] = encode(value) "
                                           "memory.visits = (memory.visits or 0) + 1 end";
    // `LuaSandbox` formats 3.0 as "3", so `floatRoundTrip` parses the text of a float and records its value.
    constexpr std::string_view floatRoundTrip = "local text = CALL record(math.type(a) == "
                                                "'float' and (tonumber(text) or 0) + 0.0 or text)";
    return {
        {"assert", {Any, Any, Any}},
        {"error", {Any, SmallIndex}},
        {"ipairs", {List}},
        {"ipairs", {List}, Exact, traversal},
        {"pairs", {Map}},
        {"pairs", {Map}, Exact, traversal},
        {"pairs", {Map}, Exact, "local n = 0 for key in CALL do n = n + 1 a[key] = nil end record(n)"},
        {"pairs",
         {Map},
         Exact,
         "local n = 0 for key in CALL do n = n + 1 for other in pairs(a) do a[other] = nil end end "
         "record(n)"},
        {"pairs",
         {Map},
         Exact,
         "local n = 0 for _, value in CALL do n = n + (value == 7 and 1 or 0) "
         "for other in pairs(a) do a[other] = 7 end end record(n)"},
        {"select", {Index, Any, Any, Any}},
        {"select", {Any, Any}, Exact, "record(select('#', ARGUMENTS))"},
        {"tonumber", {Text}},
        {"tonumber", {Text, Base}},
        {"tostring", {Any}, IgnoringAddresses, floatRoundTrip},
        {"tostring", {Number}, IgnoringAddresses, floatRoundTrip},
        {"type", {Any}},

        {"math.abs", {Number}},
        {"math.ceil", {Number}},
        {"math.deg", {Number}},
        {"math.floor", {Number}},
        {"math.fmod", {Number, Number}},
        {"math.max", {Number, Number, Number, Number}},
        {"math.min", {Number, Number, Number, Number}},
        {"math.modf", {Number}},
        {"math.rad", {Number}},
        {"math.sqrt", {Number}},
        {"math.tointeger", {Number}},
        {"math.type", {Number}},
        {"math.ult", {Index, Index}},
        {"math.random", {Index, Index}, Exact, "record(describeRandom({CALL}, ARGUMENTS))"},

        {"math.acos", {UnitNumber}, Tolerance},
        {"math.asin", {UnitNumber}, Tolerance},
        {"math.atan", {Number, Number}, Tolerance},
        {"math.cos", {Angle}, Tolerance},
        {"math.exp", {Number}, Tolerance},
        {"math.log", {Number, Number}, Tolerance},
        {"math.log", {UnitNumber, Base}, Tolerance},
        {"math.sin", {Angle}, Tolerance},
        {"math.tan", {Angle}, Tolerance},

        {"table.concat", {List, Text, Index, Index}},
        {"table.insert", {List, Any}},
        {"table.insert", {List, Index, Any}},
        // `SmallIndex` bounds the source range, because reference Lua would time out on 2^53 elements.
        {"table.move", {List, SmallIndex, SmallIndex, Index, List}},
        {"table.pack", {Any, Any, Any}},
        {"table.remove", {List, Index}},
        {"table.sort", {SortableList, Comparator}, IgnoringOperandOrder},
        {"table.unpack", {List, Index, Index}},
    };
}

class LuaCallGenerator {
public:
    explicit LuaCallGenerator(ponglab::Seed seed) : m_random(seed) {}

    /// Returns Lua code that assigns random arguments to the variables `a`, `b`, … and runs
    /// `signature.statement`. The argument count can differ from `signature.parameters.size()`.
    std::string generateCall(const FunctionSignature& signature)
    {
        const int parameterCount = static_cast<int>(signature.parameters.size());
        const int argumentCount =
            generateInteger(0, 1) == 0 ? parameterCount : generateInteger(0, parameterCount + 1);
        std::string code;
        std::string arguments;
        for (int index = 0; index < argumentCount; ++index) {
            const bool isTyped = index < parameterCount && generateInteger(0, 7) > 0;
            const char name = static_cast<char>('a' + index);
            code += std::format("{} = {} ", name,
                                generateArgument(isTyped ? signature.parameters[index] : ArgumentKind::Any));
            arguments += std::format("{}{}", index > 0 ? ", " : "", name);
        }

        std::string statement(signature.statement);
        replaceFirstOccurrence(statement, "CALL", std::format("{}({})", signature.function, arguments));
        replaceFirstOccurrence(statement, ", ARGUMENTS", arguments.empty() ? "" : ", " + arguments);
        return code + statement;
    }

private:
    static void replaceFirstOccurrence(std::string& text, std::string_view pattern,
                                       std::string_view replacement)
    {
        if (const std::size_t offset = text.find(pattern); offset != std::string::npos)
            text.replace(offset, pattern.size(), replacement);
    }

    int generateInteger(int minValue, int maxValue)
    {
        return minValue + static_cast<int>(m_random.generateBits() % (maxValue - minValue + 1));
    }

    std::string selectRandomChoice(std::initializer_list<std::string_view> choices)
    {
        return std::string(choices.begin()[m_random.generateBits() % choices.size()]);
    }

    /// Returns a Lua float literal with a random sign and a binary exponent in [`minExponent`,
    /// `maxExponent`].
    std::string generateFloat(int minExponent, int maxExponent)
    {
        const double mantissa = 1 + m_random.generateUniformSample();
        const double value = std::ldexp(mantissa, generateInteger(minExponent, maxExponent));
        return std::format("{}{:.16e}", selectRandomChoice({"", "", "-"}), value);
    }

    std::string generateNumber()
    {
        switch (generateInteger(0, 5)) {
        case 0:
            return selectRandomChoice({"0",
                                       "0.0",
                                       "-0.0",
                                       "1",
                                       "-1",
                                       "0.5",
                                       "-0.5",
                                       "2",
                                       "10",
                                       "1e14",
                                       "1e15",
                                       "1e100",
                                       "2^53",
                                       "2^63",
                                       "-2^63",
                                       "0/0",
                                       "1/0",
                                       "-1/0",
                                       "5e-324",
                                       "1e-310",
                                       "1.7e308",
                                       "709.7",
                                       "-745",
                                       "math.pi",
                                       "math.huge",
                                       "math.maxinteger",
                                       "math.mininteger"});
        case 1:
            return generateSmallIndex();
        case 2:
            return generateFloat(-1074, 1023);
        case 3:
            return std::to_string(static_cast<std::int64_t>(m_random.generateBits()));
        default:
            return generateFloat(-12, 10);
        }
    }

    /// Returns a Lua integer, float or string literal for `ArgumentKind::SmallIndex`, with a value in [-2,
    /// 9].
    std::string generateSmallIndex()
    {
        const std::string digits =
            std::to_string(generateInteger(0, 2) == 0 ? generateInteger(-2, 9) : generateInteger(1, 4));
        const int variantIndex = generateInteger(0, 7);
        return variantIndex == 0 ? digits + ".0" : variantIndex == 1 ? '"' + digits + '"' : digits;
    }

    std::string generateTable(int maxLength, auto generateField)
    {
        std::string fields;
        for (int remainingCount = generateInteger(0, maxLength); remainingCount > 0; --remainingCount)
            fields += generateField() + ", ";
        return '{' + fields + '}';
    }

    /// Returns a table literal for `table.sort`. Lua specifies neither the order of equal elements nor the
    /// order of comparisons, so equal elements are identical and only `mismatchedElement` has a different
    /// type.
    std::string generateSortableList()
    {
        const int variantIndex = generateInteger(0, 5);
        std::string mismatchedElement = selectRandomChoice({"'x'", "true", "nil", "{}"});
        return generateTable(generateInteger(0, 3) == 0 ? 40 : 6, [&] {
            if (variantIndex == 0)
                return selectRandomChoice({"'a'", "'B'", "'ab'", "''", "'10'", "'9'", "'a\\0b'"});
            if (variantIndex == 1 && !mismatchedElement.empty() && generateInteger(0, 3) == 0)
                return std::exchange(mismatchedElement, {});
            return variantIndex == 2 ? generateFloat(0, 5) : std::to_string(generateInteger(-9, 30));
        });
    }

    std::string generateArgument(ArgumentKind kind)
    {
        switch (kind) {
        case ArgumentKind::Any:
            return selectRandomChoice({"nil", "nil", "true", "false",   "0",   "1",      "-1",
                                       "2.0", "2.5", "0/0",  "1/0",     "'2'", "'2.5'",  "' 0x3 '",
                                       "'x'", "''",  "'#'",  "'a\\0b'", "{}",  "{5, 6}", "isLess"});
        case ArgumentKind::Number:
            return generateNumber();
        case ArgumentKind::Angle:
            return generateInteger(0, 3) == 0 ? std::format("{} * math.pi / 2", generateInteger(-40, 40))
                                              : generateNumber();
        case ArgumentKind::UnitNumber:
            return generateInteger(0, 3) == 0   ? generateNumber()
                   : generateInteger(0, 1) == 0 ? generateFloat(-8, -1)
                                                : "1 - " + generateFloat(-53, -2);
        case ArgumentKind::Base:
            return selectRandomChoice({"2", "10", "10.0", "16", "36", "'8'", "0", "1", "37", "0.5", "-2"});
        case ArgumentKind::Index:
            return generateInteger(0, 7) > 0
                       ? generateSmallIndex()
                       : selectRandomChoice({"math.maxinteger", "math.maxinteger - 1", "math.mininteger",
                                             "2^53", "-2^40", "2^63"});
        case ArgumentKind::SmallIndex:
            return generateSmallIndex();
        case ArgumentKind::Text:
            return selectRandomChoice({"','", "''", "' - '", "'10'", "' 11 '", "'-ff'", "'z'", "'1e2'",
                                       "'0x1p4'", "'1,5'", "'.5'", "'inf'", "'1 2'", "'9223372036854775808'",
                                       "7", "1.5"});
        case ArgumentKind::List:
            return generateTable(6, [&] {
                return generateInteger(0, 9) == 0 ? generateArgument(ArgumentKind::Any)
                                                  : selectRandomChoice({"1", "2", "30", "4.0", "0.1", "'p'",
                                                                        "'q'", "[0] = 'zero'", "[8] = 8"});
            });
        case ArgumentKind::Map:
            return generateTable(8, [&] {
                const std::string key =
                    selectRandomChoice({"", "", "x = ", "y = ", "n = ", "['1'] = ", "[0] = ", "[-1] = ",
                                        "[1.5] = ", "[true] = ", "[false] = "});
                return key + generateArgument(ArgumentKind::Any);
            });
        case ArgumentKind::SortableList:
            return generateSortableList();
        case ArgumentKind::Comparator:
            return selectRandomChoice(
                {"nil", "isLess", "function(x, y) return x > y end", "function(x, y) return x <= y end",
                 "function(x, y) return x < y and 0 or nil end", "function() return true end",
                 "function() error('comparator failed') end"});
        }
        return {};
    }

    ponglab::PcgGenerator m_random;
};

} // namespace lua_calls
