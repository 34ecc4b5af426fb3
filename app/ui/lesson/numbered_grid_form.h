#pragma once

#include "app/ui/document/document_controller.h"
#include "core/pong/match/numbered_grid.h"

namespace ponglab {

/// The fields of the dialog that replaces a lesson's court with a `pong::NumberedGrid`.
class NumberedGridForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(ponglab::DocumentController* document MEMBER m_document REQUIRED NOTIFY formChanged)
    Q_PROPERTY(QString gridWidth MEMBER m_width NOTIFY formChanged)
    Q_PROPERTY(QString gridHeight MEMBER m_height NOTIFY formChanged)
    Q_PROPERTY(bool isYUp MEMBER m_isYUp NOTIFY formChanged)
    Q_PROPERTY(QString startX MEMBER m_startX NOTIFY formChanged)
    Q_PROPERTY(QString startY MEMBER m_startY NOTIFY formChanged)
    /// `usesGradient` selects between `gradient`, and `velocityX` with `velocityY`.
    Q_PROPERTY(bool usesGradient MEMBER m_usesGradient NOTIFY formChanged)
    Q_PROPERTY(QString gradient MEMBER m_gradient NOTIFY formChanged)
    Q_PROPERTY(QString velocityX MEMBER m_velocityX NOTIFY formChanged)
    Q_PROPERTY(QString velocityY MEMBER m_velocityY NOTIFY formChanged)
    Q_PROPERTY(bool isValid READ isValid NOTIFY formChanged)
    /// `summary` describes the shot if `isValid` is true, and otherwise names the invalid field.
    Q_PROPERTY(QString summary READ getSummary NOTIFY formChanged)

public:
    [[nodiscard]] bool isValid() const { return parseGrid().has_value(); }
    [[nodiscard]] QString getSummary() const;

    /// Changes the preset's settings in one undo step. Does nothing unless `isValid()` is true.
    Q_INVOKABLE void applyForm();

signals:
    void formChanged();

private:
    [[nodiscard]] ParseResult<pong::NumberedGrid> parseGrid() const;

    DocumentController* m_document = nullptr;
    QString m_width = "20";
    QString m_height = "12";
    bool m_isYUp = true;
    QString m_startX = "4";
    QString m_startY = "3";
    bool m_usesGradient = true;
    QString m_gradient = "3/4";
    QString m_velocityX = "4";
    QString m_velocityY = "3";
};

} // namespace ponglab
