"""A class tournament as it is usually run: a plain tick loop, which asks each opponent on every tick.

It has the tournament's court, and the opponents of make_entries in run.sh. It prints ticks a second.
"""

import math
import random
import sys
import time
from typing import Callable

LOW, HIGH, LEFT, RIGHT = 4.0, 176.0, 14.0, 306.0
Opponent = Callable[[float, float, float, float], float]


def follower(x: float, y: float, vx: float, vy: float) -> float:
    return y


def placer(offset: float) -> Opponent:
    def aim(x: float, y: float, vx: float, vy: float) -> float:
        if vx < 0:
            return 90
        height = HIGH - LOW
        return HIGH - abs((y + vy * (RIGHT - x) / vx - LOW) % (2 * height) - height) + offset

    return aim


def play(left: Opponent, right: Opponent, luck: random.Random) -> int:
    """Returns how many ticks the match took."""
    ticks, scores, left_y, right_y = 0, [0, 0], 90.0, 90.0
    while max(scores) < 5:
        x, y, vx, vy = 160.0, 90.0, 5.0, luck.uniform(-2.5, 2.5)
        while True:
            ticks += 1
            left_y += max(-2, min(2, left(320 - x, y, -vx, vy) - left_y))
            right_y += max(-2, min(2, right(x, y, vx, vy) - right_y))
            x += vx
            y += vy
            if not LOW <= y <= HIGH:
                y, vy = 2 * (LOW if y < LOW else HIGH) - y, -vy
            if x > RIGHT or x < LEFT:
                offset = y - (right_y if vx > 0 else left_y) + luck.uniform(-0.9, 0.9)
                if abs(offset) >= 14:
                    scores[vx < 0] += 1
                    break
                x, vx = (RIGHT, -vx - 0.25) if vx > 0 else (LEFT, 0.25 - vx)
                vy = abs(vx) * math.tan(math.radians(60 * max(-1, min(1, offset / 12))))
    return ticks


def main() -> None:
    entries = [follower if sys.argv[1] == "followers" else placer(number * 0.6 - 9) for number in range(30)]
    luck = random.Random(1)
    start = time.perf_counter()
    ticks = sum(play(one, other, luck) for one in entries[::2] for other in entries[1::2])
    print(ticks / (time.perf_counter() - start))


if __name__ == "__main__":
    main()
