from protocol import Refusal


class BowlingGame:
    """One player's game of ten-pin bowling. Frames are numbered from 1."""

    def roll(self, pins):
        """To refuse the ball, raise Refusal("the-code")."""

    def score(self):
        """The last running total that is known."""
        return 0

    def is_over(self):
        return False

    def marks(self, frame):
        """What is written in the frame: one character for each ball so far."""
        return ""

    def running_total(self, frame):
        """The number under the frame, or None until it is known."""
        return None
