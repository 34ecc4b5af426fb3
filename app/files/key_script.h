#pragma once

#include "core/document/any_timeline.h"

#include <QString>

namespace ponglab {

/// Parses `csv` as a table of player controls by tick, and returns an error if it is invalid. The game of
/// `settings` selects the columns: `tick,left,right,serve,restart` for Pong, or `tick,x,y,fire,restart` for
/// the shooter.
[[nodiscard]] ParseResult<TimeSeries<Controls>> parseKeyScript(std::string_view csv,
                                                               const AnySettings& settings);

/// Reads `path` and parses it with `parseKeyScript()` for the game of `settings`. Throws `InputError` if
/// `path` is unreadable, too large, or not a valid key script.
[[nodiscard]] TimeSeries<Controls> loadKeyScript(const QString& path, const AnySettings& settings);

} // namespace ponglab
