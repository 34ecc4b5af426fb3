-- Fly a copy from wall to wall.
if coming then
  t = (me.x - ball.x) / ball.vx
  y, vy = ball.y, ball.vy
  while vy ~= 0 do
    wall = walls.low
    if vy > 0 then wall = walls.high end
    flight = (wall - y) / vy
    if t <= flight then break end
    t = t - flight
    y, vy = wall, -vy
  end
  aim = y + vy * t
end
