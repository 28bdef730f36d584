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
