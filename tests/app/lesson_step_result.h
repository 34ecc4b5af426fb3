#pragma once

#include "app/games/game_renderers.h"
#include "app/jobs/experiments.h"
#include "app/lesson/presentation_rendering.h"
#include "app/pong/derivation.h"
#include "core/document/actions.h"
#include "core/document/variant.h"
#include "core/pong/match/metrics.h"
#include "tests/file_support.h"

#include <numbers>

/// The game behind the first stage of a lesson step, up to that stage's final frame, and the results that the
/// step's last stage displays.
struct LessonStepResult {
    LessonStepResult(const Preset& preset, int stepNumber)
    {
        Document document = reduceDocument(createDocument(preset), action::GoToStep{stepNumber}, 0);
        const Presentation firstStage = buildPresentation(document, {stepNumber, 0});
        const Presentation lastStage = buildPresentation(document, {stepNumber, firstStage.stageCount - 1});
        AnyTimeline anyTimeline(document.getActiveRecording().timeline.getInputs());
        const Presentation& playedStage = lastStage.hasTeacherQuestion() ? lastStage : firstStage;
        anyTimeline.extendToTick(lastStage.liveStopTick < maxTick ? lastStage.liveStopTick
                                                                  : static_cast<Tick>(playedStage.endTime));
        firstTick = firstStage.firstTick;
        answerKey = firstStage.answerKey;
        if (lastStage.classAnswers && lastStage.classAnswers->correctChoiceIndex)
            keyChoice = convertToQString(
                lastStage.classAnswers->choices.at(*lastStage.classAnswers->correctChoiceIndex));
        anyTimeline.visitTimeline(
            [this](const auto& typedTimeline) { extractTimelineResults(typedTimeline); });

        challenge = lastStage.challenge;
        if (lastStage.comparison)
            compared = Variant(*lastStage.comparison).computeFrame(anyTimeline, anyTimeline.getEndTick());
        // A live stage has no final frame, so its result is that of a volunteer who presses no key.
        derivationText = formatDerivationAsText(
            lastStage.motion == StageMotion::Live
                ? buildFrameDerivation(anyTimeline.computeFrame(anyTimeline.getEndTick()),
                                       makeRenderOptions(lastStage, anyTimeline))
                : lastStage.derivation);
        QStringList answerTexts;
        for (const DerivationLine& line : lastStage.derivation.lines)
            answerTexts << (line.question.isEmpty() || !lastStage.derivation.isInteractive
                                ? ""
                                : formatNumber(line.answer, 2));
        answers = answerTexts.join(' ').simplified();
        if (lastStage.experiment)
            runExperiment(lastStage.experiment->sweep, lastStage.experiment->settings);
    }

    void extractTimelineResults(const pong::Timeline& typedTimeline)
    {
        timeline = typedTimeline;
        frame = timeline.getLastFrame();
        analysis = analyzeShot(frame).value_or(pong::ShotAnalysis{});
        landing = analysis.landing.value_or(Landing{});
        decision = analysis.decision.value_or(pong::OpponentDecision{});
        for (const auto& decisionEntry : typedTimeline.getLog().decisions.directorDecisions)
            directorDecisions.push_back(decisionEntry.value);
        getDirectorAtTick = [typedTimeline](Tick tick) {
            return typedTimeline.computeFrame(std::min(tick, typedTimeline.getEndTick()))
                .match.directorState.value_or(pong::DirectorState{})
                .director;
        };
    }

    void extractTimelineResults(const shooter::Timeline& typedTimeline)
    {
        shooterFrame = typedTimeline.getLastFrame();
        for (const auto& launch : typedTimeline.getLog().decisions.launches)
            directorDecisions.push_back(launch.value.directorDecision);
        getDirectorAtTick = [typedTimeline](Tick tick) {
            return typedTimeline.computeFrame(std::min(tick, typedTimeline.getEndTick())).match.director;
        };
    }

    void runExperiment(const SweepDefinition& experiment, const AnySettings& settings)
    {
        const SweepGrid grid =
            makeSweepGrid(settings, parseSweepAxes(experiment, settings), experiment.matchCount);
        const std::vector<Metric> metrics = grid.metricSettings.listActiveMetrics();
        const Metric& metric = *std::ranges::find(metrics, experiment.metricKey, &Metric::key);
        JobContext job;
        for (std::size_t pointIndex = 0;
             const MatchStatistics& statistics : runSweep(grid, experiment.matchCount, 2, job)) {
            const std::vector<std::string>& values = grid.points[pointIndex++].values;
            metricValues[values.front() + (values.size() > 1 ? ' ' + values.back() : "")] =
                metric.computeEstimate(statistics).value_or(Estimate{qQNaN(), {}}).value;
        }
    }

