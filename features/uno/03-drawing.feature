@uno
@kata
Feature: Drawing a card
  The cards that were not dealt lie face down as the **draw pile**. The examples list it from the
  top.

  Background:
    Given a round of Uno with these cards:
      | Ana       | blue 1, green 2   |
      | Bea       | red 5, blue 5     |
      | discards  | red 9, red 7      |
      | draw pile | yellow 4, green 8 |

  @Mattel
  Rule: A player who does not play draws one card from the draw pile
    It is one card only, and never a discard. If it does not fit, the turn is over.

    Example: Ana has nothing that fits, and draws nothing that fits
      When Ana draws
      Then Ana holds blue 1, green 2 and yellow 4
      And the draw pile holds green 8
      And the top card is red 7
      And it is Bea's turn

    Example: A player may draw by choice, with a match in hand
      Given Ana's hand is red 1
      When Ana draws
      Then Ana holds red 1 and yellow 4

    Example: A color that was named still stands after a draw
      Given Ana's hand is wild and green 2
      And Ana played wild and named blue
      When Bea draws
      Then the color is blue

  @Mattel
  Rule: A drawn card that fits may be played at once, but no other card may

    Background:
      Given Ana's hand is red 1 and green 2
      And the draw pile is red 4 and green 8

    Example: Ana plays the card that she drew
      Given Ana drew
      When Ana plays red 4
      Then the top card is red 4
      And it is Bea's turn

    Example: She may keep it instead
      Given Ana drew
      When Ana passes
      Then Ana holds red 1, green 2 and red 4
      And it is Bea's turn

    Example: It is too late for the card that she held before
      Given Ana drew
      When Ana plays red 1
      Then that is refused because only the card just drawn may be played

    Example: Nor does it matter whether the old card fits
      Given Ana drew
      When Ana plays green 2
      Then that is refused because only the card just drawn may be played

    Example: She cannot draw again
      Given Ana drew
      When Ana draws
      Then that is refused because that move is not open now

    Example: Nor can she pass without drawing
      When Ana passes
      Then that is refused because that move is not open now

    Example: The next player has an ordinary turn
      Given Ana drew
      And Ana passed
      When Bea plays red 5
      Then the top card is red 5
