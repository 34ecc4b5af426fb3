// Saves each entry of `screenshots` as a PNG file for docs/.
// Usage: take_screenshots OUTPUT_DIRECTORY
#include "tests/ui/teacher_path.h"

namespace {

constexpr int timeoutMilliseconds = 60'000;

void waitForItemText(const UiDriver& driver, const QString& name, const QString& substring)
{
    UiDriver::waitUntil([&] { return driver.getItemText(name).contains(substring); },
                        substring + " in " + name, timeoutMilliseconds);
}

void advanceLesson(const UiDriver& driver, int pressCount)
{
    for (int pressIndex = 0; pressIndex < pressCount; ++pressIndex) {
        driver.pressKey(Qt::Key_PageDown);
        driver.advancePlayback(600);
    }
}

void showStep(const UiDriver& driver, int stepNumber)
{
    driver.goToStep(stepNumber);
    driver.advancePlayback(600);
}

void showGuesses(const UiDriver& driver)
{
    driver.pressKey(Qt::Key_F5);
    advanceLesson(driver, 1);
    for (const auto& [guess, count] :
         {std::pair{"30\n", 14}, {"50\n", 7}, {"20\n", 4}, {"25\n", 2}, {"40\n", 2}, {"12\n", 1}})
        driver.typeText(QString(guess).repeated(count));
    advanceLesson(driver, 1);
}

void showGuidedSolution(const UiDriver& driver)
{
    driver.pressKey(Qt::Key_F5);
    driver.goToStep(7);
    driver.typeText("Ana 60\n");
    advanceLesson(driver, 2);
}

void showGifDialog(const UiDriver& driver)
{
    driver.clickItem("exploreButton");
    driver.clickItem("exportGifButton");

    driver.replaceItemText("gifCaptionField", "Two bounces");
    waitForItemText(driver, "gifSummaryLabel", "kB");
}

void showLessonEditor(const UiDriver& driver)
{
    driver.clickItem("lessonsButton");
    driver.clickItem("newLessonButton");
    driver.replaceItemText("lessonTitle", "Two Bounces\n");
    driver.clickItem("newStepButton");
    driver.typeText("Where will the ball reach the right paddle?");
    driver.replaceItemText("stepNotesArea", "Expected answer: 15.");
    driver.clickItem("shotSetupButton");
    driver.replaceItemText("shotField y", "10\n");
    driver.replaceItemText("shotField vy", "3\n");
    driver.clickItem("stepKindChip Asks for guesses");
    driver.clickItem("newStepButton");
    driver.typeText("Work it out, one line at a time.");
    driver.clickItem("stepKindChip Asks line by line");
}

void showCodingChallenge(const UiDriver& driver)
{
    for (const char* script :
         {"aim = ball.y\nlook_again = 1",
          "if coming then\nt = (me.x - ball.x) / ball.vx\naim = ball.y + ball.vy * t\nend\n"}) {
        driver.clickItem("nextStepButton");
        driver.replaceItemText("codeTextArea", script);
        waitForItemText(driver, "feedbackLabel", "Passed!");
    }
    driver.clickItem("nextLineButton");
    driver.clickItem("nextLineButton");
}

void showTournament(const UiDriver& driver)
{
    for (const auto& [student, script] : {std::pair<QString, QString>{"Ana", "straight"},
                                          {"Ben", "follow"},
                                          {"Carla", "fold"},
                                          {"Dev", "one-bounce"}})
        QFile::copy(getProjectPath("presets/scripts/" + script + ".lua"),
                    driver.directory.filePath(student + ".lua"));
    driver.dropFile(driver.directory.path());
    UiDriver::waitUntil([&] { return driver.getContext().getTournamentController()->isFinished(); },
                        "the tournament", timeoutMilliseconds);
}

/// Also saves the README's GIF in the output directory.
void showComparison(const UiDriver& driver)
{
    performTeacherPath(driver, driver.directory.filePath("comparison.gif"));
    const QString gifPath = QApplication::arguments().value(1, ".") + "/comparison.gif";
    QFile::remove(gifPath);
    QFile::copy(driver.directory.filePath("comparison.gif"), gifPath);
    waitForItemText(driver, "comparisonSummaryLabel", "paired seeds");
    driver.startPlayback();
    driver.advancePlayback(60);
    QTest::qWait(5000);
}

struct ScreenshotDescriptor {
    const char* name;
    const char* presetId;
    void (*prepareWindow)(const UiDriver&);
};

constexpr std::array screenshots = std::to_array<ScreenshotDescriptor>({
    {"first-screen", "unfold-the-court", [](const UiDriver& /*driver*/) {}},
    {"prediction-guesses", "unfold-the-court", showGuesses},
    {"prediction-working", "unfold-the-court", showGuidedSolution},
    {"preset-list", "unfold-the-court", [](const UiDriver& driver) { driver.clickItem("lessonsButton"); }},
    {"post-experiment", "predicts-the-bounce", [](const UiDriver& driver) { showStep(driver, 4); }},
    {"comparison", "unfold-the-court", showComparison},
    {"export-gif", "unfold-the-court", showGifDialog},
    {"lesson-editor", "unfold-the-court", showLessonEditor},
    {"worksheet", "unfold-the-court", [](const UiDriver& driver) { driver.clickItem("worksheetButton"); }},
    {"coding-challenge", "write-an-opponent", showCodingChallenge},
    {"tournament", "write-an-opponent", showTournament},
    {"window", "unfold-the-court",
     [](const UiDriver& driver) {
         showStep(driver, 9);
         advanceLesson(driver, 3);
     }},
    {"director", "smarter-than-1981",
     [](const UiDriver& driver) {
         driver.pressKey(Qt::Key_D);
         showStep(driver, 5);
     }},
    {"experiment", "pong-director", [](const UiDriver& driver) { showStep(driver, 4); }},
});

/// Saves `screenshot` as a PNG file in `outputDirectory`. `homeDirectory` contains no preferences, so the
/// window has its default layout. Throws `std::runtime_error` on a timeout or write failure.
void saveScreenshot(const ScreenshotDescriptor& screenshot, const QString& outputDirectory)
{
    const TemporaryDirectory homeDirectory;
    const UiDriver driver(screenshot.presetId, homeDirectory.path());
    screenshot.prepareWindow(driver);

    // `mouseMove` to (1, 1) clears any tooltip or hover highlight.
    QTest::mouseMove(&driver.getWindow(), {1, 1});
    const auto areSimulationsIdle = [&] {
        return !driver.getContext().getWinRateEstimator()->isSimulationRunning() &&
               !driver.getContext().getSweepController()->getJobs()->isRunning();
    };
    UiDriver::waitUntil(areSimulationsIdle, "the simulations", timeoutMilliseconds);
    constexpr int animationMilliseconds = 3500;
    QTest::qWait(animationMilliseconds);

    const QString path = outputDirectory + '/' + screenshot.name + ".png";
    if (!driver.getWindow().grabWindow().save(path))
        throw std::runtime_error("failed to write " + path.toStdString());
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    for (const ScreenshotDescriptor& screenshot : screenshots) {
        try {
            saveScreenshot(screenshot, QApplication::arguments().value(1, "."));
        } catch (const std::exception& error) {
            qCritical() << screenshot.name << error.what();
            return 1;
        }
    }
}
