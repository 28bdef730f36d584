import unittest

from uno import UnoGame


class UnoGameTest(unittest.TestCase):
    def test_a_card_that_is_played_goes_on_top(self):
        hands = [["red 3", "red 4"], ["red 5"]]
        game = UnoGame(["Ana", "Bea"], {"hands": hands, "discards": ["red 7"], "drawPile": []})
        game.play(0, "red 3")
        self.assertEqual(game.top(), "red 3")
