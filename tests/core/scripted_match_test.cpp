#include "core/experiment/challenges.h"
#include "core/experiment/tournament.h"
#include "tests/sample_scripts.h"

namespace scripted_match_test {

class ScriptedMatchTest : public QObject {
    Q_OBJECT

    static std::vector<Tick> getInvocationTicks(const pong::Timeline& timeline)
    {
        std::vector<Tick> ticks;
        for (const auto& entry : timeline.getLog().decisions.scriptStates[Side::Right])
            ticks.push_back(entry.tick);
        return ticks;
    }

    static pong::Tournament runTournament(std::vector<pong::TournamentEntry> entries, int matchCount)
    {
        pong::Tournament tournament(std::move(entries), pong::makeTournamentSettings(), matchCount);
        for (const pong::Pairing& pair : tournament.makePairings())
            tournament.recordResult(tournament.simulatePairing(pair, [] {}));
        return tournament;
    }

private slots:
    void invokesScriptOnServeReturnAndBounce()
    {
        const pong::Timeline timeline = simulateTimeline(
            makeScriptedSettings(foldScript, "left.bias=0.05; right.bias=0.05; left.speed=9; right.speed=9"),
            3000);
        std::set<Tick> expected;
        for (const Event event : {Event::Serve, Event::Return, Event::Bounce})
            std::ranges::copy(findEventTicks(timeline, event), std::inserter(expected, expected.end()));
        QVERIFY(expected.size() > 40);
        QVERIFY(std::ranges::equal(getInvocationTicks(timeline), expected));
        QCOMPARE(getInvocationTicks(simulateTimeline(makeScriptedSettings("look_again = 20"), 75)),
                 (std::vector<Tick>{30, 50, 70}));
    }

    void reproducesFollowPredictorWithScriptOnEachSide()
    {
        for (const Side side : pong::bothSides) {
            Settings settings = makeScriptedSettings("aim = ball.y look_again = 1", "", side);
            settings[side].bias = 0;
            settings[side].reactionDelayTicks = 9;
            const pong::Timeline scriptTimeline = simulateTimeline(settings, 6000);
            settings[side].predictor = Predictor::Follow;
            QVERIFY(scriptTimeline.getLog().stateHashes ==
                    simulateTimeline(settings, 6000).getLog().stateHashes);
            QVERIFY(findEventTicks(scriptTimeline, Event::Point).size() > 3);
        }
    }

    void appliesAimErrorAndDelayOnlyToIncomingBall()
    {
        simulateTimeline(makeScriptedSettings("aim = 50", "right.delay=10"), 3000)
            .visitFrames(31, 3000, [](const pong::Frame& frame) {
                const pong::World& world = frame.match.world;
                const pong::OpponentDecision& decision = frame.match.decisions[Side::Right];
                if (world.phase == pong::MatchPhase::Play &&
                    world.approach.phase == pong::ApproachPhase::Incoming) {
                    const bool isWithinDelay = world.tick - world.approach.launchTick < 10;
                    [&] {
                        QVERIFY(world.getReceiver() == Side::Left ? decision.targetY == 50
                                : isWithinDelay ? decision.opponentState == pong::OpponentState::Reacting
                                                : decision.prediction == 50 && decision.targetY != 50);
                    }();
                }
                return true;
            });
    }

    void clearsMemoryOnRestartAndRestoresMemoryOnRewind()
    {
        pong::Timeline timeline = simulateTimeline(
            makeScriptedSettings("memory.n = (memory.n or 0) + 1 aim = memory.n + random(0, 0.5)",
                                 "rules.winning_score=2"),
            4000);
        const Tick restartTick = findEventTicks(timeline, Event::Restart).at(0);
        QVERIFY(!timeline.computeFrame(restartTick - 1)
                     .match.scriptRuntimes[Side::Right]
                     .scriptState.memory->empty());
        QCOMPARE(int(timeline.computeFrame(restartTick + 30).match.decisions[Side::Right].prediction), 1);

        const pong::Timeline originalTimeline = timeline;
        timeline.truncateFramesAndInputs(333);
        timeline.recordFramesToTick(4000);
        QVERIFY(timeline == originalTimeline);
        QVERIFY(timeline.getLastFrame() == pong::Timeline(originalTimeline.getLog()).getLastFrame());
    }

    void endsBatchMatchAndTimelineOnSameTick()
    {
        for (const std::string& text : {beatableScript, placementScript, foldScript + "look_again = 7"}) {
            const Settings settings = makeScriptedSettings(text, "right.adjust_chance=0.02; right.delay=3");
            const MatchStatistics statistics = runMatchBatch(settings, 0, 1, false);
            QCOMPARE(findEventTicks(simulateTimeline(settings, Tick(statistics.tickCount)), Event::GameOver),
                     std::vector{Tick(statistics.tickCount)});
        }
    }

    void disablesFailedScriptUntilEdit()
    {
        const Settings settings = makeScriptedSettings("aim = 90\nif tick > 200 then aim = nothing end");
        pong::Timeline timeline = simulateTimeline(settings, 900);
        QVERIFY(getInvocationTicks(timeline).back() < 400);
        QVERIFY(timeline.getLastFrame().match.scriptRuntimes[Side::Right].scriptState.hasFailed);
        VERIFY_CONTAINS_ALL(captureInputError([&] { runMatchBatch(settings, 0, 1, false); }),
                            "right script|line 2|nothing");

        timeline.applyEdit(900, {pong::copySettingsWithScript(settings, Side::Right, foldScript)});
        timeline.recordFramesToTick(1500);
        QVERIFY(getInvocationTicks(timeline).back() > 900);
        QVERIFY(!timeline.getLastFrame().match.scriptRuntimes[Side::Right].scriptState.hasFailed);
    }

