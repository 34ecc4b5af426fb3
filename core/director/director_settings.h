#pragma once

namespace ponglab {

enum class ChooserKind { EpsilonGreedy, Ucb1, QLearner, Scripted };

/// The governor and bandit defaults come from the blog post "Smarter Than 1981". The defaults of
/// `columnCount`, `rowCount` and `heatDecay` are specific to this project.
struct DirectorSettings {
    /// `isEnabled` applies only to Pong; the shooter always has a director.
    bool isEnabled = false;

    int columnCount = 8;
    int rowCount = 5;
    double heatDecay = 0.98;

    double startDifficulty = 1;
    double targetPerformance = 0.55;
    double minDifficulty = 0.45;
    double maxDifficulty = 2.2;
    double governorStep = 0.05;
    double accuracyWeight = 0;

    ChooserKind chooserKind = ChooserKind::EpsilonGreedy;
    int familyCount = 4;
    double epsilon = 0.35;
    double epsilonFloor = 0.06;
    double epsilonDecay = 0.99;
    /// If `learningRate` is 0, the nth update of a value uses the rate 1/n, or 1/√n for
    /// `ChooserKind::QLearner`. `ChooserKind::Scripted` ignores `learningRate` and always uses the rate 0.
    double learningRate = 0;
    double discount = 0.8;
    /// `riggedFamilyNumber` is the 1-based number of the shooter family that always receives a reward of 0.7
    /// to 0.9, while the other families receive 0.1 to 0.3. The value 0 disables these synthetic rewards.
    int riggedFamilyNumber = 0;

    bool operator==(const DirectorSettings&) const = default;
};

} // namespace ponglab
