#pragma once

#include "app/jobs/job_context.h"
#include "app/render/scene.h"

#include <QPageLayout>

class QIODevice;
class QPagedPaintDevice;

namespace ponglab {

/// A document whose pages are built on demand by `buildPage`. Page coordinates are in pixels at 96 DPI.
struct PagedDocument {
    QString title;
    QPageSize pageSize;
    ColorScheme scheme = ColorScheme::Print;
    int pageCount = 0;
    std::function<Scene(int index)> buildPage{};
    /// `blankMargins` are the page margins that contain no drawing, in pixels. They may extend outside the
    /// printable area.
    QMarginsF blankMargins{};
};

[[nodiscard]] QSizeF getPageSizeInPixels(const QPageSize& size);

/// Returns `QPageSize::Letter` if the locale's territory uses that size, and `QPageSize::A4` otherwise.
/// `LC_PAPER` overrides the system locale unless `LC_ALL` is set.
[[nodiscard]] QPageSize getDefaultPageSize();

/// Paints each page of `document` on `device`, scaled to fit its page layout, and reports progress to `job`.
/// The origin of `device` must be the top-left corner of the sheet. Throws `InputError` if the margins leave
/// no printable area, and `OperationError` if `device` fails.
void paintPages(QPagedPaintDevice& device, const PagedDocument& document, JobContext& job);

/// Writes `document` to `output` with `document.pageSize` as the paper size, and reports progress to `job`.
/// Throws `OperationError` if painting or writing fails.
void writePdf(QIODevice& output, const PagedDocument& document, JobContext& job);
void writePdf(QIODevice& output, const PagedDocument& document, QPageLayout layout, JobContext& job);

} // namespace ponglab
