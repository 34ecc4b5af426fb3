#include "core/director/parameters.h"
#include "core/pong/match/game.h"
#include "core/pong/rules/deflection.h"

namespace ponglab::pong {
namespace {

using ParameterDefinitions = ParameterTable<Settings>::Definitions;

std::vector<std::string_view> getPredictorNames()
{
    std::vector<std::string_view> names(predictors.size());
    std::ranges::transform(predictors, names.begin(), &PredictorDescriptor::name);
    return names;
}

// clang-format off
ParameterDefinitions makeSideParameterDefinitions(const std::string& sideKey, SideSettings Settings::*side)
{
    using SettingsSection = SideSettings;
    const auto isComputer = [side](const Settings& settings) { return (settings.*side).player == PlayerKind::Computer; };
    return {
        {makeMemberAccessor(side, &SettingsSection::player),
         {.key = sideKey + ".player", .label = markForTranslation("Player"),
          .help = markForTranslation("Who moves this paddle. The keys are W and S on the left, Up and Down on the right."),
          .choices = {markForTranslation("keys"), markForTranslation("pointer"), markForTranslation("computer")}, .selectsPlayerType = true}},
        {makeMemberAccessor(side, &SettingsSection::predictor),
         {.key = sideKey + ".predictor", .label = markForTranslation("Predictor"),
          .help = markForTranslation("How it works out where the ball will arrive. A script is a person's own way."),
          .choices = getPredictorNames()}, isComputer},
        {makeMemberAccessor(side, &SettingsSection::bias),
         {.key = sideKey + ".bias", .label = markForTranslation("Bias"),
          .help = markForTranslation("Its largest aim error, as a share of the court's height. A new error is drawn for each shot."),
          .unit = markForTranslation("× height"), .allowedRange = {0, 1}, .sliderRange = {0, 0.4}, .step = 0.005}, isComputer},
        {makeMemberAccessor(side, &SettingsSection::speed),
         {.key = sideKey + ".speed", .label = markForTranslation("Paddle speed"),
          .help = markForTranslation("The furthest that the paddle moves in one tick."),
          .unit = markForTranslation("per tick"), .allowedRange = {0, 100}, .sliderRange = {0, 12}, .step = 0.05}},
        {makeMemberAccessor(side, &SettingsSection::steepness),
         {.key = sideKey + ".steepness", .label = markForTranslation("Steepness"),
          .help = markForTranslation("How much the error grows with the ball's vertical speed. At 1 it doubles at top speed."),
          .unit = markForTranslation("× the error"), .allowedRange = {0, 20}, .sliderRange = {0, 4}, .step = 0.1}, isComputer},
        {makeMemberAccessor(side, &SettingsSection::adjustChance),
         {.key = sideKey + ".adjust_chance", .label = markForTranslation("Adjust chance"),
          .help = markForTranslation("The chance, on each tick, that it draws its error again. At 1 the paddle jitters."),
          .unit = markForTranslation("per tick"), .allowedRange = {0, 1}, .sliderRange = {0, 1}, .step = 0.01}, isComputer},
        {makeMemberAccessor(side, &SettingsSection::reactionDelayTicks),
         {.key = sideKey + ".delay", .label = markForTranslation("Reaction delay"),
          .help = markForTranslation("How long it takes to notice that the ball is coming. There are 60 ticks in a second."),
          .unit = markForTranslation("ticks"), .allowedRange = {0, 600}, .sliderRange = {0, 90}}, isComputer},
        {makeMemberAccessor(side, &SettingsSection::paddleHeight),
         {.key = sideKey + ".paddle_height", .label = markForTranslation("Paddle height"),
          .help = markForTranslation("The paddle's length from end to end."),
          .unit = markForTranslation("units"), .allowedRange = {0.5, 4000}, .sliderRange = {2, 100}, .step = 0.5}},
        {makeMemberAccessor(side, &SettingsSection::idlePosition),
         {.key = sideKey + ".waiting", .label = markForTranslation("Waits"),
          .help = markForTranslation("Where it waits while the ball flies away. A follower never waits."),
          .choices = {markForTranslation("in-place"), markForTranslation("centre")}}, isComputer},
        {makeMemberAccessor(side, &SettingsSection::returnFamily),
         {.key = sideKey + ".shot", .label = markForTranslation("Returns with"),
          .help = markForTranslation("Hit with the paddle's centre, with its ends, or toward the corner further from the other paddle."),
          .choices = {markForTranslation("centre"), markForTranslation("ends"), markForTranslation("far-corner")}}, isComputer},
    };
}

ParameterDefinitions makeRuleParameterDefinitions()
{
    const auto rules = &Settings::rules;
    const auto ball = &Settings::ball;
    const auto court = &Settings::court;
    return {
        {makeMemberAccessor(rules, &RuleSettings::contactMode),
         {.key = "rules.contact", .label = markForTranslation("Contact"),
          .help = markForTranslation("Swept finds the instant at which the ball touches the paddle. Overlap looks only at whole ticks."),
          .choices = {markForTranslation("swept"), markForTranslation("overlap")}}},
        {makeMemberAccessor(rules, &RuleSettings::returnAngle),
         {.key = "rules.return_angle", .label = markForTranslation("Return angle"),
          .help = markForTranslation("The angle of a return from the very end of the paddle. From its centre the ball flies level."),
          .unit = markForTranslation("degrees"), .allowedRange = {0, maxAngleDegrees}, .sliderRange = {0, maxAngleDegrees}}},
        {makeMemberAccessor(rules, &RuleSettings::angleStepCount),
         {.key = "rules.angle_steps", .label = markForTranslation("Angle steps"),
          .help = markForTranslation("Cuts the paddle into this many parts, each with one angle. With 0 the angle changes smoothly."),
          .unit = markForTranslation("parts"), .allowedRange = {0, 100}, .sliderRange = {0, 16}}},
        {makeMemberAccessor(rules, &RuleSettings::serveAngle),
         {.key = "rules.serve_angle", .label = markForTranslation("Serve angle"),
          .help = markForTranslation("The steepest serve. The seed decides each serve's angle within it."),
          .unit = markForTranslation("degrees"), .allowedRange = {0, maxAngleDegrees}, .sliderRange = {0, maxAngleDegrees}}},
        {makeMemberAccessor(rules, &RuleSettings::winningScore),
         {.key = "rules.winning_score", .label = markForTranslation("Winning score"),
          .help = markForTranslation("The first side to reach this score wins the match."),
          .unit = markForTranslation("points"), .allowedRange = {1, 1000}, .sliderRange = {1, 21}}},

        {makeMemberAccessor(ball, &BallSettings::serveSpeed),
         {.key = "ball.serve_speed", .label = markForTranslation("Serve speed"),
          .help = markForTranslation("The ball's speed as it is served."),
          .unit = markForTranslation("per tick"), .allowedRange = speedRange, .sliderRange = {0.25, 12}, .step = 0.05}},
        {makeMemberAccessor(ball, &BallSettings::speedGain),
         {.key = "ball.speed_gain", .label = markForTranslation("Speed gain"),
          .help = markForTranslation("The speed that each return adds."),
          .unit = markForTranslation("per tick"), .allowedRange = {0, 100}, .sliderRange = {0, 2}, .step = 0.05}},
        {makeMemberAccessor(ball, &BallSettings::maxSpeed),
         {.key = "ball.max_speed", .label = markForTranslation("Top speed"),
          .help = markForTranslation("The cap: no return is faster than this."),
          .unit = markForTranslation("per tick"), .allowedRange = speedRange, .sliderRange = {0.25, 25}, .step = 0.25}},
        {makeMemberAccessor(ball, &BallSettings::speedMode),
         {.key = "ball.speed_measure", .label = markForTranslation("Speed is"),
          .help = markForTranslation("How a return's speed is measured. If horizontally, a steep ball crosses as soon as a level one."),
          .choices = {markForTranslation("along-path"), markForTranslation("horizontal")}}},
        {makeMemberAccessor(ball, &BallSettings::size),
         {.key = "ball.size", .label = markForTranslation("Ball size"),
          .help = markForTranslation("The ball's width. A ball of size 0 is a point, as on a whiteboard."),
          .unit = markForTranslation("units"), .allowedRange = {0, 400}, .sliderRange = {0, 20}, .step = 0.5}},
        {makeMemberAccessor(ball, &BallSettings::shape),
         {.key = "ball.shape", .label = markForTranslation("Ball shape"),
          .help = markForTranslation("How the ball is drawn. Both shapes bounce alike."),
          .choices = {markForTranslation("square"), markForTranslation("round")}}},

        {makeMemberAccessor(court, &CourtSettings::width),
         {.key = "court.width", .label = markForTranslation("Court width"),
          .help = markForTranslation("From the left edge to the right."),
          .unit = markForTranslation("units"), .allowedRange = {10, 10'000}, .sliderRange = {60, 1000}, .step = 10}},
        {makeMemberAccessor(court, &CourtSettings::height),
         {.key = "court.height", .label = markForTranslation("Court height"),
          .help = markForTranslation("From one edge to the other, walls included."),
          .unit = markForTranslation("units"), .allowedRange = {5, 10'000}, .sliderRange = {30, 800}, .step = 10}},
        {makeMemberAccessor(court, &CourtSettings::wallThickness),
         {.key = "court.border", .label = markForTranslation("Wall thickness"),
          .help = markForTranslation("How far each wall reaches into the court."),
          .unit = markForTranslation("units"), .allowedRange = {0, 1000}, .sliderRange = {0, 20}, .step = 0.5}},
        {makeMemberAccessor(court, &CourtSettings::paddleInset),
         {.key = "court.paddle_inset", .label = markForTranslation("Paddle inset"),
          .help = markForTranslation("From each end of the court to the centre of its paddle."),
          .unit = markForTranslation("units"), .allowedRange = {0, 5000}, .sliderRange = {2, 80}, .step = 0.5}},
        {makeMemberAccessor(court, &CourtSettings::paddleWidth),
         {.key = "court.paddle_width", .label = markForTranslation("Paddle width"),
          .help = markForTranslation("How thick both paddles are."),
          .unit = markForTranslation("units"), .allowedRange = {0.1, 400}, .sliderRange = {0.5, 20}, .step = 0.5}},

        {makeMemberAccessor(&Settings::view, &ViewSettings::yAxis),
         {.key = "view.y_axis", .label = markForTranslation("y points"),
          .help = markForTranslation("Down as on a screen, or up as on a whiteboard. The picture and the keys flip; the numbers do not."),
          .choices = {markForTranslation("down"), markForTranslation("up")}}},
        {makeMemberAccessor(&Settings::view, &ViewSettings::equationStyle),
         {.key = "view.equations", .label = markForTranslation("Equations"),
          .help = markForTranslation("The working can use BrowPong's symbols, or show the rounding error of folding a level ball."),
          .choices = {markForTranslation("standard"), markForTranslation("browpong"), markForTranslation("rounding-trap")}}},
    };
}

ParameterDefinitions makeDirectorParameterDefinitions()
{
    return {
        {makeMemberAccessor(&Settings::director, &DirectorSettings::isEnabled),
         {.key = "director.enabled", .label = markForTranslation("Director"),
          .help = markForTranslation("Lets a director set a computer's bias and shot on the right, to keep the match close."),
          .choices = {markForTranslation("off"), markForTranslation("on")}}},
    };
}
// clang-format on

std::optional<ParameterConflict> findConflict(const Settings& settings)
{
    const CourtSettings& court = settings.court;
    const double innerHeight = court.height - 2 * court.wallThickness;
    if (getBallYRange(settings).getLength() < 1)
        return ParameterConflict{{"ball.size", "court.height", "court.border"},
                                 makeMessage("ball.size is {size}, but it must be at least 1 less than the "
                                             "distance between the walls, {wallDistance}",
                                             {{"size", settings.ball.size}, {"wallDistance", innerHeight}})};
    for (const Side side : bothSides) {
        if (getPaddleYRange(settings, side).getLength() < 0)
            return ParameterConflict{
                {side == Side::Left ? "left.paddle_height" : "right.paddle_height", "court.height",
                 "court.border"},
                makeMessage(
                    "a paddle of height {height} is taller than the court; it can be at most {wallDistance}",
                    {{"height", settings[side].paddleHeight}, {"wallDistance", innerHeight}})};
    }
    if (court.paddleInset < court.paddleWidth / 2)
        return ParameterConflict{
            {"court.paddle_inset", "court.paddle_width"},
            makeMessage("court.paddle_inset is {inset}, but it must be at least {minimum}, half of "
                        "court.paddle_width, to keep the paddles inside the court",
                        {{"inset", court.paddleInset}, {"minimum", court.paddleWidth / 2}})};
    if (getContactX(settings, Side::Right) - getContactX(settings, Side::Left) < 1)
        return ParameterConflict{
            {"court.width", "court.paddle_inset", "court.paddle_width", "ball.size"},
            makeMessage(
                "court.width is {width}, but it must be at least {minimum} for the ball to fit between "
                "the paddles",
                {{"width", court.width}, {"minimum", 2 * getContactX(settings, Side::Left) + 1}})};
    return director::findConflict(settings.director);
}

} // namespace

const ParameterTable<Settings>& Game::getParameterTable()
{
    static const ParameterTable<Settings> table(
        name, findConflict,
        {{markForTranslation("Rules"), {makeSeedParameterDefinition<Settings>()}},
         {markForTranslation("Left"), makeSideParameterDefinitions("left", &Settings::left)},
         {markForTranslation("Right"), makeSideParameterDefinitions("right", &Settings::right)},
         {markForTranslation("Rules"), makeRuleParameterDefinitions()},
         {markForTranslation("Director"), makeDirectorParameterDefinitions()},
         {markForTranslation("Director"), director::makeParameterDefinitions<Settings>()}});
    return table;
}

} // namespace ponglab::pong
