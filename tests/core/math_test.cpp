#include "core/base/axis_step.h"
#include "core/base/deterministic_math.h"
#include "tests/support.h"

#include <numbers>

namespace math_test {

class MathTest : public QObject {
    Q_OBJECT

private slots:
    void foldsCoordinateIntoInterval_data()
    {
        QTest::addColumn<double>("unfoldedY");
        QTest::addColumn<double>("expectedY");
        QTest::addColumn<int>("expectedBounceCount");

        QTest::newRow("inside interval") << 20.1 << 20.1 << 0;
        QTest::newRow("equal to maximum") << 176.0 << 176.0 << 0;
        QTest::newRow("above maximum") << 179.0 << 173.0 << 1;
        QTest::newRow("below minimum") << -8.0 << 16.0 << 1;
        QTest::newRow("five reflections below minimum") << -698.0 << 18.0 << 5;
        QTest::newRow("minimum plus one period") << 348.0 << 4.0 << 1;
        QTest::newRow("minimum minus one period") << -340.0 << 4.0 << 2;
    }

    void foldsCoordinateIntoInterval()
    {
        QFETCH(double, unfoldedY);
        QFETCH(double, expectedY);
        QFETCH(int, expectedBounceCount);
        QVERIFY(foldCoordinate(unfoldedY, {4, 176}) == expectedY);
        QCOMPARE(countWallCrossings(unfoldedY, {4, 176}), expectedBounceCount);
        QCOMPARE(isInMirroredCourt(unfoldedY, {4, 176}), expectedBounceCount % 2 == 1);
    }

    void predictsSimulatedLandingWithFoldPredictor()
    {
        const Interval ballYRange{0.75, 59.25};
        PcgGenerator random(1);
        for (int shotIndex = 0; shotIndex < 100'000; ++shotIndex) {
            const int tickCount = 52 + shotIndex % 40;
            const double direction = shotIndex % 2 == 0 ? 1 : -1;
            double y = shotIndex % 7 == 0 ? ballYRange.min
                       : shotIndex % 7 == 1
                           ? ballYRange.max
                           : std::lerp(ballYRange.min, ballYRange.max, random.generateUniformSample());
            const double courtHeightCount = (2 * random.generateUniformSample() - 1) * 50;
            const bool endsInCorner = shotIndex % 5 == 0;
            double vy =
                (ballYRange.min +
                 ballYRange.getLength() * (endsInCorner ? std::round(courtHeightCount) : courtHeightCount) -
                 y) /
                tickCount;
            const std::optional<double> predictedY =
                predictLanding(Predictor::Fold,
                               {{{50, y}, {direction / 2, vy}}, ballYRange, 50 + direction * tickCount / 2});

            for (int tick = 0; tick < tickCount; ++tick) {
                y += vy;
                if (!ballYRange.containsValue(y)) {
                    y = 2 * ballYRange.clampValue(y) - y;
                    vy = -vy;
                }
            }
            if (!isNear(predictedY.value_or(-1), y))
                QFAIL(qPrintable(
                    QString("shot %1: prediction differs from simulated y = %2").arg(shotIndex).arg(y)));
        }
    }

    void approximatesStandardMathFunctions()
    {
        for (int decidegrees = -7200; decidegrees <= 7200; decidegrees += 7) {
            const double radians = decidegrees / 1800.0 * std::numbers::pi;
            QVERIFY(isNear(computeUnitVector(decidegrees / 10.0).x, std::cos(radians), 4e-15));
            QVERIFY(isNear(computeUnitVector(decidegrees / 10.0).y, std::sin(radians), 4e-15));
            QVERIFY(isNear(computeArctangentDegrees(decidegrees / 300.0),
                           std::atan(decidegrees / 300.0) * 180 / std::numbers::pi, 1e-13));
            const double value = std::exp(decidegrees / 200.0);
            QVERIFY(isNear(computeNaturalLog(value), std::log(value), 5e-16 * std::abs(std::log(value))));
        }
    }

    void reproducesReferencePcgSequence()
    {
        PcgGenerator generator(1);
        QCOMPARE(generator.generateBits(), 11035966612244867331U);
        QCOMPARE(generator.generateBits(), 1643822163114873686U);
        QVERIFY(generator.generateUniformSample() == 0.04999911180706662);
        QCOMPARE(PcgGenerator(7).generateBits(), 4971928291090985182U);
    }

    void roundsAxisStepUpToPreferredNumber()
    {
        QVERIFY(computeAxisStep(0.15) == 0.2);
        QVERIFY(computeAxisStep(5) == 5);
        QVERIFY(computeAxisStep(51) == 100);
    }
};

QTEST_GUILESS_MAIN(MathTest)

} // namespace math_test

#include "math_test.moc"
