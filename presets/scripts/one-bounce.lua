-- Mirror the line in one wall.
if coming then
  t = (me.x - ball.x) / ball.vx
  y = ball.y + ball.vy * t
  if y > walls.high then
    y = 2 * walls.high - y
  elseif y < walls.low then
    y = 2 * walls.low - y
  end
  -- Still outside? Then wait.
  if walls.low <= y and y <= walls.high then
    aim = y
  end
end
