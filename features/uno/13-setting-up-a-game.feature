@uno
Feature: Setting up a game
  Mattel's rules assume a shuffled pack on a real table. A game that is replayed, or taken up in the
  middle, needs a way to say where the cards are.

  @ruling
  Rule: A seed decides the dealer and every shuffle that is not stated
    A **seed** is a whole number that stands for all of a game's luck.

    Example: The same seed deals the same cards
      Given a round is dealt to Ana, Bea and Cleo with seed 7
      When it is dealt again with seed 7
      Then the cards are the same as before

    Example: Another seed deals others
      Given a round is dealt to Ana, Bea and Cleo with seed 7
      When it is dealt again with seed 8
      Then the cards are not the same as before

    Example: A stated draw for dealer goes before the seed
      Given the cards drawn for the deal are red 1, red 9 and red 2
      When a round is dealt to Ana, Bea and Cleo with seed 7
      Then Bea is the dealer

    Example: A fraction is not a seed
      When a round is dealt to Ana and Bea with seed 0.5
      Then that is refused because the options make no sense

  @ruling
  Rule: A round can be taken up from any position that could stand on a table

    Background:
      Given a round of Uno with these cards:
        | Ana      | red 3, blue 0 |
        | Bea      | red 5, blue 5 |
        | Cleo     | red 8, blue 8 |
        | discards | red 7         |

    Example: In the middle of a round, with blue named
      Given the discard pile is wild
      And the color named is blue
      And Bea is to play, with play running to the right
      When Bea plays blue 5
      Then it is Ana's turn

    Example: A position may say what would go without saying
      Given the color named is red
      And Ana is to play, with play running to the left
      When Ana plays red 3
      Then it is Bea's turn
      And Cleo is the dealer

    Scenario Outline: Positions that cannot be
      When <change>
      Then that is refused because the options make no sense

      Examples:
        | change                           | because                         |
        | the color named is blue          | the top card is red             |
        | the scores stand at 0, 0 and 500 | the game would be over          |
        | the scores stand at 0, 0 and -1  | no score is below zero          |
        | the scores stand at 0, 0 and 0.5 | scores are whole numbers        |
        | the scores stand at 0 and 0      | there are three players         |
        | Bea's hand is empty              | the round would be over         |
        | the discard pile is empty        | there would be nothing to match |
        | someone in seat 4 is to play     | there are three players         |
        | only 2 of the hands are laid out | there are three players         |
        | play runs 2 seats at a time      | it passes to a neighbor         |
        | the pack is also stated          | the cards are on the table      |

    Example: A Wild on top can only have been given a real color
      Given the discard pile is wild
      When the color named is purple
      Then that is refused because the options make no sense

  @Mattel
  Rule: No layout can use a card that is not there to be used

    Example: The pack has only one blue 0
      When a round of Uno is set up with these cards:
        | Ana       | blue 0 |
        | Bea       | red 5  |
        | discards  | red 7  |
        | draw pile | blue 0 |
      Then that is refused because that card is not there to be used

    Example: Nor can a stated pack hold two
      Given the pack begins with:
        | blue 0 | blue 0 |
      When a round is dealt to Ana and Bea
      Then that is refused because that card is not there to be used

    Example: A shuffle of the discards cannot give a card that was not among them
      Given a round of Uno with these cards:
        | Ana      | blue 1       |
        | Bea      | red 5        |
        | discards | red 6, red 7 |
      And the next shuffle will give green 4
      When Ana draws
      Then that is refused because that card is not there to be used
