import unittest

from bowling import BowlingGame


class BowlingGameTest(unittest.TestCase):
    def test_a_game_of_one_pin_a_ball(self):
        game = BowlingGame()
        for _ in range(20):
            game.roll(1)
        self.assertEqual(game.score(), 20)
