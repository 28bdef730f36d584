"""The rulebook's protocol: a line of JSON in, a line of JSON out. You need not change this."""

import json
import sys
import traceback
from pathlib import Path

HERE = Path(__file__).resolve().parent
PLUMBING = ("main.py", "protocol.py")

# Standard output is kept for the replies, so that you can print() as you like.
replies, sys.stdout = sys.stdout, sys.stderr


class Refusal(Exception):
    """What the rules do not allow. Raise it with the code that the example expects."""

    def __init__(self, code):
        super().__init__(code)
        self.code = code


def serve(name, start, play, view):
    """Answers each request with a new game: start(options), play(game, move), view(game)."""
    sys.stdin.reconfigure(encoding="utf-8")
    for line in sys.stdin:
        try:
            reply = json.dumps(answer(json.loads(line), name, start, play, view))
        except Exception as error:
            reply = json.dumps({"error": f"{your_line(error)}: {type(error).__name__}: {error}"})
        print(reply, file=replies, flush=True)


def answer(request, name, start, play, view):
    if request["game"] != name:
        return {"unsupported": f"this program plays only {name}"}
    index = None
    try:
        game = start(request.get("options", {}))
        for index, move in enumerate(request["moves"]):
            play(game, move)
    except Refusal as refusal:
        return {"refused": {"code": refusal.code, "move": index}}
    return {"state": view(game)}


def your_line(error):
    """The innermost line of your own code that led to the error, or else of the plumbing."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [(Path(frame.filename).resolve(), frame.lineno) for frame in frames]
    here = [(file.name, line) for file, line in lines if file.is_file() and HERE in file.parents]
    yours = [(name, line) for name, line in here if name not in PLUMBING]
    return "{}:{}".format(*(yours or here)[-1])
