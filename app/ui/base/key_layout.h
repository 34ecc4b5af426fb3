#pragma once

#include <QString>

namespace ponglab {

/// Returns the `Qt::Key` of the letter, digit or shortcut symbol that the US layout assigns to `scanCode`, or
/// 0 for any other `scanCode`.
[[nodiscard]] int getUsLayoutKey(quint32 scanCode);

/// Returns `key` if it is a letter A-Z, a digit, a shortcut symbol or a non-character key. For any other
/// `key`, such as Ц or é, returns `getUsLayoutKey(scanCode)` if that is nonzero, and `key` otherwise.
[[nodiscard]] int resolveShortcutKey(int key, quint32 scanCode);

/// Returns `key` and `modifiers` in the format of `Command.primaryShortcut`, such as "Ctrl+1" or "PgDown".
[[nodiscard]] QString formatShortcut(int key, Qt::KeyboardModifiers modifiers);

} // namespace ponglab
