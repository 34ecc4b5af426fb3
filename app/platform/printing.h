#pragma once

#include "app/export/paged_document.h"

namespace ponglab::platform {

/// Prints `pages` with the page selection, page order and copy count of `device`, which must be the
/// `QPrinter` from `showPrintDialog()`. If `isBrowser` is true, paints all `pages` on any `device`. Throws
/// `InputError` for an invalid page selection, `OperationError` if printing fails, and `JobCanceledError` if
/// `job` is canceled.
void printPages(QPagedPaintDevice& device, const PagedDocument& pages, JobContext& job);

} // namespace ponglab::platform
