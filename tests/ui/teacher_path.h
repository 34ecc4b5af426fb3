#pragma once

#include "tests/ui/ui_driver.h"

/// Gives the teacher's input from the first screen to a saved GIF: loads a post's preset, plays, goes to a
/// miss, retries it with another predictor, and exports the comparison to `path`. Returns the number of
/// clicks and key presses, other than those for playing.
inline int performTeacherPath(const UiDriver& driver, const QString& path)
{
    int actionCount = 0;
    const auto performActions = [&](int count, const std::function<void()>& giveInput) {
        actionCount += count;
        giveInput();
    };

    performActions(2, [&] { driver.openBuiltInPreset("one-player-computer-no-bounce"); });

    // Unlike `QTest::keyPress()`, this processes no other events, so the wall clock cannot advance the game.
    const auto sendKeyEvent = [&](QEvent::Type type, Qt::Key key) {
        QKeyEvent event(type, key, Qt::NoModifier);
        QCoreApplication::sendEvent(&driver.getWindow(), &event);
    };

    // The player serves, and follows the ball until the computer has missed because of its predictor.
    const auto hasComputerMissed = [&] {
        const pong::Match match = driver.getPongFrame().match;
        return match.world.phase != pong::MatchPhase::Play && match.lastMiss &&
               match.lastMiss->cause == pong::MissCause::PredictionError;
    };
    for (int stepCount = 0; !hasComputerMissed(); ++stepCount) {
        if (stepCount > 20'000)
            throw std::runtime_error("the computer did not miss within 20,000 steps");
        const pong::Frame frame = driver.getPongFrame();
        if (frame.match.world.phase != pong::MatchPhase::Play)
            driver.pressKey(frame.match.world.phase == pong::MatchPhase::Over ? Qt::Key_R : Qt::Key_Space);

        // Contact near the end of the paddle gives a steep return. A constant `offset` gives an endless
        // rally.
        const int offset = 7 * (int(frame.match.world.returnCounts[Side::Left]) * 7 % 9 - 4);
        const double targetY =
            computeLanding(frame.match.world.flight.initialState, frame.settings).value_or(Landing{}).y +
            offset;
        const double distance = targetY - computeFramePaddleY(frame, Side::Left);
        const bool shouldMove = frame.match.world.isReceiving(Side::Left) && std::abs(distance) > 6;
        const Qt::Key key = distance > 0 ? Qt::Key_S : Qt::Key_W;
        if (shouldMove)
            sendKeyEvent(QEvent::KeyPress, key);
        driver.advancePlaybackByTick();
        if (shouldMove)
            sendKeyEvent(QEvent::KeyRelease, key);
    }

    performActions(1, [&] { driver.pressKey(Qt::Key_B); });
    performActions(1, [&] { driver.clickItem("retryButton"); });
    performActions(2, [&] { driver.selectComboBoxEntry("main right.predictor choice", "fold"); });
    performActions(1, [&] { driver.clickItem("exportGifButton"); });
    performActions(1, [&] { driver.clickItem("dialogAcceptButton"); });
    performActions(1, [&] { UiDriver::submitFileDialog(path); });
    driver.waitForFileJobs();
    return actionCount;
}
