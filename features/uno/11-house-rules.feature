@uno
Feature: House rules
  Many families play by rules that are not in the box. The three commonest are here. Each is off
  unless the players ask for it.

  Background:
    Given a round of Uno with these cards:
      | Ana       | red draw two, blue 1, blue 2                                                                   |
      | Bea       | blue draw two, wild draw four, blue 5                                                          |
      | Cleo      | wild draw four, green 8, green 9                                                               |
      | discards  | red 7                                                                                          |
      | draw pile | yellow 1, yellow 2, red 3, yellow 4, yellow 5, yellow 6, yellow 7, yellow 8, yellow 9, green 1 |

  @variant
  Rule: With stacking, a draw card may be answered with its like, and the total passes on
    Under this house rule you may put a +2 on a +2, and a +4 on a +4, until someone cannot or will
    not add to the stack and picks up the lot. Unless the players agree to it, [the official rules
    do not allow stacking](#uno/a-draw-two-or-wild-draw-four-cannot-be-stacked-unless-that).

    Background:
      Given the house rule "stacking"

    Example: Bea is asked before she takes anything
      When Ana plays red draw two
      Then it is Bea's turn
      And the penalty stands at 2 cards

    Example: Two and two make four for Cleo
      Given Ana played red draw two
      And Bea played blue draw two
      When Cleo accepts
      Then Cleo holds 7 cards
      And Bea holds 2 cards
      And it is Ana's turn

    Example: A stack runs the way that play does, and can come back to Ana
      Given Cleo's hand is green draw two, green 8 and green 9
      And Ana is to play, with play running to the right
      And Ana played red draw two
      And Cleo played green draw two
      And Bea played blue draw two
      When Ana accepts
      Then Ana holds 8 cards
      And the color is blue
      And it is Cleo's turn

    Example: Once a stack is taken, the next starts from two
      Given Cleo's hand is green draw two, green 8 and green 9
      And Ana played red draw two
      And Bea accepted
      When Cleo plays green draw two
      Then the penalty stands at 2 cards

    Example: And an ordinary card may follow it
      Given Cleo's hand is red 8, green 8 and green 9
      And Ana played red draw two
      And Bea accepted
      When Cleo plays red 8
      Then it is Ana's turn

    Example: Four and four make eight
      Given Ana's hand is wild draw four, blue 1 and blue 2
      And Ana played wild draw four and named red
      And Bea played wild draw four and named red
      When Cleo accepts
      Then Cleo holds 11 cards
      And the color is red

    Example: A Wild Draw Four does not go on a Draw Two
      Given Ana played red draw two
      When Bea plays wild draw four and names red
      Then that is refused because only the same kind of card can be stacked

    Scenario Outline: Nor an ordinary card
      Given Bea's hand is red skip and blue 5
      And Ana played red draw two
      When Bea plays <card>
      Then that is refused because only the same kind of card can be stacked

      Examples:
        | card     |
        | red skip |
        | blue 5   |

    Example: Nor a Draw Two on a Wild Draw Four
      Given Ana's hand is wild draw four, blue 1 and blue 2
      And Ana played wild draw four and named blue
      When Bea plays blue draw two
      Then that is refused because only the same kind of card can be stacked

    Example: Nor a plain Wild on one
      Given Ana's hand is wild draw four, blue 1 and blue 2
      And Bea's hand is wild and blue 5
      And Ana played wild draw four and named blue
      When Bea plays wild and names red
      Then that is refused because only the same kind of card can be stacked

    Example: Drawing one card is no way out of the penalty
      Given Ana played red draw two
      When Bea draws
      Then that is refused because that move is not open now

    Example: Nor is it against a Wild Draw Four
      Given Ana's hand is wild draw four, blue 1 and blue 2
      And Ana played wild draw four and named blue
      When Bea draws
      Then that is refused because that move is not open now

    Example: A catch leaves the stack as it was
      Given Cleo's hand is green draw two and green 8
      And Ana is to play, with play running to the right
      And Ana played red draw two
      And Cleo played green draw two
      When Ana catches the silent player
      Then Cleo holds 3 cards
      And the penalty stands at 4 cards
      And it is Bea's turn

    Example: A Draw Two is not challenged
      Given Ana's hand is wild draw four, red 1 and blue 2
      And Ana played wild draw four and named blue
      And Bea challenged
      And Bea played blue draw two
      When Cleo challenges
      Then that is refused because that move is not open now

  @ruling
  Rule: A challenge to a stack judges only its last card, for the whole total
    The color that counts is the one named with the card before.

    Background:
      Given the house rule "stacking"
      And Ana's hand is wild draw four, blue 1 and blue 2

    Example: Bea held blue, and takes all eight
      Given Ana played wild draw four and named blue
      And Bea played wild draw four and named red
      When Cleo challenges
      Then Bea holds 10 cards
      And Ana holds 2 cards
      And it is Cleo's turn
      And the penalty stands at no cards

    Example: Bea held no red, so Cleo takes eight and two more
      Given Ana's hand is wild draw four, red 1 and blue 2
      And Ana played wild draw four and named red
      And Bea played wild draw four and named blue
      When Cleo challenges
      Then Cleo holds 13 cards
      And it is Ana's turn

  @ruling
  Rule: A card that ends the round cannot be stacked on

    Example: Bea goes out on the stack, and Cleo takes it all
      Given the house rule "stacking"
      And Bea's hand is blue draw two
      And Cleo's hand is green draw two
      And Ana played red draw two
      When Bea plays blue draw two
      Then Bea wins the round
      And Cleo holds 5 cards
      And the round is worth 33 points

  @ruling
  Rule: A Draw Two that is turned up first can be stacked on

    Example: Ana passes it on
      Given the house rule "stacking"
      And the pack begins with:
        | blue draw two | blue 1 | red 2  | blue 2 | red 3        |
        | blue 3        | red 4  | blue 4 | red 5  | blue 5       |
        | red 6         | blue 6 | red 7  | blue 7 | red draw two |
      And a round is dealt to Ana and Bea
      And Ana played blue draw two
      When Bea accepts
      Then Bea holds 11 cards
      And it is Ana's turn

    Example: Ana is asked, as if the dealer had played it
      Given the house rule "stacking"
      And the card turned up will be red draw two
      And a round is dealt to Ana, Bea and Cleo
      When Ana accepts
      Then Ana holds 9 cards
      And it is Bea's turn

  @variant
  Rule: With draw until playable, a player keeps drawing until a card fits
    In the official rules a player draws just one card. Here they keep picking up until they can
    go.

    Background:
      Given the house rule "draw until playable"

    Example: The third card fits, and Ana may play it or keep it
      When Ana draws
      Then Ana holds red draw two, blue 1, blue 2, yellow 1, yellow 2 and red 3
      And it is Ana's turn
      And the open moves are:
        | Ana plays red 3 |
        | Ana passes      |

    Scenario Outline: Any card that fits ends the drawing
      Given the draw pile is yellow 1, <card> and red 3
      When Ana draws
      Then the draw pile holds red 3
      And it is Ana's turn

      Examples:
        | card           |
        | green 7        |
        | wild draw four |

    Example: She may keep it, and does not draw on
      Given the discard pile is yellow 7
      And Ana's hand is wild, blue 1 and blue 2
      And Bea's hand is blue 5
      And Ana played wild and named red
      And Bea drew
      When Bea passes
      Then Bea holds blue 5, yellow 1, yellow 2 and red 3
      And it is Cleo's turn

    Example: The drawing goes on into the shuffled discards
      Given the discard pile is green 3, red 9 and red 7
      And the draw pile is yellow 1
      And the next shuffle will give green 3 and red 9
      When Ana draws
      Then Ana holds red draw two, blue 1, blue 2, yellow 1, green 3 and red 9
      And it is Ana's turn

    Example: The drawing stops when the cards run out
      Given the draw pile is yellow 1 and yellow 2
      When Ana draws
      Then Ana holds 5 cards
      And it is Bea's turn

  @variant
  Rule: With forced play, a player who can play must
    Under this house rule you have to play if you can, and may not draw instead. The official
    rules force nobody.

    Background:
      Given the house rule "forced play"

    Example: Ana cannot save her Draw Two for later
      When Ana draws
      Then that is refused because a card that fits must be played

    Scenario Outline: Nor any other card that fits
      Given Ana's hand is <card> and blue 2
      When Ana draws
      Then that is refused because a card that fits must be played

      Examples:
        | card           |
        | blue 7         |
        | wild           |
        | wild draw four |

    Example: After a Wild, it is the color named that fits
      Given Ana's hand is wild, blue 1 and blue 2
      And Bea's hand is green 5 and blue 5
      And Ana played wild and named blue
      When Bea draws
      Then that is refused because a card that fits must be played

    Example: With nothing that fits, she draws as usual
      Given Ana's hand is blue 1 and blue 2
      When Ana draws
      Then Ana holds 3 cards
      And it is Bea's turn

    Example: A Wild Draw Four is still accepted, whatever the hand holds
      Given Ana's hand is wild draw four, blue 1 and blue 2
      And Ana played wild draw four and named green
      When Bea accepts
      Then Bea holds 7 cards

    Example: A drawn card that fits cannot be kept
      Given Ana's hand is blue 1 and blue 2
      And the draw pile is red 3
      And Ana drew
      When Ana passes
      Then that is refused because a card that fits must be played

  @ruling
  Rule: With forced play and stacking, a player who can stack must, but is never made to bluff
    A challenge is always open.

    Background:
      Given the house rule "stacking"
      And the house rule "forced play"
      And Ana's hand is red draw two, wild draw four and blue 2

    Example: Bea must pass the Draw Two on
      Given Bea's hand is blue draw two and red 5
      And Ana played red draw two
      When Bea accepts
      Then that is refused because a card that fits must be played

    Example: With no Draw Two she accepts, whatever else would fit
      Given Bea's hand is wild draw four and blue 5
      And Ana played red draw two
      When Bea accepts
      Then Bea holds 4 cards

    Example: She must pass on a Wild Draw Four, when hers would be proper
      Given Ana played wild draw four and named red
      When Bea accepts
      Then that is refused because a card that fits must be played

    Example: She may challenge it instead
      Given Ana played wild draw four and named red
      When Bea challenges
      Then Ana holds 6 cards

    Example: She may accept it, when hers would be a bluff
      Given Ana played wild draw four and named blue
      When Bea accepts
      Then Bea holds 7 cards

  @ruling
  Rule: With forced play and draw until playable, the card that ends the drawing must be played

    Example: Ana cannot keep the red 3
      Given the house rule "forced play"
      And the house rule "draw until playable"
      And Ana's hand is blue 1 and blue 2
      And Ana drew
      When Ana passes
      Then that is refused because a card that fits must be played

  @ruling
  Rule: With stacking and draw until playable, a penalty is still an exact number of cards

    Example: Bea takes two that do not fit, and stops
      Given the house rule "stacking"
      And the house rule "draw until playable"
      And Ana played red draw two
      When Bea accepts
      Then Bea holds 5 cards
      And it is Cleo's turn

  @ruling
  Rule: House rules hold for the whole game

    Example: In the second round, a Draw Two that is turned up still waits for an answer
      Given the house rule "stacking"
      And Ana's hand is red 1
      And the next shuffle will begin with:
        | red 1   | blue 1  | green 1 | red 2   | blue 2  | green 2      | red 3    | blue 3   |
        | green 3 | red 4   | blue 4  | green 4 | red 5   | blue 5       | green 5  | red 6    |
        | blue 6  | green 6 | red 7   | blue 7  | green 7 | red draw two | yellow 1 | yellow 2 |
      And Ana played red 1
      When Ana calls for the next deal
      Then it is Bea's turn
      And the penalty stands at 2 cards
