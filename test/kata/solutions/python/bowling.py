from protocol import Refusal


class BowlingGame:
    def __init__(self):
        self.frames = [[] for _ in range(10)]

    def roll(self, pins):
        if self.is_over():
            raise Refusal("game-over")
        if not isinstance(pins, int) or pins < 0:
            raise Refusal("invalid-pins")
        balls = next(self.frames[n - 1] for n in range(1, 11) if not self.is_complete(n))
        if pins > standing_after(balls):
            raise Refusal("too-many-pins")
        balls.append(pins)

    def score(self):
        return max(self.running_total(frame) or 0 for frame in range(1, 11))

    def is_over(self):
        return self.is_complete(10)

    def is_complete(self, frame):
        balls = self.frames[frame - 1]
        if frame == 10:
            return len(balls) == balls_counted(balls)
        return balls == [10] or len(balls) == 2

    def marks(self, frame):
        balls, marks = self.frames[frame - 1], ""
        for index, pins in enumerate(balls):
            if pins < standing_after(balls[:index]):
                marks += str(pins or "-")
            else:
                marks += "X" if marks[-1:] in ("", "X", "/") else "/"
        return marks

    def running_total(self, frame):
        total = 0
        for index in range(frame):
            onward = sum(self.frames[index : index + 3], [])
            if len(onward) < balls_counted(onward):
                return None
            total += sum(onward[: balls_counted(onward)])
        return total


def balls_counted(balls):
    return 3 if sum(balls[:2]) >= 10 else 2


def standing_after(balls):
    standing = 10
    for pins in balls:
        standing = standing - pins or 10
    return standing
