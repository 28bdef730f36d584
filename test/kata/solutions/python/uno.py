from protocol import Refusal

COLORS = ["red", "yellow", "green", "blue"]
FACES = ["0", *sorted("123456789" * 2), *["skip"] * 2, *["reverse"] * 2, *["draw two"] * 2]
WILDS = ["wild"] * 4 + ["wild draw four"] * 4
PACK = [f"{color} {face}" for color in COLORS for face in FACES] + WILDS


class UnoGame:
    def __init__(self, names, position=None, pack=()):
        named = {name for name in names if name.strip()}
        require(2 <= len(names) <= 10 and len(named) == len(names), "invalid-players")
        position = position or deal(len(names), pack)
        self.names = names
        self.hands = position["hands"]
        self.discards = position["discards"]
        self.draw_pile = position["drawPile"]
        require_cards(sum(self.hands, self.discards + self.draw_pile))
        self.turn = 0
        self.winner = self.named_color = self.drawn = None

    def play(self, player, card, color=None):
        require_cards([card])
        self.require_turn(player)
        require(card in self.hands[player], "card-not-held")
        require(self.drawn in (None, card), "not-the-drawn-card")
        require(self.fits(card), "no-match")
        if card in WILDS:
            require(color in COLORS, "color-required")
        else:
            require(color is None, "not-a-wild")
        self.hands[player].remove(card)
        self.discards.append(card)
        self.named_color = color
        self.end_turn()
        if not self.hands[player]:
            self.winner, self.turn = player, None

    def draw(self, player):
        self.require_turn(player)
        require(not self.drawn, "move-not-open")
        self.drawn = self.draw_pile.pop(0)
        self.hands[player].append(self.drawn)
        if not self.fits(self.drawn):
            self.end_turn()

    def pass_turn(self, player):
        self.require_turn(player)
        require(self.drawn, "move-not-open")
        self.end_turn()

    def top(self):
        return self.discards[-1]

    def color(self):
        return self.named_color or self.top().partition(" ")[0]

    def winner_name(self):
        return None if self.winner is None else self.names[self.winner]

    def fits(self, card):
        color, _, face = card.partition(" ")
        return card in WILDS or color == self.color() or face == self.top().partition(" ")[2]

    def require_turn(self, player):
        require(self.winner is None, "round-over")
        require(player == self.turn, "not-your-turn")

    def end_turn(self):
        self.turn = (self.turn + 1) % len(self.names)
        self.drawn = None


def deal(seats, top):
    require_cards(top)
    rest = list(PACK)
    for card in top:
        rest.remove(card)
    cards, dealt = [*top, *rest], 7 * seats
    hands = [cards[seat:dealt:seats] for seat in range(seats)]
    return {"hands": hands, "discards": [cards[dealt]], "drawPile": cards[dealt + 1 :]}


def require_cards(cards):
    require(set(cards) <= set(PACK), "unknown-card")


def require(holds, code):
    if not holds:
        raise Refusal(code)
