@uno
Feature: The dealer and the first card
  Two things are settled before the first turn: who deals, and what the card that is turned up does.

  @Mattel
  Rule: Everyone draws a card, and the highest number deals
    A card with no number counts as zero.

    Scenario Outline: Ana, Bea and Cleo draw in that order
      Given the cards drawn for the deal are <cards>
      When a round is dealt to Ana, Bea and Cleo
      Then <dealer> is the dealer

      Examples:
        | cards                                | dealer |
        | blue 9, blue 3 and green 5           | Ana    |
        | blue skip, blue 1 and wild draw four | Bea    |

    Example: The dealer's left gets the first card and the first turn
      Given the cards drawn for the deal are blue 9 and blue 3
      And the pack begins with:
        | red 1 | blue 1 | red 2 | blue 2 | red 3 | blue 3 | red 4   | blue 4   |
        | red 5 | blue 5 | red 6 | blue 6 | red 7 | blue 7 | green 9 | yellow 0 |
      When a round is dealt to Ana and Bea
      Then Bea holds red 1, red 2, red 3, red 4, red 5, red 6 and red 7
      And it is Bea's turn

  @ruling
  Rule: Players who tie for the deal draw again

    Example: Ana and Cleo draw again, and Bea does not
      Given the cards drawn for the deal are blue 9, blue 3, green 9, red 1 and red 2
      When a round is dealt to Ana, Bea and Cleo
      Then Cleo is the dealer

    Example: A zero ties with a card that has no number
      Given the cards drawn for the deal are blue 0, wild, red 1 and red 2
      When a round is dealt to Ana and Bea
      Then Bea is the dealer

  @Mattel
  Rule: A first card of Skip or Draw Two hits the player on the dealer's left

    Scenario Outline: Cleo deals, and Ana loses the first turn
      Given the card turned up will be <card>
      When a round is dealt to Ana, Bea and Cleo
      Then Ana holds <cards> cards
      And it is Bea's turn

      Examples:
        | card         | cards |
        | red skip     | 7     |
        | red draw two | 9     |

  @Mattel
  Rule: A first card of Reverse lets the dealer begin, and play runs to the right

    Example: Cleo deals, and goes first
      Given the card turned up will be red reverse
      When a round is dealt to Ana, Bea and Cleo
      Then it is Cleo's turn
      And play runs to the right

  @Mattel
  Rule: A first card of Wild lets the dealer's left name the color, and then play

    Background:
      Given the card turned up will be wild
      And a round is dealt to Ana, Bea and Cleo

    Example: Ana names blue, and keeps the turn
      When Ana names blue
      Then the color is blue
      And it is Ana's turn

    Example: Her turn then goes on as usual
      Given Ana named blue
      When Ana draws
      Then Ana holds 8 cards

    Example: The color comes before anything else
      When Ana draws
      Then that is refused because that move is not open now

    Example: It is named only once
      Given Ana named blue
      When Ana names red
      Then that is refused because that move is not open now

    Example: It must be a real color
      When Ana names purple
      Then that is refused because one of the four colors must be named

  @Mattel
  Rule: A first card of Wild Draw Four goes back, and another is turned up

    Example: Two in a row both go back
      Given the cards turned up will be wild draw four, wild draw four and red 5
      When a round is dealt to Ana, Bea and Cleo
      Then the discard pile holds red 5
      And Ana holds 7 cards
      And it is Ana's turn

  @ruling
  Rule: A Wild Draw Four that goes back goes to the bottom of the draw pile

    Example: It joins the other three, which end an unshuffled pack
      Given the cards turned up will be wild draw four, red 5 and red 6
      When a round is dealt to Ana, Bea and Cleo
      Then the next card to be drawn is red 6
      And the draw pile ends with wild draw four, wild draw four, wild draw four and wild draw four
