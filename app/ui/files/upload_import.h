#pragma once

#include "app/platform/platform.h"
#include "app/ui/base/job_queue.h"

namespace ponglab {

/// Copies the upload `uploadPath` into the browser's store, and passes the copy's path to `onImported`. If
/// the store is full, displays an error and passes `uploadPath`. An invalid file is reported and not stored.
void importUpload(const QString& uploadPath, JobQueue& jobs, Notifier& notifier,
                  const platform::PathCallback& onImported);

} // namespace ponglab
