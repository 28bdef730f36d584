from protocol import Refusal


class UnoGame:
    """A round of Uno. A card is text, such as "red 7", and a player is an index into the names.

    To refuse a move, or a table that cannot play, raise Refusal("the-code").
    """

    def __init__(self, names, position=None, pack=()):
        """Takes up a position: {"hands": [[...], ...], "discards": [...], "drawPile": [...]}.

        With no position it deals. `pack` is then the top of the pack. The other cards follow
        as red, yellow, green and blue, each from 0 to 9 and skip, reverse and draw two; then
        wild and wild draw four.
        """
        self.hands = []
        self.discards = []  # the last is on top
        self.draw_pile = []  # the first is on top
        self.turn = None
        self.winner = None

    def play(self, player, card, color=None):
        """`color` is the one that the player names, if any."""

    def draw(self, player):
        pass

    def pass_turn(self, player):
        pass

    def top(self):
        return None

    def color(self):
        """The color to match."""
        return None

    def winner_name(self):
        return None
