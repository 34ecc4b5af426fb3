-- Go to where the ball is now.
aim = ball.y
look_again = 1
