"""Connects your class to the rulebook. Add to it when you go on to `rulebook kata --all`."""

from protocol import serve
from tennis import TennisGame


def start(options):
    return TennisGame()


def play(game, move):
    game.win_point(move)


def view(game):
    return {"call": game.call()}


serve("tennis", start, play, view)
