#pragma once

/// A step with key presses, a later change, a setting that equals the preset's, and comments.
inline constexpr const char* laterChangesLesson = R"(title = "Later"
[right]
player = "computer"
[start]
ball = [160, 90]
velocity = [2, 1]

[[lesson]]
text = "One"
press = ["1: s", "36: nothing", "100: w"] # hands
from = 10 # opens here
until = 150
set.right.bias = 0 # pinned on purpose
[[lesson.change]]
tick = 60 # slows down here
set.right.speed = 1
)";

/// The first step has a script of its own, and the second runs the preset's script.
inline constexpr const char* ownScriptLesson = R"(title = "Fix the bug"
[right]
player = "computer"
predictor = "script"
script = "aim = 90"
[start]
ball = [160, 90]
velocity = [2, 1]

[[lesson]]
text = "Mend this script."
set.right.script = "aim = ball.x"

[[lesson]]
text = "Next one."
)";

/// On this court, one tick is a sixth of the shot. It lands at (20, 4) on tick 6.
inline constexpr const char* smallCourtLesson = R"(title = "Small Court"
left = { player = "computer", paddle_height = 3 }
right = { player = "computer", paddle_height = 3 }
ball = { serve_speed = 3, speed_gain = 0, max_speed = 4, size = 0, shape = "round" }
court = { width = 22, height = 12, border = 0, paddle_inset = 1.5, paddle_width = 1 }
start = { ball = [2, 10], velocity = [3, -5], paddles = [6, 6] }

[[lesson]]
work_out = "fold"

[[lesson]]
until = "return 1 - 1"

[[lesson]]
until = "landing"

[[lesson]]
set.start.velocity = [4, -1]
until = "landing 1"

[[lesson]]
set.right.player = "keys"
until = "landing"
)";
