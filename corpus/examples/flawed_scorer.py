"""A scorer with one mistake, for `tenpin judge` to find. It reads pin counts, a game a line."""
import sys

for line in sys.stdin:
    balls = [int(pins) for pins in line.split()] + [0, 0]
    total = 0
    for frame in range(10):
        pins = [balls.pop(0)]
        if pins[0] < 10:
            pins.append(balls.pop(0))
        bonus_balls = 2 if 10 in pins else 1 if sum(pins) == 10 else 0
        total += sum(pins) + sum(balls[:bonus_balls])
    print(total)
