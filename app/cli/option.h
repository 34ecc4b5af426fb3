#pragma once

#include "core/base/text.h"

#include <deque>

namespace ponglab::cli {

/// A command-line option's declaration and its unparsed `values`. `parseValue()`, `parseNumber()`,
/// `parseIntegerValue()` and `parseChoice()` return `std::nullopt` if `values` is empty, and throw
/// `InputError`, with `name` as the context, for an invalid value.
struct Option {
    /// `name` starts with "--" for a named option ("--seed"), and has no prefix for a positional argument
    /// ("SOURCE").
    std::string name;
    /// `valueName` is the placeholder in the help text, such as "N". It is empty for flags and positional
    /// arguments.
    std::string valueName{};
    std::string help{};
    std::string shortName{};
    bool isRequired = false;
    bool isRepeatable = false;
    /// If `isNativePath` is true, `values` may contain invalid UTF-8.
    bool isNativePath = false;

    /// `values` has one element per occurrence on the command line, even if the option is a flag.
    std::vector<std::string> values{};

    [[nodiscard]] bool isPositional() const { return !name.starts_with('-'); }
    [[nodiscard]] bool isSet() const { return !values.empty(); }

    template <class Parser>
    [[nodiscard]] auto parseAllValues(Parser parser) const
    {
        std::vector<std::invoke_result_t<Parser, const std::string&>> results;
        results.reserve(values.size());
        for (const std::string& value : values)
            results.push_back(runWithErrorContext(name, [&] { return parser(value); }));
        return results;
    }

    template <class Parser>
    [[nodiscard]] auto parseValue(Parser parser) const
    {
        auto results = parseAllValues(parser);
        return results.empty() ? std::nullopt : std::optional(std::move(results.front()));
    }

    [[nodiscard]] std::optional<double> parseNumber(Interval allowedRange) const;
    [[nodiscard]] std::optional<int> parseIntegerValue(Interval allowedRange) const;
    [[nodiscard]] std::optional<std::size_t> parseChoice(std::span<const std::string_view> names) const;
};

class OptionSet {
public:
    OptionSet() = default;
    OptionSet(const OptionSet&) = delete;
    OptionSet& operator=(const OptionSet&) = delete;
    virtual ~OptionSet() = default;

    /// Stores `option`, and returns a reference that stays valid for the lifetime of the `OptionSet`.
    const Option& addOption(Option option) { return m_options.emplace_back(std::move(option)); }

    [[nodiscard]] std::deque<Option>& getOptions() { return m_options; }

private:
    std::deque<Option> m_options;
};

[[nodiscard]] InputError makeNoEffectError(std::string_view option, const Message& reason);

/// Throws `makeNoEffectError()` with `reason` for the first element of `options` that is set, if there is
/// one.
void rejectOptions(const std::vector<const Option*>& options, const Message& reason);

} // namespace ponglab::cli
