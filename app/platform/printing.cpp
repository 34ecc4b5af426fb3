#include "app/platform/printing.h"

#include "app/platform/platform.h"

#ifndef Q_OS_WASM

#include "app/files/file_io.h"
#include "core/base/error.h"

#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPointer>
#include <QPrintDialog>
#include <QPrintEngine>
#include <QPrinter>
#include <QRadioButton>
#include <QWindow>

#include <algorithm>

namespace ponglab::platform {
namespace {

/// The value of `PPK_CupsOptions`, which Qt defines only in a private header. The property is a list of
/// alternating option names and values.
const auto cupsOptionsKey = QPrintEngine::PrintEnginePropertyKey(0xfe00);

/// Removes the CUPS option `name` from `printer` and returns its value. Returns an empty string if the option
/// is not set.
QString takeCupsOption(QPrinter& printer, const QString& name)
{
    QStringList options = printer.printEngine()->property(cupsOptionsKey).toStringList();
    for (qsizetype index = 0; index + 1 < options.size(); index += 2) {
        if (options[index] != name)
            continue;
        const QString value = options[index + 1];
        options.remove(index, 2);
        printer.printEngine()->setProperty(cupsOptionsKey, options);
        return value;
    }
    return {};
}

/// Returns the zero-based indices of the pages selected in `printer`, in ascending order. Removes the
/// "page-ranges" and "page-set" options from `printer`, because CUPS would apply them again to the filtered
/// pages. Throws `InputError` if no page is selected or a page number exceeds `pageCount`.
std::vector<int> takePageSelection(QPrinter& printer, int pageCount)
{
    const bool hasPrinterRanges = printer.printRange() == QPrinter::PageRange;
    const QPageRanges cupsRanges = QPageRanges::fromString(takeCupsOption(printer, "page-ranges"));
    const QPageRanges ranges = hasPrinterRanges ? printer.pageRanges() : cupsRanges;
    if (ranges.lastPage() > pageCount)
        throw InputError(makeMessage("the page range is {range}; expected pages from 1 to {count}",
                                     {{"range", ranges.toString()}, {"count", pageCount}}));

    // `QPrintDialog` swaps "odd" and "even" in `pageSet` if `ranges` starts on an even page.
    const QString pageSet = takeCupsOption(printer, "page-set");
    const bool isSwapped = hasPrinterRanges && ranges.firstPage() % 2 == 0;
    const QString excludedIfOdd = isSwapped ? "odd" : "even";
    const QString excludedIfEven = isSwapped ? "even" : "odd";

    std::vector<int> indices;
    for (int pageNumber = 1; pageNumber <= pageCount; ++pageNumber) {
        if ((ranges.isEmpty() || ranges.contains(pageNumber)) &&
            pageSet != (pageNumber % 2 == 1 ? excludedIfOdd : excludedIfEven))
            indices.push_back(pageNumber - 1);
    }
    if (indices.empty())
        throw InputError(makeMessage(
            "the page range and the page set select none of the {count} pages; expected at least one",
            {{"count", pageCount}}));
    return indices;
}

/// Repeats `indices` `copyCount` times. Two copies of {1, 2} are {1, 2, 1, 2} if `isCollated` is true, and
/// otherwise {1, 1, 2, 2}.
std::vector<int> repeatPageIndices(const std::vector<int>& indices, int copyCount, bool isCollated)
{
    std::vector<int> sequence;
    for (int pass = 0; pass < (isCollated ? copyCount : 1); ++pass) {
        for (const int index : indices)
            sequence.insert(sequence.end(), isCollated ? 1 : copyCount, index);
    }
    return sequence;
}

/// The `QPrintDialog` widgets for a page list such as "1,3-4". Only Qt's Unix dialog has them; with other
/// dialogs the pointers are null.
struct PageListWidgets {
    explicit PageListWidgets(const QPrintDialog& dialog)
        : pagesButton(dialog.findChild<QRadioButton*>("pagesRadioButton")),
          pagesField(dialog.findChild<QLineEdit*>("pagesLineEdit")),
          printerList(dialog.findChild<QComboBox*>("printers"))
    {
    }

    [[nodiscard]] bool hasAllWidgets() const { return pagesButton && pagesField && printerList; }

