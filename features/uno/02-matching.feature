@uno
@kata
Feature: Playing a card
  The top card of the discard pile decides what may be played next.

  Background:
    Given a round of Uno with these cards:
      | Ana      | red 3, blue 7, green 2, wild |
      | Bea      | red 5, blue 5, green 7       |
      | discards | red 7                        |

  @Mattel
  Rule: A card must match the top card by color, number or symbol
    One of the three is enough: the same color, the same number or the same symbol. So a blue 7
    can be put on a red 7, a green 2 on any green card, and a yellow Skip on a Skip of a different
    color. The card that is played sets the color for the next player.

    Scenario Outline: A card that fits
      Given the discard pile is <top>
      And Ana's hand is <card> and green 2
      When Ana plays <card>
      Then the top card is <card>
      And the color is <color>

      Examples:
        | match  | top      | card      | color |
        | color  | red 7    | red 3     | red   |
        | number | red 0    | blue 0    | blue  |
        | symbol | red skip | blue skip | blue  |

    Scenario Outline: A card that does not
      Given the discard pile is <top>
      And Ana's hand is <card> and green 2
      When Ana plays <card>
      Then that is refused because the card does not match
      And it is Ana's turn

      Examples:
        | top       | card          |
        | red 7     | blue 3        |
        | blue skip | red 7         |
        | red skip  | blue reverse  |
        | red 2     | blue draw two |

    Example: Only the top card counts, not the one beneath
      Given Ana played blue 7
      When Bea plays red 5
      Then that is refused because the card does not match
      And Bea holds red 5, blue 5 and green 7
      And the discard pile holds red 7 and blue 7

  @Mattel
  Rule: A player can play only a card from their own hand

    Example: The red 5 would fit, but it is Bea's
      When Ana plays red 5
      Then that is refused because the card is not in the player's hand

    Example: Of two alike, only one is played
      Given Ana's hand is red 3, red 3 and green 2
      When Ana plays red 3
      Then Ana holds red 3 and green 2

  @Mattel
  Rule: A Wild always fits, and its player names the color
    A **wild card** is black, with all four colors on it. It may be played at any time and on any
    card, even with a matching card in hand. Whoever plays it picks the new color, and may keep
    the one already in play.

    Scenario Outline: Ana plays her Wild
      When Ana plays wild and names <color>
      Then the color is <color>
      And it is Bea's turn

      Examples:
        | color |
        | blue  |
        | red   |

    Example: The next card must be of the color named
      Given Ana played wild and named blue
      When Bea plays blue 5
      Then the top card is blue 5

    Example: The color named lasts only until another is played
      Given Ana played wild and named green
      And Bea played green 7
      When Ana plays blue 7
      Then the color is blue

    Example: A Wild goes on a Wild, and names a new color
      Given Bea's hand is wild and blue 5
      And Ana played wild and named blue
      When Bea plays wild and names yellow
      Then the color is yellow
      And the top card is wild

    Scenario Outline: The card under the Wild no longer counts
      Given Ana played wild and named blue
      When Bea plays <card>
      Then that is refused because the card does not match

      Examples:
        | card    | it has         |
        | green 7 | the old number |
        | red 5   | the old color  |

    Example: A Wild needs a color
      When Ana plays wild
      Then that is refused because one of the four colors must be named
      And Ana holds red 3, blue 7, green 2 and wild

    Example: It must be one of the four
      When Ana plays wild and names purple
      Then that is refused because one of the four colors must be named

    Example: No other card can name one
      When Ana plays red 3 and names red
      Then that is refused because only a wild names a color
