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
    If you have no matching card, and cannot go, you pick up one card only, and never a discard.
    If it does not fit, your turn is over. You may also draw by choice when you could play, but
    you may never pass, or skip your turn, without drawing.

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
      And it is Bea's turn

    Example: A color that was named still stands after a draw
      Given Ana's hand is wild and green 2
      And Ana played wild and named blue
      When Bea draws
      Then the color is blue
      And it is Ana's turn

    Example: Nobody draws out of turn
      When Bea draws
      Then that is refused because it is someone else's turn

  @Mattel
  Rule: A drawn card that fits may be played at once, but no other card may
    If the card just picked up is playable, it can go down right away, in the same turn. The
    player may keep it instead, and **pass**.

    Background:
      Given Ana's hand is red 1 and green 2
      And the draw pile is red 4 and green 8

    Scenario Outline: Ana plays the card that she drew
      Given the draw pile is <card> and green 8
      And Ana drew
      When Ana plays <card>
      Then the top card is <card>
      And Ana holds red 1 and green 2
      And it is Bea's turn

      Examples:
        | card   | it fits by                    |
        | red 4  | color                         |
        | blue 7 | number                        |
        | red 1  | color, and she holds its twin |

    Example: A Wild that is drawn is played like any other
      Given the draw pile is wild and green 8
      And Ana drew
      When Ana plays wild and names green
      Then the color is green

    Example: After a Wild, the drawn card must be of the color named
      Given Ana's hand is wild and green 2
      And the draw pile is green 8
      And Ana played wild and named green
      And Bea drew
      When Bea plays green 8
      Then Bea holds red 5 and blue 5
      And it is Ana's turn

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

    Example: Not even a Wild from the old hand
      Given Ana's hand is wild and green 2
      And Ana drew
      When Ana plays wild and names green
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
      And Ana played red 4
      And Bea played red 5
      When Ana plays red 1
      Then the top card is red 1

    Example: A card that was kept leaves no mark on the turns that follow
      Given Ana drew
      And Ana passed
      And Bea played red 5
      When Ana draws
      Then Ana holds red 1, green 2, red 4 and green 8
      And it is Bea's turn
