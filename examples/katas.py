"""The tennis and bowling katas, answering the rulebook's protocol.

    rulebook check --tags "@kata and not @uno" -- python3 examples/katas.py
"""

import json
import sys

WORDS = ["love", "fifteen", "thirty", "forty"]


def tennis(points):
    server, receiver = points.count(1), points.count(2)
    lead = server - receiver
    if max(server, receiver) >= 4 and lead != 0:
        call = ("game" if abs(lead) >= 2 else "advantage") + (" in" if lead > 0 else " out")
    elif lead == 0:
        call = "deuce" if server >= 3 else f"{WORDS[server]}-all"
    else:
        call = f"{WORDS[server]}-{WORDS[receiver]}"
    return {"state": {"call": call}}


def bowling(balls):
    marks, first_balls = [""] * 10, []
    frame, standing, new_rack = 0, 10, True
    for index, pins in enumerate(balls):
        if frame == 10:
            return refused("game-over", index)
        if not isinstance(pins, int) or pins < 0:
            return refused("invalid-pins", index)
        if pins > standing:
            return refused("too-many-pins", index)
        if not marks[frame]:
            first_balls.append(index)
        cleared = pins == standing
        marks[frame] += ("X" if new_rack else "/") if cleared else str(pins or "-")
        standing, new_rack = (10, True) if cleared else (standing - pins, False)
        if is_complete(frame, marks[frame]):
            frame, standing, new_rack = frame + 1, 10, True

    total, totals = 0, [None] * 10
    for number, first in enumerate(first_balls):
        needed = 3 if sum(balls[first : first + 2]) >= 10 else 2
        if first + needed > len(balls):
            break
        total += sum(balls[first : first + needed])
        totals[number] = total
    frames = [{"marks": mark, "total": running} for mark, running in zip(marks, totals)]
    return {"state": {"over": frame == 10, "players": [{"total": total, "frames": frames}]}}


def is_complete(frame, marks):
    if frame < 9:
        return marks == "X" or len(marks) == 2
    return len(marks) == (3 if "X" in marks or "/" in marks else 2)


def refused(code, move):
    return {"refused": {"code": code, "move": move}}


def answer(request):
    game, options = request["game"], request.get("options", {})
    if game == "tennis" and options == {"format": "game"}:
        return tennis(request["moves"])
    if game == "bowling" and not options:
        return bowling(request["moves"])
    return {"unsupported": "only the tennis and bowling katas"}


for line in sys.stdin:
    print(json.dumps(answer(json.loads(line))), flush=True)
