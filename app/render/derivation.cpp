#include "app/render/derivation.h"

#include <QRegularExpression>

namespace ponglab {

Derivation makeInteractiveDerivation(Derivation derivation, int answeredCount)
{
    using State = DerivationLine::State;
    derivation.isInteractive = true;
    bool hasAsked = false;
    for (DerivationLine& line : derivation.lines) {
        if (hasAsked) {
            line.state = State::Hidden;
        } else if (!line.question.isEmpty() && answeredCount-- == 0) {
            line.state = State::Asked;
            hasAsked = true;
        }
    }
    return derivation;
}

QStringList splitFormulaIntoSides(const QString& formula)
{
    static const QRegularExpression relationPattern("(?= [=≈] )");
    return formula.split(relationPattern);
}

QString formatDerivationAsText(const Derivation& derivation)
{
    static const QRegularExpression fractionPattern(R"(\[([^|\]]*)\|([^\]]*)\])");
    const auto parenthesizeOperand = [](const QString& operand) {
        return operand.contains(' ') || operand.contains('/') || operand.startsWith("−") ? '(' + operand + ')'
                                                                                         : operand;
    };

    QString text = derivation.title + '\n';
    for (const DerivationLine& line : derivation.lines) {
        if (line.state != DerivationLine::State::Revealed)
            return text + "  " + line.question + '\n';

        QString plainText = line.text;
        if (line.kind != DerivationLine::Kind::Sentence) {
            for (auto match = fractionPattern.match(plainText); match.hasMatch();
                 match = fractionPattern.match(plainText))
                plainText.replace(match.capturedStart(), match.capturedLength(),
                                  parenthesizeOperand(match.captured(1)) + " ÷ " +
                                      parenthesizeOperand(match.captured(2)));
            plainText.remove('_');
        }
        text += "  " + (line.label + ' ').leftJustified(16) + plainText + '\n';
    }
    return text;
}

} // namespace ponglab
