@uno
Feature: The dealer and the first card
  Two things are settled before the first turn: who deals, and what the card that is turned up does.
  Where an example shows no draw, the player named last deals.

  @Mattel
  Rule: Everyone draws a card, and the highest number deals
    That is how the first **dealer** is chosen. A card with no number counts as zero.

    Scenario Outline: Ana, Bea and Cleo draw in that order
      Given the cards drawn for the deal are <cards>
      When a round is dealt to Ana, Bea and Cleo
      Then <dealer> is the dealer

      Examples:
        | cards                                    | dealer |
        | blue 9, blue 3 and green 3               | Ana    |
        | blue draw two, blue 1 and wild draw four | Bea    |
        | blue 4, red 4 and green 5                | Cleo   |

    Example: The dealer's left gets the first card and the first turn
      Given the cards drawn for the deal are blue 9, blue 3 and blue 4
      And the pack begins with:
        | red 1   | blue 1  | green 1 | red 2   | blue 2  | green 2  | red 3    | blue 3   |
        | green 3 | red 4   | blue 4  | green 4 | red 5   | blue 5   | green 5  | red 6    |
        | blue 6  | green 6 | red 7   | blue 7  | green 7 | yellow 9 | yellow 1 | yellow 2 |
      When a round is dealt to Ana, Bea and Cleo
      Then Bea holds red 1, red 2, red 3, red 4, red 5, red 6 and red 7
      And Ana holds green 1, green 2, green 3, green 4, green 5, green 6 and green 7
      And the draw pile holds 86 cards
      And it is Bea's turn

  @ruling
  Rule: Players who tie for the deal draw again

    Example: Ana and Cleo draw again, and Bea does not
      Given the cards drawn for the deal are blue 9, blue 3, green 9, red 2, green 2, red 0 and red 1
      When a round is dealt to Ana, Bea and Cleo
      Then Cleo is the dealer

    Example: A zero ties with a card that has no number
      Given the cards drawn for the deal are blue 0, wild, red 1 and red 2
      When a round is dealt to Ana and Bea
      Then Bea is the dealer

  @Mattel
  Rule: A first card of Skip or Draw Two hits the player on the dealer's left
    A round can start on an action card. When the starting card that is flipped over is a Skip or
    a +2, it acts as if the dealer had played it.

    Scenario Outline: Ana deals, and Bea loses the first turn
      Given the cards drawn for the deal are blue 9, blue 3 and blue 4
      And the card turned up will be <card>
      When a round is dealt to Ana, Bea and Cleo
      Then Bea holds <cards> cards
      And it is Cleo's turn
      And the color is red
      And the penalty stands at no cards

      Examples:
        | card         | cards |
        | red skip     | 7     |
        | red draw two | 9     |

  @Mattel
  Rule: A first card of Reverse lets the dealer begin, and play runs to the right
    The starting card is the top card, flipped over after the deal. A Reverse there turns play
    around at once.

    Example: Ana deals, and goes first
      Given the cards drawn for the deal are blue 9, blue 3 and blue 4
      And the card turned up will be red reverse
      When a round is dealt to Ana, Bea and Cleo
      Then it is Ana's turn
      And play runs to the right

    Scenario Outline: With two players the dealer begins too
      Given the card turned up will be <card>
      When a round is dealt to Ana and Bea
      Then it is Bea's turn
      And play runs to the <direction>

      Examples:
        | card        | direction |
        | red reverse | right     |
        | red skip    | left      |

  @Mattel
  Rule: A first card of Wild lets the dealer's left name the color, and then play
    So when the starting card, flipped over from the top of the deck, is a wild card, the first
    player picks the color.

    Background:
      Given the card turned up will be wild
      And a round is dealt to Ana, Bea and Cleo

    Example: Ana names blue, and keeps the turn
      When Ana names blue
      Then the color is blue
      And it is Ana's turn
      And the top card is wild

    Example: Her turn then goes on as usual
      Given Ana named yellow
      When Ana plays yellow 1
      Then it is Bea's turn

    Example: The color comes before anything else
      When Ana draws
      Then that is refused because that move is not open now
      And no color has been named

    Example: With Ana as dealer, it is for Bea to name
      Given the cards drawn for the deal are blue 9, blue 3 and blue 4
      And a round is dealt to Ana, Bea and Cleo
      When Ana names blue
      Then that is refused because it is someone else's turn
      And it is Bea's turn

    Example: It is named only once
      Given Ana named blue
      When Ana names red
      Then that is refused because that move is not open now

    Example: It must be a real color
      When Ana names purple
      Then that is refused because one of the four colors must be named

  @Mattel
  Rule: A first card of Wild Draw Four goes back, and another is turned up
    A round cannot start on a +4, so another starting card is flipped.

    Example: Two in a row both go back
      Given the cards turned up will be wild draw four, wild draw four and red 5
      When a round is dealt to Ana, Bea and Cleo
      Then the discard pile holds red 5
      And Ana holds 7 cards
      And it is Ana's turn

    Example: The card that takes its place has its effect
      Given the pack begins with:
        | red 1 | blue 1 | red 2          | blue 2       | red 3   | blue 3  |
        | red 4 | blue 4 | red 5          | blue 5       | red 6   | blue 6  |
        | red 7 | blue 7 | wild draw four | red draw two | green 1 | green 2 |
      When a round is dealt to Ana and Bea
      Then Ana holds red 1, red 2, red 3, red 4, red 5, red 6, red 7, green 1 and green 2
      And the discard pile holds red draw two
      And it is Bea's turn

  @ruling
  Rule: A Wild Draw Four that goes back goes to the bottom of the draw pile

    Example: It joins the other three, which end an unshuffled pack
      Given the cards turned up will be wild draw four, red 5 and red 6
      When a round is dealt to Ana, Bea and Cleo
      Then the next card to be drawn is red 6
      And the draw pile ends with wild draw four, wild draw four, wild draw four and wild draw four
