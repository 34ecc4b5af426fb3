#pragma once

#include "tests/file_support.h"

#include <QDir>

#include <format>

/// A seeded source of random choices for property tests.
class RandomChooser {
public:
    explicit RandomChooser(Seed seed) : m_generator(seed) {}

    /// Returns an integer in [0, `choiceCount`).
    int chooseIndex(std::ptrdiff_t choiceCount)
    {
        return static_cast<int>(m_generator.generateBits() % choiceCount);
    }

    std::string chooseText(const std::vector<std::string>& choices)
    {
        return choices[chooseIndex(std::ssize(choices))];
    }

private:
    PcgGenerator m_generator;
};

/// Returns a Pong lesson of 3 to 6 steps as commented TOML. Its steps have every kind except a volunteer,
/// some have several kinds, and some have key presses, later changes or a script of their own.
inline QByteArray generateLessonToml(Seed seed)
{
    constexpr const char* experimentKeys =
        "experiment.vary = ['right.bias=0.2,0.3']\nexperiment.matches = 2\nexperiment.sketch = true\n";
    RandomChooser random(seed);
    std::string toml =
        "title = 'Generated' # the title\n[left]\nplayer = 'keys'\n[right]\nplayer = 'computer'\n"
        "[start]\nball = [160, 90]\nvelocity = [2, 1]\n";
    for (int stepNumber = 1, stepCount = 3 + random.chooseIndex(4); stepNumber <= stepCount; ++stepNumber) {
        toml += std::format("\n# about step {0}\n[[lesson]]\ntext = 'Step {0}' # its text\n", stepNumber);
        toml += std::format("set.start.ball = [{}, {}]\nset.start.velocity = [{}, {}] # its shot\n",
                            40 + random.chooseIndex(100), 40 + random.chooseIndex(100),
                            3 + random.chooseIndex(4), random.chooseIndex(19) - 9);
        toml += random.chooseText({"", "", "from = 3 # opens here\n", "notes = 'For me'\n"});
        toml += random.chooseText({"", "set.right.bias = 0 # pinned\n", "set.right.bias = 0.1\n",
                                   "set.right.script = 'aim = 50'\n",
                                   "press = ['1: s', '36: nothing'] # keys\n"});
        toml += random.chooseText({"", "", "show = ['grid', 'unfolded']\n", "working = false\n",
                                   "chart = 'fold'\n", "playback = 2\n"});
        toml +=
            random.chooseText({"", "until = 'landing'\n", "until = 150 # stops here\n", "guess = true\n",
                               "guess = true\nuntil = 20\n", "work_out = 'fold'\n", "work_out = true\n",
                               "work_out = 'wall-by-wall'\n", "level = 'hard'\n",
                               "question.answer = '3/7' # the key\nquestion.hints = ['Look']\nuntil = 40\n",
                               "variant.right.speed = 1 # slower\nuntil = 40\n"});
        toml += random.chooseText({"", "", "", "", "challenge = 'straight'\n", experimentKeys});
        toml +=
            random.chooseText({"", "", "[[lesson.change]]\ntick = 9 # slows down\nset.right.speed = 1\n"});
    }
    return QByteArray::fromStdString(toml);
}

/// Adds the column "toml", with a row for each built-in lesson and `generatedCount` generated ones.
inline void addLessonRows(int generatedCount)
{
    QTest::addColumn<QByteArray>("toml");
    for (const BuiltInPreset& builtIn : getBuiltInPresets())
        QTest::newRow(qPrintable(builtIn.presetId))
            << readFileBytes(getProjectPath("presets/" + builtIn.presetId + ".toml"));
    for (int seed = 1; seed <= generatedCount; ++seed)
        QTest::addRow("seed %d", seed) << generateLessonToml(seed);
}
