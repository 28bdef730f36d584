@uno
@kata
Feature: The pack and the deal
  Every round starts with the whole pack. In these examples the player named last deals, so the
  one named first sits on the dealer's left.

  @Mattel
  Rule: The pack has 108 cards
    None ever joins or leaves: each is in a hand, in the draw pile or among the discards.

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