    /// Returns the metric estimate at the sweep point whose axis values, separated by a space, are `values`.
    /// Throws `std::out_of_range` if `metricValues` has no such key.
    [[nodiscard]] double getMetricValue(const std::string& values) const { return metricValues.at(values); }
    [[nodiscard]] double getKeyValue() const { return answerKey.value().correctAnswer.value().value; }
    [[nodiscard]] int countEvents(Event event) const
    {
        return static_cast<int>(findEventTicks(timeline, event).size());
    }
    [[nodiscard]] double computeBallSpeed() const { return computeLength(analysis.ball.velocity); }
    [[nodiscard]] double computeBallAngleDegrees() const
    {
        return std::atan(analysis.ball.velocity.y / std::abs(analysis.ball.velocity.x)) * 180 /
               std::numbers::pi;
    }
    [[nodiscard]] bool hasMissCause(pong::MissCause cause) const
    {
        return frame.match.lastMiss && frame.match.lastMiss.value_or(pong::MissAnalysis{}).cause == cause;
    }
    [[nodiscard]] bool hasReturnOnNextTick() const
    {
        return findEventTicks(simulateTimeline(timeline.getLog().inputs, frame.getTick() + 1), Event::Return)
                   .size() > findEventTicks(timeline, Event::Return).size();
    }
    [[nodiscard]] bool isPaddleAtLanding() const
    {
        return isNear(computeFramePaddleY(frame, analysis.side), landing.y, 1e-6);
    }
    [[nodiscard]] director::Director getDirector() const { return getDirectorAtTick(maxTick); }
    [[nodiscard]] double getFamilyValue(int family) const { return getDirector().chooser.values[0][family]; }
    [[nodiscard]] int countOpponentDecisions() const
    {
        return static_cast<int>(timeline.getLog().decisions.opponentDecisions[Side::Right].size());
    }

    [[nodiscard]] int countPaddleReversals() const
    {
        int reversalCount = 0;
        const auto getPaddleDelta = [&](Tick tick) {
            return computeFramePaddleY(timeline.computeFrame(tick), Side::Right) -
                   computeFramePaddleY(timeline.computeFrame(tick - 1), Side::Right);
        };
        for (Tick tick = 2; tick <= timeline.getEndTick(); ++tick)
            reversalCount += getPaddleDelta(tick) * getPaddleDelta(tick - 1) < 0 ? 1 : 0;
        return reversalCount;
    }

    [[nodiscard]] double computeTotalReward(int family) const
    {
        double totalReward = 0;
        for (const director::DirectorDecision& directorDecision : directorDecisions) {
            for (const director::RewardUpdate& rewardUpdate : directorDecision.rewardUpdates)
                totalReward += rewardUpdate.update.familyIndex == family ? rewardUpdate.update.reward : 0;
        }
        return totalReward;
    }

    [[nodiscard]] std::vector<int> listSelectedFamilyIndices() const
    {
        std::vector<int> families;
        families.reserve(directorDecisions.size());
        for (const director::DirectorDecision& directorDecision : directorDecisions)
            families.push_back(directorDecision.choice.familyIndex);
        return families;
    }

    /// Returns the number of bullets with `familyIndex` equal to `family` that have reached their `startTick`
    /// and are below the top edge (y > 0).
    [[nodiscard]] std::ptrdiff_t countVisibleBullets(int family) const
    {
        return std::ranges::count_if(shooterFrame.match.world.bullets, [&](const shooter::Bullet& bullet) {
            return bullet.familyIndex == family && bullet.trajectory.startTick <= shooterFrame.getTick() &&
                   bullet.trajectory.computePosition(shooterFrame.time).y > 0;
        });
    }

    Tick firstTick = 0;
    std::optional<AnswerKey> answerKey;
    /// The text of the correct choice, if the step has choices.
    QString keyChoice;
    std::optional<ComparisonFrame> compared;
    QString derivationText;
    /// The space-separated answers of the step's `GuidedSolution`. `answers` is empty if
    /// the step has none.
    QString answers;
    shooter::Frame shooterFrame;
    std::vector<director::DirectorDecision> directorDecisions;
    std::function<director::Director(Tick)> getDirectorAtTick;
    // `timeline`, `frame`, `analysis`, `landing` and `decision` are set only for Pong steps.
    pong::Timeline timeline{PongInputs{}};
    std::optional<Challenge> challenge;
    pong::Frame frame;
    pong::ShotAnalysis analysis;
    Landing landing;
    pong::OpponentDecision decision;
    std::map<std::string, double> metricValues;
};
