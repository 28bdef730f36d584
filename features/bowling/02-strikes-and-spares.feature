@bowling
@kata
Feature: Strikes and spares
  Knocking down all ten pins earns a bonus: the next ball or two count twice, once in their own
  frame and once in the frame that earned them.

  Background:
    Given a new game of bowling

  @IBF-2.1.3
  @USBC-2c
  Rule: A strike is worth ten plus the next two balls
    A **strike**, marked `X`, is all ten pins with a frame's first ball. It ends the frame.

    Example: Ten, plus seven, plus two
      When the bowler knocks down 10, 7 and 2
      Then the sheet reads:
        | frame | 1  | 2  |
        | marks | X  | 72 |
        | total | 19 | 28 |

    Example: One ball later, the strike cannot be totaled yet
      When the bowler knocks down 10 and 7
      Then the sheet reads:
        | frame | 1 | 2 |
        | marks | X | 7 |
        | total |   |   |
      And the total is 0

    Example: A third ball adds nothing to it
      When the bowler knocks down 10, 0, 0, 5 and 3
      Then the sheet reads:
        | frame | 1  | 2  | 3  |
        | marks | X  | -- | 53 |
        | total | 10 | 10 | 18 |
