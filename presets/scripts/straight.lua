-- As if there were no walls.
if coming then
  t = (me.x - ball.x) / ball.vx
  aim = ball.y + ball.vy * t
end
