class TennisGame:
    """One game of tennis. Side 1 is the server, and side 2 is the receiver."""

    def win_point(self, side):
        pass

    def call(self):
        """The score as it is called aloud."""
        return ""
