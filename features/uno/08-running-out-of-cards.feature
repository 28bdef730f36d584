@uno
Feature: When the draw pile runs out
  A long round can use up the draw pile. The discards are then put back to work.

  Background:
    Given a round of Uno with these cards:
      | Ana      | blue 1, green 9, red draw two    |
      | Bea      | red 5, blue 5                    |
      | Cleo     | red 8, blue 8                    |
      | discards | green 1, green 2, green 3, red 7 |

  @Mattel
  Rule: The discards under the top card are shuffled into a new draw pile
    When the deck runs out and there are no more cards to draw, the top card stays where it is and
    the rest of the discard pile is reshuffled. No card is lost and none is added. So an empty
    pile does not end the round.

    Example: Ana needs a card
      Given the next shuffle will give green 2, green 3 and green 1
      When Ana draws
      Then Ana holds blue 1, red draw two, green 9 and green 2
      And the draw pile holds green 3 and green 1
      And the discard pile holds red 7

    Example: However the shuffle falls, the count is the same
      Given the discard pile is red 7, green 2, green 2 and red 7
      When Ana draws
      Then Ana holds 4 cards
      And the draw pile holds 2 cards

    Example: Nothing is shuffled until a card is needed
      Given the draw pile is yellow 1
      When Ana draws
      Then the draw pile holds no cards
      And the discard pile holds green 1, green 2, green 3 and red 7

    Example: The pile runs out halfway through a penalty
      Given the draw pile is yellow 1
      And the next shuffle will give red 7, green 1, green 2 and green 3
      When Ana plays red draw two
      Then Bea holds red 5, blue 5, yellow 1 and red 7
      And the discard pile holds red draw two

    Example: A color that was named outlasts the shuffle
      Given Ana's hand is wild draw four, blue 1 and green 9
      And Ana played wild draw four and named blue
      When Bea accepts
      Then Bea holds red 5, blue 5, green 1, green 2, green 3 and red 7
      And the color is blue
      And the discard pile holds wild draw four

    Example: The penalty for silence is paid from the new pile
      Given Ana's hand is red 1 and blue 1
      And the next shuffle will give green 3, green 2, green 1 and red 7
      And Ana played red 1
      When Bea catches the silent player
      Then Ana holds blue 1, green 3 and green 2

    Example: So is a Draw Two that ends the round
      Given Ana's hand is red draw two
      And the next shuffle will give green 3, green 2, green 1 and red 7
      When Ana plays red draw two
      Then Bea holds red 5, blue 5, green 3 and green 2
      And the round is worth 31 points

    Scenario Outline: So is a challenge, whoever loses it
      Given Ana's hand is wild draw four, blue 1 and <held>
      And the draw pile is <draw pile>
      And Ana played wild draw four and named blue
      When Bea challenges
      Then <loser> holds <cards> cards

      Examples:
        | held    | draw pile                                 | loser | cards |
        | green 9 | yellow 1, yellow 2, yellow 3 and yellow 4 | Bea   | 8     |
        | red 9   | yellow 1 and yellow 2                     | Ana   | 6     |

    Example: The pile can run out a second time
      Given the discard pile is green 1 and red 7
      And the next shuffle will give green 1
      And the next shuffle will give red 7 and red 5
      And Ana drew
      And Bea played red 5
      And Cleo played red 8
      When Ana draws
      Then Ana holds blue 1, red draw two, green 9, green 1 and red 7
      And the draw pile holds red 5

    Example: A Wild that comes round again has lost its color
      Given the discard pile is red 7
      And Ana's hand is wild, blue 1 and green 9
      And the next shuffle will give wild and red 7
      And Ana played wild and named blue
      And Bea played blue 5
      And Cleo drew
      When Cleo plays wild and names green
      Then the color is green

  @ruling
  Rule: With nothing left to draw, a player takes what there is and play moves on
    That happens when there are no cards left to pick up, even after a reshuffle.

    Example: No card at all
      Given the discard pile is red 7
      When Ana draws
      Then Ana holds 3 cards
      And it is Bea's turn

    Example: One card toward a penalty of two
      Given the discard pile is red 7
      When Ana plays red draw two
      Then Bea holds red 5, blue 5 and red 7
      And it is Cleo's turn
      And the penalty stands at no cards

    Example: One card toward a penalty of four, and the rest is not owed
      Given the discard pile is red 7
      And Ana's hand is wild draw four, blue 1 and green 9
      And Ana played wild draw four and named blue
      When Bea accepts
      Then Bea holds red 5, blue 5 and red 7
      And it is Cleo's turn
      And the penalty stands at no cards

    Example: The next discard brings the pile back to life
      Given the discard pile is red 7
      And the next shuffle will give red 5 and red 7
      And Ana drew
      And Bea played red 5
      And Cleo played red 8
      When Ana draws
      Then Ana holds blue 1, red draw two, green 9 and red 5
      And it is Ana's turn
