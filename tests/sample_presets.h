#pragma once

#include <QByteArray>

// The TOML comments and irregular formatting in `delayedOpponentPreset`, `commentedPreset` and
// `compactPreset` are intentional: tests verify that `serializePreset` preserves them.

inline const QByteArray delayedOpponentPreset = R"(# sleepy.toml
title = "Sleepy Opponent"

[right]
player = "computer"
delay = 50   # my note: 50 is just too late
bias = 0.05

[start]
ball = [160, 90]
velocity = [2, 1]

[[lesson]]
text = "It wakes up too late."
until = "miss"

# Ask the class first!
[[lesson]]
text = "With half the delay, it gets there."
set.right.delay = 25
until = "return"
)";

inline const QByteArray commentedPreset = R"(# Notes for period 3: keep the delay high
title = "Mine"
[right]
player = "computer"
delay = 50 # 40 was too easy

# [[lesson]]
# text = "Parked for next week"
)";

inline const QByteArray compactPreset = R"(Title='Café'   # kept
Right = { Player = "Computer", BIAS = '0.25' }
left.speed = 3
start = { ball = [ 50,
   40 ], velocity = [2, 1] }
lesson = [ { text = "one", set = { right.delay = 5 } },
  { text = """two
lines""", from = 20 }, ])";
