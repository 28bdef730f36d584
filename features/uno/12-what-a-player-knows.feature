@uno
Feature: What a player can see and do
  Uno is a game of hidden cards. Each player has their own view of the table, and their own choices.

  Background:
    Given a round of Uno with these cards:
      | Ana       | red 3, red 3, green 2 |
      | Bea       | red 5, blue 5         |
      | discards  | red 7                 |
      | draw pile | red 9, green 8        |

  @Mattel
  Rule: A player sees their own hand and the discards, and only the backs of the other cards

    Example: The table from Bea's seat
      When Bea looks at the table
      Then Bea holds red 5 and blue 5
      And Ana's 3 cards are face down
      And the draw pile's 2 cards are face down
      And the top card is red 7

    Example: Ana's choices would give her hand away, so Bea is not shown them
      When Bea looks at the table
      Then no move is open

    Example: Ana sees her own
      When Ana looks at the table
      Then the open moves are:
        | Ana plays red 3 |
        | Ana draws       |

  @Mattel
  Rule: The moves open are exactly those that the rules allow

    Example: A wild is one move for each color
      When Ana's hand is wild, green 2 and green 3
      Then the open moves are:
        | Ana plays wild and names red    |
        | Ana plays wild and names yellow |
        | Ana plays wild and names green  |
        | Ana plays wild and names blue   |
        | Ana draws                       |

    Example: The next-to-last card can be played with the call or without
      When Ana plays red 3
      Then the open moves are:
        | Bea plays red 5               |
        | Bea plays red 5 and calls Uno |
        | Bea draws                     |

    Example: After a draw
      When Ana draws
      Then the open moves are:
        | Ana plays red 9 |
        | Ana passes      |

    Example: After a silent Wild Draw Four, both players have something to decide
      Given Ana's hand is wild draw four and green 2
      When Ana plays wild draw four and names blue
      Then the open moves are:
        | Ana calls Uno                 |
        | Bea catches the silent player |
        | Bea accepts                   |
        | Bea challenges                |

    Example: On a Wild that was turned up
      When the discard pile is wild
      Then the open moves are:
        | Ana names red    |
        | Ana names yellow |
        | Ana names green  |
        | Ana names blue   |

    Example: Between rounds
      Given Ana's hand is red 3
      When Ana plays red 3
      Then the open moves are:
        | Ana calls for the next deal |
        | Bea calls for the next deal |

    Example: After the game
      Given Ana's hand is red 3
      And the scores stand at 490 and 0
      When Ana plays red 3
      Then no move is open
