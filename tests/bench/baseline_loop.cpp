// A baseline for normalizing benchmarks on noisy machines. `main` simulates `tickCount` ticks of the classic
// rules, with two fold predictors and a maximum aim error of 18 court units, and prints ticks per CPU second.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <random>

static double foldCoordinate(double y)
{
    const double remainder = std::fmod(std::fmod(y - 4, 344) + 344, 344);
    return 4 + (remainder <= 172 ? remainder : 344 - remainder);
}

int main()
{
    std::mt19937_64 rng(1); // NOLINT(bugprone-random-generator-seed): each run must do the same work.
    std::uniform_real_distribution<double> distribution(-1, 1);
    double x = 0, y = 0, vx = 0, vy = 0, speed = 0, paddle[2] = {90, 90}, aim[2] = {90, 90};
    const auto launchBall = [&](double direction, double angle) {
        vx = direction * speed * std::cos(angle);
        vy = speed * std::sin(angle);
        aim[vx > 0] = std::clamp(
            foldCoordinate(y + ((vx > 0 ? 306 : 14) - x) * vy / vx) + 18 * distribution(rng), 14.0, 166.0);
    };
    const auto serveBall = [&](double direction) {
        x = 160, y = 90, speed = 2;
        launchBall(direction, distribution(rng) * M_PI / 6);
    };
    serveBall(1);
    const long tickCount = 100'000'000;
    const auto startTime = std::clock();
    for (long tick = 0; tick < tickCount; ++tick) {
        for (int side : {0, 1})
            paddle[side] += std::clamp(aim[side] - paddle[side], -2.0, 2.0);
        x += vx, y += vy;
        if (y < 4 || y > 176)
            y = (y < 4 ? 8 : 352) - y, vy = -vy;
        if (x >= 14 && x <= 306)
            continue;
        const bool isRightSide = x > 160;
        if (std::abs(x - (isRightSide ? 310 : 10)) < 4 && std::abs(y - paddle[isRightSide]) < 14) {
            x = isRightSide ? 306 : 14, speed = std::min(speed + 0.25, 5.0);
            launchBall(isRightSide ? -1 : 1,
                       std::clamp((y - paddle[isRightSide]) / 12, -1.0, 1.0) * M_PI / 3);
        } else if (x > 322 || x < -2)
            serveBall(isRightSide ? 1 : -1);
    }
    std::printf("%.0f %f\n", tickCount / (double(std::clock() - startTime) / CLOCKS_PER_SEC), y);
}
