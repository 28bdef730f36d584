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
    Nobody may look at another hand, or hide how many cards they hold.

    Example: The table from Bea's seat
      When Bea looks at the table
      Then Bea holds red 5 and blue 5
      And Ana's 3 cards are face down
      And the draw pile's 2 cards are face down
      And the top card is red 7
      And the discard pile holds red 7

    Example: Ana's choices would give her hand away, so Bea is not shown them
      When Bea looks at the table
      Then no move is open

    Example: Ana sees her own
      When Ana looks at the table
      Then the open moves are:
        | Ana plays red 3 |
        | Ana draws       |
      And Bea's 2 cards are face down
      And the draw pile's 2 cards are face down

    Example: Out of turn, a player sees what she may still do
      Given Ana's hand is red 3 and green 2
      And Ana played red 3
      When Ana looks at the table
      Then the open moves are:
        | Ana calls Uno |

    Example: The hands stay hidden after the round
      Given Ana's hand is red 3
      And Ana played red 3
      When Ana looks at the table
      Then Bea's 2 cards are face down
      And the open moves are:
        | Ana calls for the next deal |

  @Mattel
  Rule: The moves open are exactly those that the rules allow

    Example: A wild is one move for each color, even as a bluff
      When Ana's hand is wild draw four, red 2 and green 7
      Then the open moves are:
        | Ana plays wild draw four and names red    |
        | Ana plays wild draw four and names yellow |
        | Ana plays wild draw four and names green  |
        | Ana plays wild draw four and names blue   |
        | Ana plays red 2                           |
        | Ana plays green 7                         |
        | Ana draws                                 |

    Example: The next-to-last card can be played with the call or without
      When Ana plays red 3
      Then the open moves are:
        | Bea plays red 5               |
        | Bea plays red 5 and calls Uno |
        | Bea draws                     |

    Example: After a draw
      Given Ana's hand is red 3
      And the draw pile is wild
      When Ana draws
      Then the open moves are:
        | Ana plays wild and names red                  |
        | Ana plays wild and names red and calls Uno    |
        | Ana plays wild and names yellow               |
        | Ana plays wild and names yellow and calls Uno |
        | Ana plays wild and names green                |
        | Ana plays wild and names green and calls Uno  |
        | Ana plays wild and names blue                 |
        | Ana plays wild and names blue and calls Uno   |
        | Ana passes                                    |

    Example: After a silent Wild Draw Four, both players have something to decide
      Given Ana's hand is wild draw four and green 2
      When Ana plays wild draw four and names blue
      Then the open moves are:
        | Ana calls Uno                 |
        | Bea catches the silent player |
        | Bea accepts                   |
        | Bea challenges                |

    Example: Everyone else may catch, in turn or not
      Given a round of Uno with these cards:
        | Ana      | red 3, green 2 |
        | Bea      | blue 5, blue 6 |
        | Cleo     | red 8, red 9   |
        | discards | red 7          |
      When Ana plays red 3
      Then the open moves are:
        | Ana calls Uno                  |
        | Bea catches the silent player  |
        | Bea draws                      |
        | Cleo catches the silent player |

    Example: The last card needs no call
      When Ana's hand is red 3
      Then the open moves are:
        | Ana plays red 3 |
        | Ana draws       |

    Example: Against a stack
      Given the house rule "stacking"
      And Ana's hand is red draw two, red 3 and green 2
      And Bea's hand is blue draw two, red 5 and wild
      When Ana plays red draw two
      Then the open moves are:
        | Bea plays blue draw two |
        | Bea accepts             |

    Example: Under forced play
      Given the house rule "forced play"
      And Ana's hand is red 3 and green 2
      When Ana plays red 3
      Then the open moves are:
        | Ana calls Uno                 |
        | Bea catches the silent player |
        | Bea plays red 5               |
        | Bea plays red 5 and calls Uno |

    Example: On a Wild that was turned up
      Given Ana's hand is wild and red 3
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