    QRadioButton* pagesButton;
    QLineEdit* pagesField;
    QComboBox* printerList;
};

/// Enables the page list widgets of `dialog`, if it has them. Must be called after `dialog.show()`, which
/// initializes those widgets.
void enablePageList(QPrintDialog& dialog)
{
    const PageListWidgets widgets(dialog);
    if (!widgets.hasAllWidgets())
        return;
    // Qt 6.4 validates `QPrinter::pageRanges()` before it reads `pagesField`, and rejects every page list
    // unless the ranges are set in advance.
    QObject::connect(widgets.pagesField, &QLineEdit::textChanged, &dialog, [&dialog](const QString& text) {
        dialog.printer()->setPageRanges(QPageRanges::fromString(text));
    });

    // Qt disables `pagesButton` when printing to a file, because it relies on CUPS to apply the page list.
    widgets.pagesButton->setEnabled(true);
    QObject::connect(widgets.printerList, &QComboBox::currentIndexChanged, &dialog,
                     [widgets] { widgets.pagesButton->setEnabled(true); });
}

void applyPageListToPdfOutput(const QPrintDialog& dialog, QPrinter& printer)
{
    const PageListWidgets widgets(dialog);
    if (!widgets.hasAllWidgets() || !widgets.pagesButton->isChecked() ||
        printer.outputFormat() != QPrinter::PdfFormat)
        return;
    printer.setPrintRange(QPrinter::PageRange);
    printer.setPageRanges(QPageRanges::fromString(widgets.pagesField->text()));
}

} // namespace

void showPrintDialog(const QPageSize& pageSize, int pageCount,
                     const std::function<void(const std::shared_ptr<QPagedPaintDevice>&)>& onAccepted)
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
#ifdef Q_OS_WIN
    // With no printer, `QPrinter` selects PDF output, for which the dialog of Windows does not open.
    if (printer->outputFormat() != QPrinter::NativeFormat)
        throw OperationError(makeMessage("no printer is installed; save the PDF instead, or add a printer"));
#endif
    printer->setPageSize(pageSize);
    auto* dialog = new QPrintDialog(printer.get());
    // `setMinMax()` also sets `PrintPageRange`, without which the dialog passes a page range only to CUPS.
    dialog->setMinMax(1, pageCount);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowModality(Qt::ApplicationModal);
    dialog->winId();
    dialog->windowHandle()->setTransientParent(QGuiApplication::focusWindow());
    // `connect()` must precede `show()`, which on Windows blocks until `dialog` closes.
    QObject::connect(dialog, &QDialog::accepted, dialog, [dialog, printer, onAccepted] {
        applyPageListToPdfOutput(*dialog, *printer);
        onAccepted(printer);
    });
    const QPointer guard(dialog);
    dialog->show();
    if (guard)
        enablePageList(*dialog);
}

void printPages(QPagedPaintDevice& device, const PagedDocument& pages, JobContext& job)
{
    auto& printer = dynamic_cast<QPrinter&>(device);
    std::vector<int> indices = takePageSelection(printer, pages.pageCount);
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::ranges::reverse(indices);
    if (!printer.supportsMultipleCopies())
        indices = repeatPageIndices(indices, printer.copyCount(), printer.collateCopies());

    PagedDocument selectedPages = pages;
    selectedPages.pageCount = static_cast<int>(indices.size());
    selectedPages.buildPage = [&](int position) { return pages.buildPage(indices[position]); };

    // `saveFile()` writes the PDF, because `QPrinter` would truncate the file first and then ignore write
    // errors.
    if (printer.outputFormat() == QPrinter::PdfFormat && !printer.outputFileName().isEmpty())
        return saveFile(printer.outputFileName(), FileFormat::Pdf,
                        [&](QIODevice& file) { writePdf(file, selectedPages, printer.pageLayout(), job); });

    printer.setDocName(pages.title);
    printer.setFullPage(true);
    paintPages(printer, selectedPages, job);
    if (printer.printerState() == QPrinter::Error)
        throw OperationError(
            makeMessage("page output failed: the printer or the PDF writer reported an error"));
}

} // namespace ponglab::platform

#else

void ponglab::platform::printPages(QPagedPaintDevice& device, const PagedDocument& pages, JobContext& job)
{
    paintPages(device, pages, job);
}

#endif
