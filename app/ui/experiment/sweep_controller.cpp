#include "app/ui/experiment/sweep_controller.h"

#include "app/base/parameter_formatting.h"
#include "app/files/file_io.h"
#include "app/jobs/experiments.h"
#include "app/ui/base/file_dialogs.h"
#include "app/ui/base/property_assignment.h"
#include "core/base/axis_step.h"
#include "core/base/text.h"

#include <QLocale>
#include <QRegularExpression>

namespace ponglab {
namespace {

constexpr std::size_t maxCurveCount = 6;
constexpr std::size_t maxPointCount = 500;

bool hasDecimalComma()
{
    return QLocale().decimalPoint() == ",";
}

QString suggestAxisValues(const Parameter& parameter, const AnySettings& settings, int targetStepCount)
{
    if (parameter.isChoice()) {
        // Omit the `choices` that `validateScriptPresence()` rejects, such as the predictor "script" for a
        // side that has no script.
        std::vector<std::string_view> choices = parameter.choices;
        std::erase_if(choices, [&](std::string_view choice) {
            return !catchInputError([&] {
                validateScriptPresence(
                    applySubstitutePlayers(settings, {{parameter.key, std::string(choice)}}));
                return choice;
            });
        });
        return convertToQString(joinNames(choices));
    }
    const Interval range = settings.computeConflictFreeRange(parameter);
    const double step = std::max(parameter.step, computeAxisStep(range.getLength() / targetStepCount));
    return convertToQString(serializeNumber(range.min) + ':' + serializeNumber(range.max) + ':' +
                            serializeNumber(step));
}

} // namespace

SweepController::SweepController(Playhead& playhead, PlaybackController& playback, Notifier& notifier,
                                 JobQueue& exportJobs)
    : m_playhead(playhead), m_presentation(playhead.getDocument().getPresentationModel()),
      m_playback(playback), m_notifier(notifier), m_exportJobs(exportJobs), m_sketch(playhead.getDocument()),
      m_jobs(notifier)
{
    connect(&m_presentation, &PresentationModel::presentationChanged, this,
            &SweepController::syncWithPresentation);
    connect(&playhead, &Playhead::settingsChanged, this, &SweepController::formChanged);
    connect(&m_jobs, &JobQueue::runningStateChanged, this, &SweepController::resultChanged);
}

void SweepController::syncWithPresentation()
{
    const DocumentController& document = m_playhead.getDocument();
    if (m_documentGeneration != document.getDocumentGeneration() ||
        m_gameName != m_playhead.getSettings().getGameName())
        resetSweep();
    const std::optional<PresentedExperiment> experiment = m_presentation.getPresentation().experiment;
    if (assignIfChanged(m_stepExperiment, {document.getStepEntryCount(), experiment}) && experiment)
        runStepExperiment(*experiment);
}

void SweepController::resetSweep()
{
    m_documentGeneration = m_playhead.getDocument().getDocumentGeneration();
    m_stepExperiment = std::pair(0, std::optional<PresentedExperiment>());
    m_gameName = m_playhead.getSettings().getGameName();
    m_statistics.clear();
    m_jobs.cancelAllJobs();
    m_metricKey.clear();
    m_matchCount = applySubstitutePlayers(m_playhead.getSettings()).hasDirector() ? 50 : 400;
    m_axes = {};
    emit parameterLabelsChanged();
    setAxisKey(
        0, convertToQString(visitRenderer(m_playhead.getSettings(), [](const auto& renderer, const auto&) {
            return renderer.defaultSweepKey;
        })));
    setAxisKey(1, "");
    emit resultChanged();
}

std::vector<const Parameter*> SweepController::getSweepableParameters() const
{
    std::vector<const Parameter*> parameters;
    for (const Parameter& parameter : m_playhead.getSettings().getParameters()) {
        if (!parameter.requiresRestart)
            parameters.push_back(&parameter);
    }
    return parameters;
}

QStringList SweepController::getParameterLabels() const
{
    QStringList labels;
    for (const Parameter* parameter : getSweepableParameters())
        labels << formatParameterTitle(*parameter);
    return labels;
}

QString SweepController::getAxisLabel(int axisIndex) const
{
    const std::span<const Parameter> parameters = m_playhead.getSettings().getParameters();
    const auto found = std::ranges::find(parameters, m_axes.at(axisIndex).key.toStdString(), &Parameter::key);
    return found == parameters.end() ? "" : formatParameterTitle(*found);
}

void SweepController::selectParameter(int axisIndex, int parameterIndex)
{
    setAxisKey(axisIndex,
               parameterIndex < 0 ? "" : convertToQString(getSweepableParameters().at(parameterIndex)->key));
    storeFormInStep();
}

void SweepController::setSketchEnabled(bool isEnabled)
{
    if (const std::optional<PresentedExperiment>& experiment = m_presentation.getPresentation().experiment;
        experiment && m_presentation.isEditingStep()) {
        step_kind::Experiment kind{experiment->sweep};
        kind.sweep.startsWithSketch = isEnabled;
        m_playhead.getDocument().applyAction(action::SetStepKind{kind, true});
        return;
    }
    m_presentation.setSketchEnabled(isEnabled);
    emit resultChanged();
    // The class sketches on the axes of the result.
    if (isEnabled && !hasResult() && !m_jobs.isRunning())
        startSweep(m_playhead.getSettings());
}

void SweepController::setMatchCount(int matchCount)
{
    m_matchCount = matchCount;
    emit formChanged();
    storeFormInStep();
}

bool SweepController::isEditingExperimentStep() const
{
    return m_presentation.isEditingStep() && m_presentation.getPresentation().experiment;
}

void SweepController::storeFormInStep()
{
    if (!isEditingExperimentStep())
        return;
    m_notifier.runAndReportErrors([&] {
        m_playhead.getDocument().applyAction(
            action::SetStepKind{step_kind::Experiment{makeSweepDefinition()}, true});
    });
}

std::vector<Metric> SweepController::getAvailableMetrics() const
{
    return (hasResult() ? m_grid.metricSettings : applySubstitutePlayers(m_playhead.getSettings()))
        .listActiveMetrics();
}

QStringList SweepController::getMetricLabels() const
{
    QStringList labels;
    for (const Metric& metric : getAvailableMetrics())
        labels << convertToQString(metric.label);
    return labels;
}

int SweepController::getMetricIndex() const
{
    return static_cast<int>(selectMetricIndex(getAvailableMetrics(), m_metricKey, m_statistics));
}

void SweepController::setMetricIndex(int index)
{
    m_metricKey = getAvailableMetrics().at(index).key;
    emit formChanged();
    emit resultChanged();
    storeFormInStep();
}

void SweepController::setAxisKey(int axisIndex, const QString& key)
{
    m_axes.at(axisIndex) = {
        key, key.isEmpty() ? ""
                           : suggestAxisValues(m_playhead.getSettings().getParameter(key.toStdString()),
                                               m_playhead.getSettings(), axisIndex == 0 ? 20 : 3)};
    emit formChanged();
}

void SweepController::setAxisValues(int axisIndex, const QString& values)
{
    m_axes.at(axisIndex).values = values;
    emit formChanged();
}

void SweepController::runStepExperiment(const PresentedExperiment& experiment)
{
    const SweepDefinition& sweep = experiment.sweep;
    m_axes = {};
    for (std::size_t axisIndex = 0; axisIndex < sweep.axisExpressions.size(); ++axisIndex) {
        const Assignment assignment = parseAssignment(sweep.axisExpressions[axisIndex]);
        m_axes.at(axisIndex) = {
            convertToQString(m_playhead.getSettings().getParameter(assignment.key).key),
            convertToQString(assignment.value).replace(',', hasDecimalComma() ? ';' : ',')};
    }
    m_metricKey = sweep.metricKey;
    m_matchCount = sweep.matchCount;
    startSweep(experiment.settings);
}

std::vector<SweepAxis> SweepController::parseAxes() const
{
    std::vector<SweepAxis> axes;
    for (const AxisInput& axis : m_axes) {
        if (!axis.key.isEmpty())
            axes.push_back(
                parseSweepAxis(axis.serializeAxis(m_playhead.getSettings()), m_playhead.getSettings()));
    }
    if (axes.front().values.size() > maxPointCount ||
        (axes.size() > 1 && axes[1].values.size() > maxCurveCount))
        throw InputError(makeMessage("A chart can have at most {curves} curves of {points} points.",
                                     {{"curves", maxCurveCount}, {"points", maxPointCount}}));
    validateAndCountSweepPoints(axes, m_matchCount);
    return axes;
}

std::string SweepController::AxisInput::serializeAxis(const AnySettings& settings) const
{
    // In a locale with a decimal comma, `values` can be a list such as "0,1; 0,2" or a range such as
    // "0:0,3:0,1".
    QString normalized = values;
    if (normalized.contains(';') || normalized.contains(':'))
        normalized.replace(QLocale().decimalPoint(), ".").replace(';', ',');
    else if (static const QRegularExpression commaBetweenDigits(R"(\d,\d)");
             hasDecimalComma() && normalized.contains(commaBetweenDigits) && !normalized.contains('.') &&
             !settings.getParameter(key.toStdString()).isInteger)
        throw InputError(
            makeMessage("found {text}, whose commas may be decimal marks; put semicolons between the values",
                        {{"text", quoteText(values.toStdString())}}),
            {.key = key.toStdString()});
    return (key + '=' + normalized).toStdString();
}

SweepDefinition SweepController::makeSweepDefinition() const
{
    SweepDefinition experiment{{}, m_metricKey, m_matchCount, m_sketch.isOpen()};
    for (std::size_t axisIndex = 0, axisCount = parseAxes().size(); axisIndex < axisCount; ++axisIndex)
        experiment.axisExpressions.push_back(m_axes.at(axisIndex).serializeAxis(m_playhead.getSettings()));
    return experiment;
}

void SweepController::runSweepExperiment()
{
    storeFormInStep();
    // A sketch is drawn on the axes of one sweep, and the new result must be hidden from the next sketch.
    if (m_sketch.isOpen() && !m_presentation.isEditingStep()) {
        m_sketch.clearStrokes();
        m_presentation.setSketchEnabled(true);
    }
    const std::optional<PresentedExperiment>& experiment = m_presentation.getPresentation().experiment;
    startSweep(experiment && isEditingExperimentStep() ? experiment->settings : m_playhead.getSettings());
}

void SweepController::startSweep(const AnySettings& settings)
{
    m_notifier.runAndReportErrors([&] {
        const SweepGrid grid = makeSweepGrid(settings, parseAxes(), m_matchCount);
        m_sweptSettings = settings;
        QStringList penLabels;
        for (const std::string& value :
             grid.axes.size() > 1 ? grid.axes[1].values : std::vector<std::string>{})
            penLabels << formatLabeledValue(*grid.axes[1].parameter, value);
        m_sketch.setPenLabels(penLabels);
        m_statistics.clear();
        m_jobs.replaceJobs(translatePluralToQString("Playing {count} match", "Playing {count} matches",
                                                    m_matchCount * std::ssize(grid.points)),
                           [this, grid, matchCount = m_matchCount](JobContext& job) -> Continuation {
                               return [this, grid,
                                       statistics = runSweep(grid, matchCount, getWorkerThreadCount(), job)] {
                                   m_grid = grid;
                                   m_statistics = statistics;
                                   emit formChanged();
                                   emit resultChanged();
                               };
                           });
    });
    emit formChanged();
}

std::optional<SweepDefinition> SweepController::findLastSweepDefinition() const
{
    if (!hasResult() || m_sweptSettings != m_playhead.getSettings())
        return std::nullopt;
    SweepDefinition experiment{{},
                               getAvailableMetrics().at(getMetricIndex()).key,
                               static_cast<int>(m_statistics.front().matchCount),
                               m_sketch.isOpen()};
    for (const SweepAxis& axis : m_grid.axes)
        experiment.axisExpressions.push_back(
            axis.parameter->key + '=' +
            joinNames(std::vector<std::string_view>(axis.values.begin(), axis.values.end())));
    return experiment;
}

ChartData SweepController::buildChart() const
{
    if (!hasResult())
        return {
            .placeholderText =
                m_jobs.isRunning()
                    ? ""
                    : translateToQString(
                          "Choose a setting, and press Run. Then click a point to watch a match from it.")};
    return makeSweepChart(m_grid, m_statistics, getAvailableMetrics().at(getMetricIndex()),
                          m_sketch.isOpen());
}

void SweepController::playMatchAtPoint(QPointF point, QSizeF hitDistance)
{
    const Metric metric = getAvailableMetrics().at(getMetricIndex());
    const SweepPoint* nearestPoint = nullptr;
    double minDistance = 1;
    for (std::size_t pointIndex = 0; pointIndex < m_statistics.size(); ++pointIndex) {
        const QPointF plottedPoint = computeChartPoint(m_grid, pointIndex, m_statistics[pointIndex], metric)
                                         .value_or(QPointF(qInf(), 0));
        // In a bar chart, `point` hits a bar at any y below `plottedPoint.y()`.
        const bool isOnBar = m_grid.axes[0].parameter->isChoice() && point.y() < plottedPoint.y();
        const QPointF offset = isOnBar
                                   ? QPointF((plottedPoint.x() - point.x()) * hitDistance.width() / 0.4, 0)
                                   : plottedPoint - point;
        if (const double distance =
                computeLength({offset.x() / hitDistance.width(), offset.y() / hitDistance.height()});
            distance < minDistance) {
            minDistance = distance;
            nearestPoint = &m_grid.points[pointIndex];
        }
    }
    if (!nearestPoint)
        return;
    if (!m_playhead.getDocument().applyAction(action::ApplyOverrides{nearestPoint->settings, true}))
        return;
    m_playback.startPlayback();
    m_notifier.showInfo(translateToQString(
        "The first match of “{value}”",
        {{"value", formatLabeledValue(*m_grid.axes[0].parameter, nearestPoint->values[0])}}));
}

void SweepController::saveSweepTable()
{
    showSaveFileDialog(translateToQString("Save the table"), "sweep", {{translateToQString("Table"), "csv"}},
                       [this, csv = formatSweepCsv(m_grid, m_statistics)](const QString& path) {
                           m_exportJobs.addSaveJob(
                               path, FileFormat::Csv,
                               [csv](QIODevice& file, JobContext&) { writeAllBytes(file, csv); });
                       });
}

} // namespace ponglab
