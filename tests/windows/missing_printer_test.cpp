#include "app/platform/platform.h"
#include "tests/support.h"

#include <QPageSize>
#include <QPrinterInfo>

namespace missing_printer_test {

/// Needs a Windows with no printer, such as a new Wine prefix.
class MissingPrinterTest : public QObject {
    Q_OBJECT

private slots:
    void reportsMissingPrinter()
    {
        QCOMPARE(QPrinterInfo::availablePrinterNames(), QStringList());
        QString message;
        try {
            platform::showPrintDialog(QPageSize(QPageSize::A4), 1, [](const auto&) {});
        } catch (const OperationError& error) {
            message = error.what();
        }
        VERIFY_CONTAINS_ALL(message, "no printer is installed|save the PDF");
    }
};

QTEST_MAIN(MissingPrinterTest)

} // namespace missing_printer_test

#include "missing_printer_test.moc"
