"""Connects your class to the rulebook. Add to it when you go on to `rulebook kata --all`."""

from protocol import serve
from uno import UnoGame


def start(options):
    return UnoGame(options["players"], options.get("position"), options.get("pack", []))


def play(game, move):
    player, action = move["player"], move["action"]
    if action == "play":
        game.play(player, move["card"], move.get("color"))
    elif action == "draw":
        game.draw(player)
    elif action == "pass":
        game.pass_turn(player)
    else:
        raise NotImplementedError(f'the action "{action}" is not connected yet')


def view(game):
    return {
        "turn": game.turn,
        "hands": game.hands,
        "top": game.top(),
        "color": game.color(),
        "drawPile": game.draw_pile,
        "discards": game.discards,
        "winner": game.winner,
        "winnerName": game.winner_name(),
    }


serve("uno", start, play, view)
