import QtQuick
import PongLab

ValueComboBox {
    id: root

    required property list<real> numbers
    required property real number
    property string labelPattern: "{number}"

    signal numberSelected(number: real)

    function formatLabel(number: real): string {
        return TextFormatter.formatText(root.labelPattern, { number: TextFormatter.formatNumber(number) });
    }

    model: Array.from(root.numbers, number => root.formatLabel(number))
    value: root.formatLabel(root.number)
    onActivated: index => root.numberSelected(root.numbers[index])
}
