@uno
Feature: Skip, Reverse and Draw Two
  Each color has three action cards. They match like any other card, and then get in the next
  player's way.

  Background:
    Given a round of Uno with these cards:
      | Ana       | red skip, red reverse, red draw two |
      | Bea       | blue draw two, red 5, red 6         |
      | Cleo      | red 8, red 9, blue reverse          |
      | discards  | red 7                               |
      | draw pile | red 1, green 2, green 3             |

  @Mattel
  Rule: Skip makes the next player miss a turn

    Example: Bea is passed over
      When Ana plays red skip
      Then it is Cleo's turn
      And Bea holds 3 cards

  @Mattel
  Rule: Reverse turns the direction of play

    Example: Play goes back to the player before
      When Ana plays red reverse
      Then play runs to the right
      And it is Cleo's turn

    Example: It keeps going that way
      Given Ana played red reverse
      When Cleo plays red 8
      Then it is Bea's turn

    Example: A second Reverse turns it again
      Given Ana played red reverse
      When Cleo plays blue reverse
      Then play runs to the left
      And it is Ana's turn

  @Mattel
  Rule: Draw Two makes the next player take two cards and miss a turn
    **Draw Two** is the card marked +2, "plus two" or "draw 2". Its victim picks up two, and
    cannot play even if one of them fits.

    Example: Bea takes two
      When Ana plays red draw two
      Then Bea holds blue draw two, red 5, red 6, red 1 and green 2
      And it is Cleo's turn

    Example: The penalty is paid once
      Given Ana played red draw two
      When Cleo plays red 8
      Then Cleo holds 2 cards
      And it is Ana's turn

  @Mattel
  Rule: With two players, Reverse acts as Skip
    So after any of the three action cards, the same player goes again.

    Scenario Outline: Ana goes again
      Given a round of Uno with these cards:
        | Ana       | <card>, red 1, red 2 |
        | Bea       | red 5, red 6         |
        | discards  | red 7                |
        | draw pile | green 1, green 2     |
      When Ana plays <card>
      Then it is Ana's turn

      Examples:
        | card         |
        | red reverse  |
        | red skip     |
        | red draw two |
