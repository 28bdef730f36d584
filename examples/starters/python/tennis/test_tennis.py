import unittest

from tennis import TennisGame


class TennisGameTest(unittest.TestCase):
    def test_the_server_wins_the_first_point(self):
        game = TennisGame()
        game.win_point(1)
        self.assertEqual(game.call(), "fifteen-love")
