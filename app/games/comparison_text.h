#pragma once

#include "core/document/variant.h"
#include "core/experiment/paired_experiment.h"
#include "core/experiment/shot_comparison.h"

#include <QString>

namespace ponglab {

struct RunLabels {
    QString baseline;
    QString variant;
};

/// Names each run by its values of the settings in `overrides`, such as "straight" and "fold".
[[nodiscard]] RunLabels formatRunLabels(const AnySettings& baselineSettings, const Assignments& overrides);
[[nodiscard]] RunLabels formatRunLabels(const ComparisonFrame& frame);

/// Returns the result of the replayed shot of `run`, or else its score if that is a Pong run, or else an
/// empty string. The text reveals the answer.
[[nodiscard]] QString formatRunStatus(const ComparedRun& run);

/// Returns a sentence with the number of `shots` toward `side` that each run missed.
[[nodiscard]] QString formatShotSummary(const std::vector<ShotComparison>& shots, pong::Side side,
                                        const RunLabels& labels);

/// Returns a sentence with the metric of each run of `experiment`, and their difference with its confidence
/// interval. Returns an empty string if `experiment` has no sample.
[[nodiscard]] QString formatPairedSummary(const PairedExperiment& experiment);

} // namespace ponglab
