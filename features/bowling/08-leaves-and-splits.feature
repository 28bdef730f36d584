@bowling
Feature: Leaves and splits
  The pins are numbered from the front, and from left to right in each row. Pin 1 is the
  **head pin**.

  ```
  7   8   9   10
  4   5   6
  2   3
  1
  ```

  What a ball leaves standing is its **leave**.

  Background:
    Given a new game of bowling

  @variant
  Rule: A ball can be given as the pins that it leaves standing

    Example: Two pins left is a count of eight
      When the ball leaves pins 10 and 6
      Then frame 1 is marked "8"
      And the pins standing are 6 and 10

    Example: The second ball counts only what it took
      Given the ball has left pins 3, 6 and 10
      When the ball leaves pin 10
      Then frame 1 is marked "72"

    Example: No pins left is a strike, and a full rack is set
      When the ball leaves no pins
      Then frame 1 is marked "X"
      And the pins standing are 1, 2, 3, 4, 5, 6, 7, 8, 9 and 10

    Example: A count alone does not say which pins are left
      When the bowler knocks down 8
      Then it is not known which pins are standing

    Example: A miss leaves them all
      When the bowler knocks down 0
      Then the pins standing are 1, 2, 3, 4, 5, 6, 7, 8, 9 and 10

    Example: A leave may follow a count
      Given the bowler has bowled "8"
      When the ball leaves pins 6 and 10
      Then frame 1 is marked "8-"

    Scenario Outline: Pins that no rack has
      When the ball leaves pins <pins>
      Then that is refused because it is not a count of pins

      Examples:
        | pins     |
        | 7 and 11 |
        | 7 and 7  |

  @IBF-2.1.1
  Rule: A pin that has fallen cannot stand again in that rack

    Example: The 7 was down already
      Given the ball has left pins 6 and 10
      When the ball leaves pins 7 and 10
      Then that is refused because a fallen pin cannot stand again

    Example: Three pins cannot be left of two
      Given the bowler has bowled "8"
      When the ball leaves pins 3, 6 and 10
      Then that is refused because a fallen pin cannot stand again
