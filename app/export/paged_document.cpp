#include "app/export/paged_document.h"

#include "app/files/file_io.h"
#include "app/render/painter.h"
#include "core/base/error.h"
#include "core/base/interval.h"

#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

namespace ponglab {
namespace {

constexpr int pixelsPerInch = 96;

/// Returns the transform that places a page of `pageSize` pixels as near to the center of the sheet as
/// possible. The scale is the largest at which the page fits the sheet and the area inside `blankMargins`
/// fits the printable area of `layout`. Throws `InputError` if that printable area is empty.
QTransform computePageTransform(QSizeF pageSize, const QMarginsF& blankMargins, const QPageLayout& layout)
{
    const QRectF sheet = layout.fullRectPixels(pixelsPerInch);
    const QRectF printable = sheet.marginsRemoved(layout.margins(QPageLayout::Inch) * pixelsPerInch);
    if (!printable.isValid())
        throw InputError(
            makeMessage("the page margins leave an area of {width} × {height} mm; expected a positive size",
                        {{"width", qRound(printable.width() * 25.4 / pixelsPerInch)},
                         {"height", qRound(printable.height() * 25.4 / pixelsPerInch)}}));
    const QRectF page({}, pageSize);
    const QRectF content = page.marginsRemoved(blankMargins);
    const double scale =
        std::min({sheet.width() / page.width(), sheet.height() / page.height(),
                  printable.width() / content.width(), printable.height() / content.height()});

    const QPointF centeredOffset = sheet.center() - scale * page.center();
    const QPointF minOffset = printable.topLeft() - scale * content.topLeft();
    const QPointF maxOffset = printable.bottomRight() - scale * content.bottomRight();
    return {scale,
            0,
            0,
            scale,
            Interval{minOffset.x(), maxOffset.x()}.clampValue(centeredOffset.x()),
            Interval{minOffset.y(), maxOffset.y()}.clampValue(centeredOffset.y())};
}

} // namespace

QSizeF getPageSizeInPixels(const QPageSize& size)
{
    return size.sizePixels(pixelsPerInch);
}

QPageSize getDefaultPageSize()
{
    constexpr std::array letterTerritories = {
        QLocale::UnitedStates, QLocale::Canada,     QLocale::Mexico,     QLocale::Belize,    QLocale::Chile,
        QLocale::Colombia,     QLocale::CostaRica,  QLocale::Guatemala,  QLocale::Nicaragua, QLocale::Panama,
        QLocale::Philippines,  QLocale::PuertoRico, QLocale::ElSalvador, QLocale::Venezuela};
    // `QLocale::system()` ignores `LC_PAPER`, which desktop environments use to set the paper size
    // independently of the language.
    const QString paperLocaleName =
        qEnvironmentVariableIsEmpty("LC_ALL") ? qEnvironmentVariable("LC_PAPER") : "";
    const QLocale locale = paperLocaleName.isEmpty() ? QLocale::system() : QLocale(paperLocaleName);
    return QPageSize(std::ranges::contains(letterTerritories, locale.territory()) ? QPageSize::Letter
                                                                                  : QPageSize::A4);
}

void paintPages(QPagedPaintDevice& device, const PagedDocument& document, JobContext& job)
{
    const auto throwOnDeviceFailure = [](bool hasSucceeded) {
        if (!hasSucceeded)
            throw OperationError(
                makeMessage("page output failed: the printer or the PDF writer reported an error"));
    };
    const QTransform pageToSheet = computePageTransform(getPageSizeInPixels(document.pageSize),
                                                        document.blankMargins, device.pageLayout());
    QPainter painter;
    throwOnDeviceFailure(painter.begin(&device));
    painter.scale(double(device.logicalDpiX()) / pixelsPerInch, double(device.logicalDpiY()) / pixelsPerInch);
    painter.setTransform(pageToSheet, true);
    for (int index = 0; index < document.pageCount; ++index) {
        job.reportProgress(double(index) / document.pageCount);
        if (index > 0)
            throwOnDeviceFailure(device.newPage());
        paintScene(painter, document.buildPage(index), document.scheme);
    }
    throwOnDeviceFailure(painter.end());
}

void writePdf(QIODevice& output, const PagedDocument& document, JobContext& job)
{
    writePdf(output, document, {document.pageSize, QPageLayout::Portrait, {}}, job);
}

void writePdf(QIODevice& output, const PagedDocument& document, QPageLayout layout, JobContext& job)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(document.title);
    pdf.setCreator("Pong Lab");
    layout.setMode(QPageLayout::FullPageMode);
    pdf.setPageLayout(layout);
    pdf.setResolution(8 * pixelsPerInch);
    paintPages(pdf, document, job);
    writeAllBytes(output, buffer.data());
}

} // namespace ponglab
