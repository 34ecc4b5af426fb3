#include "app/ui/base/key_layout.h"

#include <QKeySequence>

namespace ponglab {
namespace {

bool isLetterKey(int key)
{
    return Qt::Key_A <= key && key <= Qt::Key_Z;
}

bool isDigitOrSymbolKey(int key)
{
    return key < 128 && std::string_view("0123456789,.[]-=+").contains(static_cast<char>(key));
}

} // namespace

int getUsLayoutKey(quint32 scanCode)
{
    // `usLayoutKeys` is indexed by PC scan code. X11 and Wayland add an offset of 8 to `scanCode`.
    constexpr std::string_view usLayoutKeys = "  1234567890-=  QWERTYUIOP[]  ASDFGHJKL     ZXCVBNM,.";
#ifndef Q_OS_WIN
    scanCode -= 8;
#endif
    return scanCode < usLayoutKeys.size() && usLayoutKeys[scanCode] != ' ' ? usLayoutKeys[scanCode] : 0;
}

int resolveShortcutKey(int key, quint32 scanCode)
{
    const bool isDeadKey = Qt::Key_Dead_Grave <= key && key <= Qt::Key_Dead_Longsolidusoverlay;
    const bool isSpecialKey = key >= Qt::Key_Escape && key != Qt::Key_unknown && !isDeadKey;
    return isSpecialKey || isLetterKey(key) || isDigitOrSymbolKey(key) || getUsLayoutKey(scanCode) == 0
               ? key
               : getUsLayoutKey(scanCode);
}

QString formatShortcut(int key, Qt::KeyboardModifiers modifiers)
{
    // If `key` is a digit or a symbol, drop Shift and AltGr from `modifiers`, because some layouts require
    // them to type it.
    const Qt::KeyboardModifiers altGr = Qt::ControlModifier | Qt::AltModifier;
    if (isDigitOrSymbolKey(key))
        modifiers &= modifiers.testFlags(altGr) ? Qt::NoModifier : altGr;
    modifiers &= altGr | Qt::ShiftModifier | Qt::MetaModifier;
    return QKeySequence(QKeyCombination(modifiers, Qt::Key(key))).toString(QKeySequence::PortableText);
}

} // namespace ponglab
