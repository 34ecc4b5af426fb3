-- This runs at each look: on a serve,
-- a return and a bounce.
aim = 90

-- Take the -- off the next line
-- to look on every tick.
-- look_again = 1
