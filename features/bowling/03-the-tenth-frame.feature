@bowling
@kata
Feature: The tenth frame
  A strike or spare in the last frame still needs its bonus balls, and there is no next frame to
  take them from. So they are bowled there and then, as **fill balls**.

  Background:
    Given a new game of bowling

  @IBF-2.1.1
  @USBC-2a
  Rule: The tenth frame has a third ball once it holds a strike or a spare
    A full rack is set again whenever all ten pins are down.

    Background:
      Given the bowler has knocked down 0 and 0 in each of 9 frames

    Scenario Outline: Every shape that the tenth frame can take
      When the bowler knocks down <pins>
      Then frame 10 is marked "<marks>"
      And the total is <total>
      And the game is over

      Examples:
        | shape                      | pins          | marks | total |
        | open, so no third ball     | 7 and 2       | 72    | 9     |
        | a spare and a count        | 7, 3 and 6    | 7/6   | 16    |
        | a spare and a strike       | 7, 3 and 10   | 7/X   | 20    |
        | a strike and an open rack  | 10, 7 and 2   | X72   | 19    |
        | a strike and a spare       | 10, 7 and 3   | X7/   | 20    |
        | a strike, a miss, then ten | 10, 0 and 10  | X-/   | 20    |
        | two strikes and a count    | 10, 10 and 6  | XX6   | 26    |
        | three strikes              | 10, 10 and 10 | XXX   | 30    |

    Scenario Outline: While a ball is still to come, nothing is final
      When the bowler knocks down <pins>
      Then the game is not over
      And the sheet reads:
        | frame | 10      |
        | marks | <marks> |
        | total |         |

      Examples:
        | pins      | marks |
        | 7 and 3   | 7/    |
        | 10        | X     |
        | 10 and 7  | X7    |
        | 10 and 10 | XX    |

  @IBF-2.1.1
  @IBF-2.1.5
  Rule: Fill balls complete a bonus, and earn none of their own
    That is why the best possible game, twelve strikes, is ten frames of thirty.

    Example: A strike in the ninth takes the first two balls of the tenth
      Given the bowler has knocked down 0 and 0 in each of 8 frames
      When the bowler knocks down 10, 10, 7 and 2
      Then the sheet reads:
        | frame | 9  | 10  |
        | marks | X  | X72 |
        | total | 27 | 46  |

    Example: A spare in every frame
      Given the bowler has knocked down 5 and 5 in each of 10 frames
      When the bowler knocks down 5
      Then the total is 150

    Example: The perfect game
      Given the bowler has knocked down 10 in each of 9 frames
      When the bowler knocks down 10, 10 and 10
      Then the sheet reads:
        | frame | 1  | 2  | 3  | 4   | 5   | 6   | 7   | 8   | 9   | 10  |
        | marks | X  | X  | X  | X   | X   | X   | X   | X   | X   | XXX |
        | total | 30 | 60 | 90 | 120 | 150 | 180 | 210 | 240 | 270 | 300 |
      And the game is over
