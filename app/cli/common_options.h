#pragma once

#include "app/cli/option.h"
#include "app/files/file_format.h"
#include "core/pong/rules/settings.h"

#include <QIODevice>

#include <functional>

namespace ponglab::cli {

[[nodiscard]] const Option& addJsonFlag(OptionSet& options);

class ThreadsOption {
public:
    explicit ThreadsOption(OptionSet& options);

    [[nodiscard]] int parseThreadCount() const;

private:
    const Option& m_option;
};

/// The `-o` option, whose value is a file path, or "-" for standard output.
class OutputOption {
public:
    OutputOption(OptionSet& options, const std::string& help);

    [[nodiscard]] QString getPath() const;

    /// Throws `InputError` if `getPath()` is the same file as one of `inputPaths`, or if
    /// `validateFileSuffix()` rejects `getPath()` for `format`.
    void validatePath(FileFormat format, const QStringList& inputPaths) const;

    /// Calls `validatePath()` with `format` and `inputPaths`. Also throws `InputError` unless `getPath()` is
    /// "-" or has the suffix of `format`.
    void validatePathWithRequiredSuffix(FileFormat format, const QStringList& inputPaths) const;

    void writeOutput(FileFormat format, QIODevice& standardOutput,
                     const std::function<void(QIODevice&)>& writeBytes) const;

private:
    const Option& m_option;
};

/// Parses `text` as "X,Y,VX,VY". Throws `InputError` unless `text` contains four numbers, the position is
/// within the court of `settings`, and VX and VY are in `pong::velocityRange`.
[[nodiscard]] pong::Ball parseBall(const std::string& text, const pong::Settings& settings);

} // namespace ponglab::cli
