@uno
Feature: Wild Draw Four
  The strongest card comes with a condition, and nobody can see whether it was met. So a player may
  **bluff**, and the victim may **challenge**.

  Background:
    Given a round of Uno with these cards:
      | Ana       | wild draw four, blue 1, blue 2                                                 |
      | Bea       | wild draw four, green 5, green 6                                               |
      | Cleo      | wild draw four, green 8, green 9                                               |
      | discards  | red 7                                                                          |
      | draw pile | yellow 1, yellow 2, yellow 3, yellow 4, yellow 5, yellow 6, yellow 7, yellow 8 |

  @Mattel
  Rule: Wild Draw Four names a color, and the next player takes four cards and misses a turn

    Example: Nothing is drawn until Bea has answered
      When Ana plays wild draw four and names green
      Then it is Bea's turn
      And Bea holds 3 cards
      And the penalty stands at 4 cards

    Example: Bea accepts it
      Given Ana played wild draw four and named green
      When Bea accepts
      Then Bea holds 7 cards
      And the color is green
      And it is Cleo's turn

    Example: She can only accept or challenge
      Given Ana played wild draw four and named green
      When Bea plays green 5
      Then that is refused because that move is not open now

    Example: She cannot draw one card instead
      Given Ana played wild draw four and named green
      When Bea draws
      Then that is refused because that move is not open now

    Example: The player after her may play another, and it is four again
      Given Ana played wild draw four and named blue
      And Bea accepted
      And Cleo played wild draw four and named red
      When Ana accepts
      Then Ana holds 6 cards

  @Mattel
  Rule: A Draw Two or Wild Draw Four cannot be stacked, unless that house rule is agreed
    You cannot put a +2 on a +2, a +4 on a +4, or either on the other, to pass the penalty on. Its
    victim takes the cards and misses the turn. Many families play otherwise: see
    [the house rule of stacking](#uno/with-stacking-a-draw-card-may-be-answered-with-its-like-and).

    Background:
      Given Ana's hand is red draw two, wild draw four and blue 2
      And Bea's hand is blue draw two, wild draw four and green 6

    Example: Her own Draw Two does not save her
      Given Ana played red draw two
      When Bea plays blue draw two
      Then that is refused because it is someone else's turn

    Example: Nor does her own Wild Draw Four
      Given Ana played wild draw four and named blue
      When Bea plays wild draw four and names red
      Then that is refused because that move is not open now

    Example: The player after her may play a Draw Two, and it is two again
      Given Cleo's hand is green draw two, green 8 and green 9
      And Ana played red draw two
      When Cleo plays green draw two
      Then Ana holds wild draw four, blue 2, yellow 3 and yellow 4
      And it is Bea's turn

  @Mattel
  Rule: Wild Draw Four is proper only with no card of the current color in hand, but a bluff stands unless challenged

    Example: Ana holds a red card, and gets away with it
      Given Ana's hand is wild draw four, red 1 and blue 2
      And Ana played wild draw four and named green
      When Bea accepts
      Then Bea holds 7 cards
      And Ana holds 2 cards

  @Mattel
  Rule: A challenge that finds a bluff makes the bluffer take the four cards

    Example: Ana held a red card
      Given Ana's hand is wild draw four, red 1 and blue 2
      And Ana played wild draw four and named green
      When Bea challenges
      Then Ana holds 6 cards
      And Bea holds 3 cards

    Example: After a Wild, the current color is the one that was named
      Given Ana's hand is wild, blue 1 and blue 2
      And Ana played wild and named green
      And Bea played wild draw four and named red
      When Cleo challenges
      Then Bea holds 6 cards

  @Mattel
  Rule: A challenge that fails costs the challenger six cards and the turn
    Only the color counts. A matching number or symbol, or another wild, does not bar the card.

    Scenario Outline: Ana was innocent
      Given the discard pile is <top>
      And Ana's hand is wild draw four, <held> and blue 2
      And Ana played wild draw four and named green
      When Bea challenges
      Then Bea holds 9 cards
      And Ana holds 2 cards
      And it is Cleo's turn

      Examples:
        | she held            | top      | held      |
        | nothing that fitted | red 7    | blue 1    |
        | the same number     | red 7    | blue 7    |
        | the same symbol     | red skip | blue skip |
        | a Wild              | red 7    | wild      |
        | the color she named | red 7    | green 1   |

  @Mattel
  Rule: Only the player who would take the cards may challenge

    Example: Cleo has her suspicions
      Given Ana played wild draw four and named green
      When Cleo challenges
      Then that is refused because it is someone else's turn

    Example: No other card can be challenged
      Given Ana's hand is wild, red 1 and blue 2
      And Ana played wild and named green
      When Bea challenges
      Then that is refused because that move is not open now

  @ruling
  Rule: After a bluff is found, the card and its color stand, and the challenger takes a normal turn

    Example: Bea plays on in green
      Given Ana's hand is wild draw four, red 1 and blue 2
      And Ana played wild draw four and named green
      When Bea challenges
      Then the top card is wild draw four
      And the color is green
      And it is Bea's turn
      And the penalty stands at no cards

    Example: Her turn is an ordinary one
      Given Ana's hand is wild draw four, red 1 and blue 2
      And Ana played wild draw four and named green
      And Bea challenged
      When Bea plays green 5
      Then it is Cleo's turn
