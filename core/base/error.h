#pragma once

#include "core/base/message.h"

#include <exception>
#include <expected>
#include <memory>
#include <type_traits>

namespace ponglab {

/// `line` and `column` are 1-based, or 0 if unknown. `source` and `key` are empty if unknown.
struct ErrorLocation {
    /// `source` is a file path, or a description of the input such as "the link".
    Message source{};
    int line = 0;
    int column = 0;
    /// `key` names the invalid item, such as a setting key, an option name or a column heading.
    std::string key{};

    bool operator==(const ErrorLocation&) const = default;
};

[[nodiscard]] ErrorLocation makeFileLocation(std::string_view path, int line = 0);

/// The base class of `InputError` and `OperationError`. It represents a failure that the user can correct, as
/// opposed to a programming error.
class UserError : public std::exception {
public:
    explicit UserError(Message message, const ErrorLocation& location = {});

    [[nodiscard]] const Message& getMessage() const { return m_details->message; }

    /// Returns the `ErrorLocation` values, ordered from the outermost (such as the file) to the innermost
    /// (such as the key).
    [[nodiscard]] std::span<const ErrorLocation> getLocations() const { return m_details->locations; }

    /// Prepends `location` to `getLocations()`. Ignores an empty `location`. If `location` has only a
    /// `source`, and the outermost location has a `line` but no `source`, merges the two instead.
    void addOuterLocation(const ErrorLocation& location);

    /// Returns `getMessage()` prefixed with `getLocations()`, for example
    /// "lesson.toml, line 4: right.bias: found …".
    [[nodiscard]] Message getFullMessage() const;

    /// Returns `getFullMessage()` in English. Use `describeException()` for display.
    [[nodiscard]] const char* what() const noexcept override { return m_details->englishText.c_str(); }

private:
    struct ErrorDetails {
        Message message;
        std::vector<ErrorLocation> locations;
        std::string englishText{};
    };

    void setDetails(ErrorDetails details);

    /// `m_details` is a `std::shared_ptr`, so that copying the exception cannot throw.
    std::shared_ptr<const ErrorDetails> m_details;
};

/// A `UserError` for an invalid file, option or entered value. It makes a CLI command exit with status 2.
class InputError : public UserError {
public:
    using UserError::UserError;
};

/// A `UserError` for a valid request that failed, such as a write to a full disk. It makes a CLI command exit
/// with status 1.
class OperationError : public UserError {
public:
    using UserError::UserError;
};

/// Returns the translated `getFullMessage()` if `exception` is a `UserError`, an out-of-memory message for
/// `std::bad_alloc`, and otherwise an internal-error message that includes `what()`.
[[nodiscard]] std::string describeException(const std::exception& exception);

/// Returns the result of `function`. If `function` throws `InputError`, passes `context` to
/// `addOuterLocation()` and rethrows. `context` is an `ErrorLocation`, a `Message` (used as
/// `ErrorLocation::source`) or a string (used as `ErrorLocation::key`).
template <class Context, class Function>
decltype(auto) runWithErrorContext(const Context& context, Function&& function)
{
    try {
        return function();
    } catch (InputError& error) {
        if constexpr (std::is_same_v<Context, ErrorLocation>)
            error.addOuterLocation(context);
        else if constexpr (std::is_same_v<Context, Message>)
            error.addOuterLocation({.source = context});
        else
            error.addOuterLocation({.key = std::string(context)});
        throw;
    }
}

template <class Value>
using ParseResult = std::expected<Value, InputError>;

/// Returns the result of `function`, or the `InputError` that it throws. Other exceptions propagate.
template <class Function>
[[nodiscard]] ParseResult<std::invoke_result_t<Function&>> catchInputError(Function&& function)
{
    try {
        return function();
    } catch (const InputError& error) {
        return std::unexpected(error);
    }
}

template <class Value>
Value getValueOrThrow(ParseResult<Value> result)
{
    if (!result)
        throw InputError(result.error());
    return *std::move(result);
}

} // namespace ponglab
