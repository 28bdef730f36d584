@uno
@kata
Feature: The pack and the deal
  Every round starts with the whole pack. In these examples the player named last deals, so the
  one named first sits on the dealer's left.

  @Mattel
  Rule: The pack has 108 cards
    The pack, or deck, that comes in the box has four colors. Each has one 0, and two each of 1 to
    9, Skip, Reverse and Draw Two. There are also four Wilds and four Wild Draw Fours. None ever
    joins or leaves: each is in a hand, in the draw pile or among the discards.

    Example: Counting a pack after the deal
      When a round is dealt to Ana and Bea
      Then the cards in play are:
        | card           | red | yellow | green | blue | no color |
        | 0              | 1   | 1      | 1     | 1    |          |
        | each of 1 to 9 | 2   | 2      | 2     | 2    |          |
        | skip           | 2   | 2      | 2     | 2    |          |
        | reverse        | 2   | 2      | 2     | 2    |          |
        | draw two       | 2   | 2      | 2     | 2    |          |
        | wild           |     |        |       |      | 4        |
        | wild draw four |     |        |       |      | 4        |

    Example: A card that no pack has
      Given a round is dealt to Ana and Bea
      When Ana plays a card called "purple 7"
      Then that is refused because there is no such card

    Example: Nor can it be on the table
      When a round of Uno is set up with these cards:
        | Ana      | red 1  |
        | Bea      | red 10 |
        | discards | red 7  |
      Then that is refused because there is no such card

  @Mattel
  Rule: Each player is dealt seven cards, one at a time, and the next card starts the discards
    To set up, shuffle the deck and deal a starting hand of 7 cards each, whether there are two
    players or ten. The deal begins on the dealer's left, and that player goes first: they take
    the first turn.

    Example: Bea deals from a pack that alternates red and blue
      Given the pack begins with:
        | red 1 | blue 1 | red 2 | blue 2 | red 3 | blue 3 | red 4   | blue 4   |
        | red 5 | blue 5 | red 6 | blue 6 | red 7 | blue 7 | green 9 | yellow 0 |
      When a round is dealt to Ana and Bea
      Then Ana holds red 1, red 2, red 3, red 4, red 5, red 6 and red 7
      And Bea holds blue 1, blue 2, blue 3, blue 4, blue 5, blue 6 and blue 7
      And the top card is green 9
      And the color is green
      And the draw pile holds 93 cards
      And the next card to be drawn is yellow 0
      And it is Ana's turn

    Example: Play begins at once
      Given the pack begins with:
        | red 1   | blue 1  | green 1 | red 2   | blue 2  | green 2  | red 3   | blue 3 |
        | green 3 | red 4   | blue 4  | green 4 | red 5   | blue 5   | green 5 | red 6  |
        | blue 6  | green 6 | red 7   | blue 7  | green 7 | yellow 9 | blue 8  | red 8  |
      When a round is dealt to Ana, Bea and Cleo
      And Ana draws
      Then Ana holds red 1, red 2, red 3, red 4, red 5, red 6, red 7 and blue 8
      And Cleo holds green 1, green 2, green 3, green 4, green 5, green 6 and green 7
      And it is Bea's turn

  @Mattel
  Rule: Uno is for two to ten players
    Each needs a name of their own. Two people are the minimum number, and ten the maximum.

    Example: Ten players all get a full hand
      When a round is dealt to A, B, C, D, E, F, G, H, I and J
      Then J holds 7 cards

    Scenario Outline: Tables that cannot play
      When a round is dealt to <players>
      Then that is refused because the players are not right for the game

      Examples:
        | players                            |
        | Ana                                |
        | A, B, C, D, E, F, G, H, I, J and K |
        | Ana and Ana                        |

    Example: A space is no name
      Given a round is dealt to Ana and Bea
      When the players are called "Ana" and " "
      Then that is refused because the players are not right for the game
