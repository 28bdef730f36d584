WORDS = ["love", "fifteen", "thirty", "forty"]


class TennisGame:
    def __init__(self):
        self.points = {1: 0, 2: 0}

    def win_point(self, side):
        self.points[side] += 1

    def call(self):
        server, receiver = self.points[1], self.points[2]
        lead = server - receiver
        if lead == 0:
            return "deuce" if server >= 3 else f"{WORDS[server]}-all"
        if max(server, receiver) < 4:
            return f"{WORDS[server]}-{WORDS[receiver]}"
        return ("advantage" if abs(lead) == 1 else "game") + (" in" if lead > 0 else " out")
