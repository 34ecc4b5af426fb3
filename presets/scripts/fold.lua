-- Fold the line back, however
-- many walls it has crossed.
if coming then
  t = (me.x - ball.x) / ball.vx
  u = ball.y + ball.vy * t
  h = walls.high - walls.low
  r = (u - walls.low) % (2 * h)
  if r > h then
    r = 2 * h - r
  end
  aim = walls.low + r
end
