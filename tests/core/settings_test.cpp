#include "tests/support.h"

namespace settings_test {

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void reportsInvalidAssignment_data()
    {
        QTest::addColumn<QString>("changes");
        QTest::addColumn<QString>("expectedSubstrings");

        QTest::newRow("unknown key") << "right.bais=1"
                                     << "right.bais|right.bias";
        QTest::newRow("unknown choice") << "right.predictor=fould"
                                        << "fould|\"fold\"|one-bounce";
        QTest::newRow("value out of range") << "right.bias=2"
                                            << "right.bias|0 to 1";
        QTest::newRow("NaN value") << "right.speed=nan"
                                   << "right.speed|0 to 100";
        QTest::newRow("decimal comma") << "right.bias=0,2"
                                       << "with a point";
        QTest::newRow("non-integer value") << "rules.winning_score=2.5"
                                           << "an integer";
        QTest::newRow("negative seed") << "seed=-1"
                                       << "seed|from 0";
        QTest::newRow("shooter key in Pong settings") << "ship.pilot=camper"
                                                      << "pong|no such setting";
        QTest::newRow("paddle height above maximum") << "left.paddle_height=177"
                                                     << "left.paddle_height|176";
        QTest::newRow("court width below minimum") << "court.width=20"
                                                   << "court.width|29";
        QTest::newRow("paddle outside court bounds") << "court.paddle_width=30"
                                                     << "court.paddle_width|at least 15";
        QTest::newRow("min_difficulty above max_difficulty") << "director.min_difficulty=3"
                                                             << "director.min_difficulty|2.2";
        QTest::newRow("start position outside ball y range") << "start.ball=10,1"
                                                             << "start.ball|4 to 176";
    }

    void reportsInvalidAssignment()
    {
        QFETCH(QString, changes);
        QFETCH(QString, expectedSubstrings);
        VERIFY_CONTAINS_ALL(captureInputError([&] { makeSettings(changes.toStdString()); }),
                            expectedSubstrings);
    }

    void ignoresCaseAndAssignmentOrder()
    {
        QVERIFY(makeSettings("Right.Predictor=One Bounce; LEFT.SPEED=+3.0") ==
                makeSettings("right.predictor=one-bounce; left.speed=3"));
        QVERIFY(makeSettings("left.paddle_height=300; court.height=600") ==
                makeSettings("court.height=600; left.paddle_height=300"));
    }

    void mapsEachParameterToUniqueFieldAndValidRange()
    {
        forEachGame([]<class G>(G) {
            const auto& table = G::getParameterTable();
            const auto getValue = [&](const typename G::Settings& settings, const Parameter& parameter) {
                return table.getDefinition(parameter).accessor.getValue(settings);
            };
            for (const Parameter& parameter : table.getParameters()) {
                typename G::Settings modifiedSettings;
                const double defaultValue = getValue(modifiedSettings, parameter);
                table.getDefinition(parameter).accessor.setValue(modifiedSettings, defaultValue == 0 ? 1 : 0);
                const auto isModified = [&](const Parameter& other) {
                    return getValue(modifiedSettings, other) != getValue({}, other);
                };
                QCOMPARE(std::ranges::count_if(table.getParameters(), isModified), 1);
                QVERIFY(parameter.parseValue(parameter.formatValue(defaultValue)) == defaultValue);
                QVERIFY(parameter.allowedRange.containsValue(parameter.sliderRange.min));
                QVERIFY(parameter.allowedRange.containsValue(parameter.sliderRange.max));
            }
        });
    }

    void computesConflictFreeParameterRange()
    {
        const AnySettings shortCourtSettings = makeSettings("court.height=50");
        QVERIFY(shortCourtSettings.computeConflictFreeRange(
                    shortCourtSettings.getParameter("right.paddle_height")) == (Interval{2, 46}));
        QVERIFY(AnySettings(makeSettings("left.paddle_height=60"))
                    .computeConflictFreeRange(shortCourtSettings.getParameter("court.height")) ==
                (Interval{70, 800}));
    }

    void reconstructsSettingsFromDiff()
    {
        for (Seed seed = 0; seed < 100; ++seed) {
            const AnySettings source =
                makeSettings(seed % 2 == 0 ? "start.velocity=1,2" : "", generateRandomSettings(seed, "pong"));
            const AnySettings target = makeSettings(seed % 3 == 0 ? "start.velocity=1,2" : "",
                                                    generateRandomSettings(seed + 500, "pong"));
            QVERIFY(source.copyWithAssignments(diffSettings(source, target)) == target);
        }
    }
};

QTEST_GUILESS_MAIN(SettingsTest)

} // namespace settings_test

#include "settings_test.moc"