    void limitsInstructionRateAndPassesNonzeroVelocity()
    {
        const std::string expensiveScript = "for i = 1, 50000 do end aim = 90 ";
        QVERIFY(!pong::runScriptSmokeTest(expensiveScript));
        VERIFY_CONTAINS_ALL(
            QString::fromStdString(pong::runScriptSmokeTest(expensiveScript + "look_again = 1")
                                       .value_or(script::Diagnostic{})
                                       .message.formatTranslatedText()),
            "10000 per tick");
        QCOMPARE(captureInputError([] {
                     runMatchBatch(makeScriptedSettings("aim = 1 / ball.vx look_again = 5"), 0, 3, false);
                 }),
                 "");
    }

    void passesExpectedChallengesPerScript()
    {
        const std::string straightScript = "u = ball.y + ball.vy * (me.x - ball.x) / ball.vx aim = u ";
        const std::string highWallScript =
            straightScript + "if u > walls.high then aim = 2 * walls.high - u end ";
        const std::initializer_list<std::pair<std::string, const char*>> rows = {
            {"aim = 90", "000000"},
            {"aim = ball.y", "000000"},
            {"aim = ball.y look_again = 1", "100000"},
            {straightScript, "010000"},
            {highWallScript, "010000"},
            {highWallScript + "if u < walls.low then aim = 2 * walls.low - u end", "011000"},
            {straightScript +
                 "h = walls.high - walls.low aim = walls.high - math.abs(math.fmod(u - walls.low, 2 * "
                 "h) - h)",
             "010000"},
            {"x, y, vy = ball.x, ball.y, ball.vy while coming and x < me.x do x, y = x + ball.vx, y + vy "
             "if y > walls.high then y, vy = 2 * walls.high - y, -vy elseif y < walls.low then y, vy = 2 * "
             "walls.low - y, -vy end end aim = y",
             "011100"},
            {foldScript + "if not coming then aim = 90 end", "011100"},
            {foldScript + "if coming then aim = aim + random(-25, 25) look_again = 4 end", "000000"},
            {beatableScript, "000010"},
            {placementScript, "000001"}};
        for (const auto& [text, expected] : rows) {
            std::string passFlags;
            for (const std::string_view id : challengeIds)
                passFlags += pong::evaluateChallenge(parseChallenge(id), text).hasPassed ? '1' : '0';
            QVERIFY2(passFlags == expected,
                     qPrintable(
                         QString("script %1: unexpected passFlags %2").arg(text.c_str(), passFlags.c_str())));
        }
    }

    void reproducesSimplestChallengeFailure()
    {
        const pong::ChallengeResult challengeResult = pong::evaluateChallenge(
            Challenge::AnyBounce, std::string("aim = ball.y + ball.vy * (me.x - ball.x) / ball.vx"));
        const pong::Frame frame =
            simulateTimeline(challengeResult.simplestFailure.value_or(pong::FailureExample{}).settings, 0)
                .computeFrame(0);
        const Landing landing = computeLanding(computeFrameBall(frame), frame.settings).value_or(Landing{});
        QVERIFY(challengeResult.totalCount == 400);
        QVERIFY(landing.bounceCount == 1);
        QVERIFY(landing.y == std::round(landing.y));
        QVERIFY(std::abs(frame.match.decisions[Side::Right].prediction - landing.y) > 1);
    }

    void ranksTournamentEntriesAndSwapsSidesPerSeed()
    {
        const pong::Tournament tournament =
            runTournament({{"broken", std::string("aim = = 1")},
                           {"fold", foldScript},
                           {"late", foldScript + "if tick > 400 then x = y end"},
                           {"placer", placementScript},
                           {"twin", foldScript}},
                          20);
        const std::vector<pong::TournamentStanding> standings = tournament.computeStandings();
        std::string order;
        for (const pong::TournamentStanding& row : standings) {
            order += std::to_string(row.rank) + tournament.getEntries()[row.entryIndex].name + ' ';
            QVERIFY(row.record.unfinishedCount == 0);
            QVERIFY(row.record.getMatchCount() == (row.entryIndex == 0 ? 0 : 60));
        }
        QCOMPARE(order, "1placer 2fold 2twin 4late 5broken ");
        QVERIFY(tournament.getRecord(1, 4).winCount == 10);
        QVERIFY(tournament.getRecord(3, 1).winCount >= 18);
        QVERIFY(standings[3].record.winCount == 0);
        QVERIFY(standings[3].record.error.value_or(Message{}).formatTranslatedText().starts_with("line 7"));
        QVERIFY(standings[4].record.error.value_or(Message{}).formatTranslatedText().starts_with("line 1"));

        for (int matchIndex = 0; matchIndex < 20; matchIndex += 2) {
            const Settings firstSettings = tournament.makeMatchSettings({1, 3}, matchIndex);
            const Settings swappedSettings = tournament.makeMatchSettings({1, 3}, matchIndex + 1);
            QVERIFY(firstSettings.seed == swappedSettings.seed);
            QVERIFY(firstSettings.seed == tournament.makeMatchSettings({2, 4}, matchIndex).seed);
            QVERIFY(firstSettings.left == swappedSettings.right);
        }
    }
};

QTEST_APPLESS_MAIN(ScriptedMatchTest)

} // namespace scripted_match_test

#include "scripted_match_test.moc"
