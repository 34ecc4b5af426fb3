#pragma once

#include "app/ui/base/qml_color_scheme.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace ponglab {

/// Colors and sizes for QML. Every color except `selectionColor` maps to a `ColorRole`, so that controls
/// match the scenes.
class Theme : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool isDark MEMBER m_isDark NOTIFY colorsChanged)
    Q_PROPERTY(ponglab::qml_color_scheme::Value colorScheme READ getColorScheme NOTIFY colorsChanged)
    Q_PROPERTY(QColor pageColor READ getPageColor NOTIFY colorsChanged)
    Q_PROPERTY(QColor cardColor READ getCardColor NOTIFY colorsChanged)
    Q_PROPERTY(QColor borderColor READ getBorderColor NOTIFY colorsChanged)
    Q_PROPERTY(QColor mutedColor READ getMutedColor NOTIFY colorsChanged)
    Q_PROPERTY(QColor textColor READ getTextColor NOTIFY colorsChanged)
    Q_PROPERTY(QColor accentColor READ getAccentColor NOTIFY colorsChanged)
    Q_PROPERTY(QColor selectionColor READ getSelectionColor NOTIFY colorsChanged)
    Q_PROPERTY(QColor modifiedColor READ getModifiedValueColor NOTIFY colorsChanged)
    Q_PROPERTY(QColor errorColor READ getErrorColor NOTIFY colorsChanged)
    Q_PROPERTY(QColor successColor READ getSuccessColor NOTIFY colorsChanged)
    Q_PROPERTY(QColor guessColor READ getGuessColor NOTIFY colorsChanged)
    Q_PROPERTY(double zoom MEMBER m_zoom NOTIFY sizesChanged)
    /// `sceneZoom` multiplies font sizes and line widths in the court and chart scenes.
    Q_PROPERTY(double sceneZoom MEMBER m_sceneZoom NOTIFY sizesChanged)
    /// `textScale` multiplies the font sizes of the lesson, derivation and script text.
    Q_PROPERTY(double textScale MEMBER m_textScale NOTIFY sizesChanged)
    Q_PROPERTY(bool isTouchMode MEMBER m_isTouchMode NOTIFY sizesChanged)
    Q_PROPERTY(int spacing READ getSpacing NOTIFY sizesChanged)
    Q_PROPERTY(int controlHeight READ getControlHeight NOTIFY sizesChanged)
    Q_PROPERTY(int fieldHeight READ getFieldHeight NOTIFY sizesChanged)
    Q_PROPERTY(int smallFontSize READ getSmallFontSize NOTIFY sizesChanged)
    Q_PROPERTY(int bodyFontSize READ getBodyFontSize NOTIFY sizesChanged)
    Q_PROPERTY(int largeFontSize READ getLargeFontSize NOTIFY sizesChanged)
    Q_PROPERTY(int toolTipDelayMilliseconds READ getToolTipDelayMilliseconds CONSTANT)

public:
    [[nodiscard]] qml_color_scheme::Value getColorScheme() const
    {
        return m_isDark ? qml_color_scheme::Value::Dark : qml_color_scheme::Value::Light;
    }
    [[nodiscard]] QColor getPageColor() const { return getThemeColor(ColorRole::Page); }
    [[nodiscard]] QColor getCardColor() const { return getThemeColor(ColorRole::Court); }
    [[nodiscard]] QColor getBorderColor() const { return getThemeColor(ColorRole::Rule); }
    [[nodiscard]] QColor getMutedColor() const { return getThemeColor(ColorRole::Muted); }
    [[nodiscard]] QColor getTextColor() const { return getThemeColor(ColorRole::Text); }
    [[nodiscard]] QColor getAccentColor() const { return getThemeColor(ColorRole::Prediction); }
    [[nodiscard]] QColor getSelectionColor() const { return m_isDark ? QColor(0x14273d) : QColor(0xe4effc); }
    [[nodiscard]] QColor getModifiedValueColor() const { return getThemeColor(ColorRole::Aim); }
    [[nodiscard]] QColor getErrorColor() const { return getThemeColor(ColorRole::Danger); }
    [[nodiscard]] QColor getSuccessColor() const { return getThemeColor(ColorRole::Landing); }
    [[nodiscard]] QColor getGuessColor() const { return getThemeColor(ColorRole::Guess); }

    [[nodiscard]] int getSpacing() const { return qRound(8 * m_zoom); }
    [[nodiscard]] int getControlHeight() const
    {
        return std::max(qRound(28 * m_zoom), m_isTouchMode ? 44 : 0);
    }
    [[nodiscard]] int getFieldHeight() const
    {
        return m_isTouchMode ? getControlHeight() : qRound(24 * m_zoom);
    }
    [[nodiscard]] int getSmallFontSize() const { return qRound(12 * m_zoom); }
    [[nodiscard]] int getBodyFontSize() const { return qRound(13 * m_zoom); }
    [[nodiscard]] int getLargeFontSize() const { return qRound(15 * m_zoom); }
    [[nodiscard]] static int getToolTipDelayMilliseconds() { return 600; }

signals:
    void colorsChanged();
    void sizesChanged();

private:
    [[nodiscard]] QColor getThemeColor(ColorRole role) const
    {
        return getColor(role, convertToColorScheme(getColorScheme()));
    }

    bool m_isDark = false;
    double m_zoom = 1;
    double m_sceneZoom = 1;
    double m_textScale = 1;
    bool m_isTouchMode = false;
};

} // namespace ponglab
