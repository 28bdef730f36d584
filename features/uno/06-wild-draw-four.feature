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
    **Wild Draw Four** is the card marked +4, or "plus four". It fits on any card. Whoever is hit
    with it may accept it, pick up four and be skipped, or else challenge it.

    Example: Nothing is drawn until Bea has answered
      When Ana plays wild draw four and names green
      Then it is Bea's turn
      And Bea holds 3 cards
      And the penalty stands at 4 cards
      And the color is green

    Example: Bea accepts it
      Given Ana played wild draw four and named green
      When Bea accepts
      Then Bea holds 7 cards
      And the color is green
      And it is Cleo's turn
      And the penalty stands at no cards

    Example: With play running right, it is Cleo who answers
      Given Ana is to play, with play running to the right
      And Ana played wild draw four and named green
      When Cleo accepts
      Then Cleo holds 7 cards
      And it is Bea's turn

    Example: With two players, Ana goes again
      Given a round of Uno with these cards:
        | Ana       | wild draw four, blue 1, blue 2         |
        | Bea       | green 5, green 6                       |
        | discards  | red 7                                  |
        | draw pile | yellow 1, yellow 2, yellow 3, yellow 4 |
      And Ana played wild draw four and named blue
      When Bea accepts
      Then it is Ana's turn
      And the draw pile holds no cards

    Example: It needs a color, like any wild
      When Ana plays wild draw four
      Then that is refused because one of the four colors must be named

    Example: Only the color named follows it, and a Draw Two is not its like
      Given Cleo's hand is blue draw two and green 9
      And Ana played wild draw four and named green
      And Bea accepted
      When Cleo plays blue draw two
      Then that is refused because the card does not match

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
    The official rules have no **stacking**. You cannot put a +2 on a +2, a +4 on a +4, or either
    on the other, to pass the penalty on, nor block it with a Skip or a Reverse. Its victim takes
    the cards and misses the turn. Many families play otherwise: see [the house rule of
    stacking](#uno/with-stacking-a-draw-card-may-be-answered-with-its-like-and).

    Background:
      Given Ana's hand is red draw two, wild draw four and blue 2
      And Bea's hand is blue draw two, wild draw four and green 6

    Example: Her own Draw Two does not save her
      Given the players have turned down the house rule "stacking"
      And Ana played red draw two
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
    A +4 is legal only when you hold no card that matches the color in play. To play it while you
    have other cards of that color is a **bluff**: it is against the rules, but only a challenge
    can punish it. Some call that cheating, and others call it part of the game.

    Example: Ana holds a red card, and gets away with it
      Given Ana's hand is wild draw four, red 1 and blue 2
      And Ana played wild draw four and named green
      When Bea accepts
      Then Bea holds 7 cards
      And Ana holds 2 cards

  @Mattel
  Rule: A challenge that finds a bluff makes the bluffer take the four cards
    The victim who thinks that a +4 was played illegally may **challenge** it. The challenge
    succeeds if its player holds any card of the color that was in play. Caught bluffing, that
    player draws the four, and the challenger draws none.

    Scenario Outline: Ana held a red card
      Given Ana's hand is wild draw four, blue 2 and <held>
      And Ana is to play, with play running to the <direction>
      And Ana played wild draw four and named green
      When <victim> challenges
      Then Ana holds 6 cards
      And <victim> holds 3 cards
      And it is <victim>'s turn

      Examples:
        | held     | direction | victim |
        | red 0    | left      | Bea    |
        | red skip | right     | Cleo   |

    Example: After a Wild, the current color is the one that was named
      Given Ana's hand is wild, blue 1 and blue 2
      And Ana played wild and named green
      And Bea played wild draw four and named red
      When Cleo challenges
      Then Bea holds 6 cards

    Example: A Wild Draw Four that was just drawn is judged by the whole hand
      Given Ana's hand is red 1 and blue 2
      And the draw pile is wild draw four, yellow 1, yellow 2, yellow 3 and yellow 4
      And Ana drew
      And Ana played wild draw four and named blue
      When Bea challenges
      Then Ana holds 6 cards

  @Mattel
  Rule: A challenge that fails costs the challenger six cards and the turn
    A challenger who is wrong, and loses the challenge, draws the four cards of the +4 and two
    more. Only the color counts: a matching number or symbol, or another wild, does not bar the
    card.

    Scenario Outline: Ana was innocent
      Given the discard pile is <top>
      And Ana's hand is wild draw four, <held> and blue 2
      And Ana played wild draw four and named green
      When Bea challenges
      Then Bea holds 9 cards
      And Ana holds 2 cards
      And it is Cleo's turn
      And the color is green
      And the penalty stands at no cards

      Examples:
        | she held            | top      | held           |
        | the same number     | red 7    | blue 7         |
        | the same symbol     | red skip | blue skip      |
        | a Wild              | red 7    | wild           |
        | another of them     | red 7    | wild draw four |
        | the color she named | red 7    | green 1        |

    Example: After a Wild, the color under it no longer counts
      Given Ana's hand is wild, blue 1 and blue 2
      And Bea's hand is wild draw four, red 5 and green 6
      And Ana played wild and named blue
      And Bea played wild draw four and named red
      When Cleo challenges
      Then Cleo holds 9 cards
      And it is Ana's turn

    Example: Each is judged afresh: Ana got away with a bluff, but her next is proper
      Given Ana's hand is wild draw four, wild draw four, red 1 and blue 2
      And Ana is to play, with play running to the right
      And the draw pile is red 2, red 3, red 4, red 5, red 6, red 8, red 9, blue 3, blue 4 and blue 5
      And Ana played wild draw four and named green
      And Cleo accepted
      And Bea played green 5
      And Ana played wild draw four and named blue
      When Cleo challenges
      Then Cleo holds 13 cards
      And it is Bea's turn

  @Mattel
  Rule: Only the player who would take the cards may challenge
    Nobody else at the table can challenge a +4, whatever they suspect.

    Example: Cleo has her suspicions
      Given Ana played wild draw four and named green
      When Cleo challenges
      Then that is refused because it is someone else's turn

    Example: Once it is accepted, it is too late
      Given Ana played wild draw four and named green
      And Bea accepted
      When Cleo challenges
      Then that is refused because that move is not open now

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
      And Bea holds 2 cards
