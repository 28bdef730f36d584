@uno
Feature: Scoring, and the game to 500
  A **game** of Uno is many rounds. What is left in the losers' hands decides the score.

  Background:
    Given a round of Uno with these cards:
      | Ana       | red 3                              |
      | Bea       | blue 5, green 9                    |
      | Cleo      | yellow 6                           |
      | discards  | red 7                              |
      | draw pile | green 1, green 2, green 3, green 4 |

  @Mattel
  Rule: The winner of a round scores every card left in the other hands
    Points are counted at the end of a round, and the winner gets them for every card that the
    losers still hold. Number cards are worth their face value, the action cards Skip, Reverse and
    Draw Two 20 points each, and both kinds of wild 50. Added up, they are the round's score.

    Example: Five, nine and six
      When Ana plays red 3
      Then the round is worth 20 points
      And the scores are 20, 0 and 0

    Example: Cleo adds to the score that she had, and two alike both count
      Given Ana's hand is blue 4 and blue 4
      And Cleo's hand is red 6
      And the scores stand at 10, 20 and 30
      And Cleo is to play, with play running to the left
      When Cleo plays red 6
      Then the round is worth 22 points
      And the scores are 10, 20 and 52

    Scenario Outline: What each card is worth
      Given Bea's hand is <card>
      And Cleo's hand is yellow 0
      When Ana plays red 3
      Then the round is worth <points> points

      Examples:
        | card           | points |
        | blue 9         | 9      |
        | blue skip      | 20     |
        | blue reverse   | 20     |
        | blue draw two  | 20     |
        | wild           | 50     |
        | wild draw four | 50     |

    Example: Nothing is scored before the round ends
      When Ana draws
      Then the round is worth 0 points
      And the scores are 0, 0 and 0

  @Mattel
  Rule: A player may go out on a wild or any action card
    The last card need not be a number: it can be any card that fits. You can finish, end the
    round and win on a Wild, or on a special or power card such as a Skip, a Reverse, a +2 or a
    +4. A wild still names its color.

    Scenario Outline: Ana ends on an action card
      Given Ana's hand is <card>
      When Ana plays <card>
      Then Ana wins the round
      And it is nobody's turn
      And the scores are 20, 0 and 0

      Examples:
        | card        |
        | red skip    |
        | red reverse |

    Example: Ana ends on a Wild
      Given Ana's hand is wild
      When Ana plays wild and names green
      Then Ana wins the round
      And the color is green
      And the scores are 20, 0 and 0

    Example: A last Wild still needs its color
      Given Ana's hand is wild
      When Ana plays wild
      Then that is refused because one of the four colors must be named

    Example: A last card must still fit
      Given Ana's hand is blue skip
      When Ana plays blue skip
      Then that is refused because the card does not match

  @Mattel
  Rule: Going out on a draw card still makes the next player draw, and those cards score
    So if the last card is a +2 or a +4, its victim picks up before the points are counted.

    Example: Bea's two cards add three points
      Given Ana's hand is red draw two
      When Ana plays red draw two
      Then Bea holds blue 5, green 9, green 1 and green 2
      And the round is worth 23 points
      And it is nobody's turn

    Example: Bea's four cards add ten
      Given Ana's hand is wild draw four
      When Ana plays wild draw four and names red
      Then Bea holds 6 cards
      And the round is worth 30 points
      And the penalty stands at no cards
      And the scores are 30, 0 and 0

    Example: With play running right, Cleo is next
      Given Ana's hand is wild draw four
      And Ana is to play, with play running to the right
      When Ana plays wild draw four and names red
      Then Cleo holds 5 cards
      And Ana wins the round

  @ruling
  Rule: A Wild Draw Four that ends the round is not challenged
    It was the player's only card, so it cannot have been a bluff.

    Example: There is nothing to ask
      Given Ana's hand is wild draw four
      And Ana played wild draw four and named red
      When Bea challenges
      Then that is refused because the round is over

  @Mattel
  Rule: The first player to reach 500 points wins the game
    A whole game of Uno is played to a score of 500, and is over when someone has it. Until then
    another round is dealt, however many rounds that takes, and each winner adds to their own
    total.

    Example: 499 is not enough
      Given the scores stand at 479, 300 and 0
      When Ana plays red 3
      Then the scores are 499, 300 and 0
      And the game is not over
      And nobody has won the game

    Example: Exactly 500 wins
      Given the scores stand at 480, 499 and 0
      When Ana plays red 3
      Then the game is over
      And the game is won by Ana
      And Ana wins the round
      And it is nobody's turn

    Example: So does more, for whoever reaches it
      Given Cleo's hand is red draw two
      And the scores stand at 499, 0 and 481
      And Cleo is to play, with play running to the left
      When Cleo plays red draw two
      Then the scores are 499, 0 and 501
      And the game is won by Cleo

    Example: No card is played after that
      Given the scores stand at 480, 0 and 0
      And Ana played red 3
      When Bea plays blue 5
      Then that is refused because the game is over

    Example: No round is dealt after that
      Given the scores stand at 480, 0 and 0
      And Ana played red 3
      When Ana calls for the next deal
      Then that is refused because the game is over

  @ruling
  Rule: The deal passes to the left, and each round starts with the whole pack
    Any player may call for it, once the round before is over. The next dealer is the player on
    the last dealer's left, whoever won.

    Example: Cleo dealt the last round, so Ana deals the next
      Given Bea's hand is red 5
      And Bea is to play, with play running to the right
      And the scores stand at 100, 200 and 300
      And the next shuffle will begin with:
        | red 1   | blue 1  | green 1 | red 2   | blue 2  | green 2  | red 3    | blue 3   |
        | green 3 | red 4   | blue 4  | green 4 | red 5   | blue 5   | green 5  | red 6    |
        | blue 6  | green 6 | red 7   | blue 7  | green 7 | yellow 9 | yellow 1 | yellow 2 |
      And Bea played red 5
      When Cleo calls for the next deal
      Then Ana is the dealer
      And Bea holds red 1, red 2, red 3, red 4, red 5, red 6 and red 7
      And the draw pile holds 86 cards
      And the discard pile holds yellow 9
      And it is Bea's turn
      And play runs to the left
      And the scores are 100, 209 and 300
      And the round is worth 0 points
      And the round goes on

    Example: The first card of a later round has its effect, and the last card of the old one has none
      Given Ana's hand is wild draw four
      And Ana is to play, with play running to the right
      And the draw pile is green 1, green 2 and green 3
      And the next shuffle will give red 7
      And the next shuffle will begin with:
        | red 1   | blue 1  | green 1 | red 2   | blue 2  | green 2        | red 3    | blue 3   |
        | green 3 | red 4   | blue 4  | green 4 | red 5   | blue 5         | green 5  | red 6    |
        | blue 6  | green 6 | red 7   | blue 7  | green 7 | yellow reverse | yellow 1 | yellow 2 |
      And Ana played wild draw four and named blue
      When Ana calls for the next deal
      Then Cleo holds 7 cards
      And it is Ana's turn
      And play runs to the right
      And the color is yellow
      And the penalty stands at no cards
      And the open moves are:
        | Ana draws |

    Example: The deal goes on around the table, and the scores add up
      Given a round of Uno with these cards:
        | Ana      | red 3  |
        | Bea      | blue 5 |
        | discards | red 7  |
      And the next shuffle will begin with:
        | red skip  | yellow 1 | blue skip | yellow 1 | green skip | yellow 2 | green skip | yellow 2 |
        | blue skip | yellow 3 | red skip  | yellow 3 | red 2      | yellow 4 | red 9      | red 1    |
      And the next shuffle will begin with:
        | red 1 | blue 1 | red 2 | blue 2 | red 3 | blue 3 | red 4 | blue 4   |
        | red 5 | blue 5 | red 6 | blue 6 | red 7 | blue 7 | wild  | yellow 0 |
      And Ana played red 3
      And Ana called for the next deal
      And Bea played red skip
      And Bea played blue skip
      And Bea played green skip
      And Bea played green skip
      And Bea played blue skip
      And Bea played red skip
      And Bea played red 2
      When Bea calls for the next deal
      Then Bea is the dealer
      And it is Ana's turn
      And the scores are 5 and 16
      And no color has been named

    Example: A round is played out before the next is dealt
      When Ana calls for the next deal
      Then that is refused because that move is not open now

    Example: Between rounds there is nothing else to do
      Given Ana played red 3
      When Bea catches the silent player
      Then that is refused because the round is over

  @Mattel
  Rule: In low-score play each counts their own leftovers, and the lowest wins when anyone reaches 500

    Background:
      Given the game is played for the lowest score

    Example: The winner of the round adds nothing
      Given the scores stand at 50, 485 and 100
      When Ana plays red 3
      Then the scores are 50, 499 and 106
      And the game is not over
      And nobody has won the game
      And Ana wins the round
      And the round is worth 20 points

    Example: Bea reaches 500, and Cleo wins without having gone out
      Given the scores stand at 200, 486 and 100
      When Ana plays red 3
      Then the game is won by Cleo
      And Ana wins the round

    Example: Cards drawn for a last Draw Two count against the player who took them
      Given Ana's hand is red draw two
      When Ana plays red draw two
      Then the scores are 0, 17 and 6

  @ruling
  Rule: Players who tie for the lowest score share the game

    Example: Ana and Cleo end on 106
      Given the game is played for the lowest score
      And the scores stand at 106, 486 and 100
      When Ana plays red 3
      Then the game is won by Ana and Cleo
