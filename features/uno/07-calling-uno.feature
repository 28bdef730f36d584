@uno
Feature: Calling "Uno"
  A player who is down to one card must warn the table, by saying or shouting "Uno".

  Background:
    Given a round of Uno with these cards:
      | Ana       | red 3, blue 4                                           |
      | Bea       | red 5, red 6, red 1                                     |
      | Cleo      | red 8, red 9, red 2                                     |
      | discards  | red 7                                                   |
      | draw pile | green 1, green 2, green 4, yellow 1, yellow 2, yellow 4 |

  @Mattel
  Rule: A player who plays their next-to-last card in silence can be caught, and takes two cards
    You must say "Uno" as you go down to one card left. Two cards is the penalty if you forget to
    say it. Anyone else who notices that you forgot may call you out, in turn or not. Nothing
    happens if nobody does.

    Example: Ana forgets, and Cleo notices
      Given Ana played red 3 and said nothing
      When Cleo catches the silent player
      Then Ana holds blue 4, green 1 and green 2
      And it is Bea's turn

    Example: Bea draws her next-to-last card and plays it, and Ana notices
      Given Bea's hand is blue 5
      And the draw pile is red 4, green 1 and green 2
      And Ana played red 3 and called Uno
      And Bea drew
      And Bea played red 4
      When Ana catches the silent player
      Then Bea holds blue 5, green 1 and green 2
      And it is Cleo's turn

    Example: A call covers one card, and Ana owes another when she is down to one again
      Given the draw pile is red 4, green 1 and green 2
      And Ana played red 3 and called Uno
      And Bea played red 5
      And Cleo played red 8
      And Ana drew
      And Ana played red 4
      When Bea catches the silent player
      Then Ana holds 3 cards

    Example: Ana calls as she plays
      Given Ana played red 3 and called Uno
      When Cleo catches the silent player
      Then that is refused because there is nobody to catch

    Example: She can call with a Wild too
      Given Ana's hand is wild and blue 4
      And Ana played wild and named blue and called Uno
      When Cleo catches the silent player
      Then that is refused because there is nobody to catch

    Example: Uncaught, she goes out like anyone else
      Given Ana's hand is red 3 and red 4
      And Ana played red 3
      And Bea played red 5
      And Cleo played red 8
      When Ana plays red 4
      Then Ana wins the round

    Example: Ana cannot be caught twice
      Given Ana played red 3
      And Cleo caught the silent player
      When Bea catches the silent player
      Then that is refused because there is nobody to catch

    Example: Nor can she catch herself
      Given Ana played red 3
      When Ana catches the silent player
      Then that is refused because there is nobody to catch

  @Mattel
  Rule: The chance to catch ends when the next player begins a turn
    After that it is too late to call someone out for not saying "Uno".

    Example: Bea has moved
      Given Ana played red 3
      And Bea played red 5
      When Cleo catches the silent player
      Then that is refused because there is nobody to catch

    Example: Drawing begins a turn too, even before it is played out
      Given the draw pile is red 4
      And Ana played red 3
      And Bea drew
      When Cleo catches the silent player
      Then that is refused because there is nobody to catch

    Scenario Outline: A turn that is missed has not begun
      Given Ana's hand is <card> and blue 4
      And Ana played <card>
      When Bea catches the silent player
      Then Ana holds 3 cards
      And it is Cleo's turn

      Examples:
        | card         |
        | red draw two |
        | red skip     |
        | red reverse  |

    Example: Bea is silent in her turn, and only she can be caught now
      Given Bea's hand is red 5 and red 6
      And Ana played red 3
      And Bea played red 5
      When Cleo catches the silent player
      Then Bea holds 3 cards
      And Ana holds 1 card

    Example: With two players, the turn that begins may be the silent player's own
      Given a round of Uno with these cards:
        | Ana       | red skip, blue 4        |
        | Bea       | red 5, red 6            |
        | discards  | red 7                   |
        | draw pile | red 1, green 2, green 4 |
      And Ana played red skip
      And Ana drew
      When Bea catches the silent player
      Then that is refused because there is nobody to catch

    Example: Until it does, she can still be caught
      Given a round of Uno with these cards:
        | Ana       | red reverse, blue 4 |
        | Bea       | red 5, red 6        |
        | discards  | red 7               |
        | draw pile | red 1, green 2      |
      And Ana played red reverse
      When Bea catches the silent player
      Then Ana holds 3 cards
      And it is Ana's turn

  @Mattel
  Rule: A late call is safe, if it comes before the catch
    If you remember, and say "Uno" before anyone notices, there is no penalty.

    Example: Ana remembers in time
      Given Ana played red 3
      And Ana called Uno
      When Cleo catches the silent player
      Then that is refused because there is nobody to catch
      And it is Bea's turn
      And Ana holds blue 4

    Example: A late call leaves a Wild Draw Four to be answered
      Given Ana's hand is wild draw four and blue 4
      And Ana played wild draw four and named blue
      And Ana called Uno
      When Bea accepts
      Then Bea holds 7 cards

    Example: One call is enough
      Given Cleo's hand is red 8 and red 9
      And Cleo is to play, with play running to the right
      And Cleo played red 8 and called Uno
      When Cleo calls Uno
      Then that is refused because no call is due

    Example: Nobody can call for her
      Given Ana played red 3
      When Bea calls Uno
      Then that is refused because no call is due

    Example: Once she cannot be caught, no call is due
      Given Ana played red 3
      And Bea played red 5
      When Ana calls Uno
      Then that is refused because no call is due

  @ruling
  Rule: A false catch is refused, and costs nothing
    There is no penalty for wrongly accusing a player, or calling out one who did say "Uno".

    Example: Ana still has two cards
      Given Ana's hand is red 3, blue 4 and blue 5
      And Ana played red 3
      When Cleo catches the silent player
      Then that is refused because there is nobody to catch
      And Cleo holds 3 cards

  @ruling
  Rule: A call made with an earlier card counts for nothing
    To say "Uno" too early, with three or more cards in hand, does not protect you later.

    Example: Ana calls one card too soon, and not when it is due
      Given Ana's hand is red skip, red 3 and blue 4
      And Ana played red skip and called Uno
      And Cleo played red 8
      And Ana played red 3
      When Bea catches the silent player
      Then Ana holds 3 cards

  @ruling
  Rule: Answering a Wild Draw Four begins a turn, and a catch before the answer does not change it

    Background:
      Given Ana's hand is wild draw four and blue 4
      And Ana played wild draw four and named blue

    Example: Bea accepts first, and is too late
      Given Bea accepted
      When Bea catches the silent player
      Then that is refused because there is nobody to catch

    Example: So she is after a challenge
      Given Bea challenged
      When Cleo catches the silent player
      Then that is refused because there is nobody to catch

    Example: Bea catches first, and must still answer
      Given Bea caught the silent player
      When Bea accepts
      Then Ana holds 3 cards
      And Bea holds 7 cards
      And it is Cleo's turn

    Example: Ana pays for her silence and for her bluff
      Given a round of Uno with these cards:
        | Ana       | wild draw four, red 4                                |
        | Bea       | green 5, green 6                                     |
        | discards  | red 7                                                |
        | draw pile | green 1, green 2, green 3, green 4, green 8, green 9 |
      And Ana played wild draw four and named blue
      And Bea caught the silent player
      When Bea challenges
      Then Ana holds 7 cards
      And it is Bea's turn
      And the draw pile holds no cards

    Example: The cards that Ana takes for her silence do not make her a bluffer
      Given a round of Uno with these cards:
        | Ana       | wild draw four, blue 4                                             |
        | Bea       | green 5, green 6                                                   |
        | discards  | red 7                                                              |
        | draw pile | red 1, red 2, green 1, green 2, green 3, green 4, green 8, green 9 |
      And Ana played wild draw four and named blue
      And Bea caught the silent player
      When Bea challenges
      Then Ana holds blue 4, red 1 and red 2
      And Bea holds 8 cards
