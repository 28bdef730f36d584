"""Connects your class to the rulebook. Add to it when you go on to `rulebook kata --all`."""

from protocol import serve
from bowling import BowlingGame


def start(options):
    return BowlingGame()


def play(game, move):
    game.roll(move)


def view(game):
    frames = [{"marks": game.marks(n), "total": game.running_total(n)} for n in range(1, 11)]
    return {"over": game.is_over(), "players": [{"total": game.score(), "frames": frames}]}


serve("bowling", start, play, view)
