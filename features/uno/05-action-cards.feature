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
    **Skip** is the card that shows a circle with a line through it. The next player, in whichever
    direction play is running, loses their go and cannot block it.

    Example: Bea is passed over
      When Ana plays red skip
      Then it is Cleo's turn
      And Bea holds 3 cards
      And play runs to the left

    Scenario Outline: Whoever is next loses the turn
      Given <player>'s hand is red skip, red 2 and red 3
      And <player> is to play, with play running to the <direction>
      When <player> plays red skip
      Then it is <next>'s turn

      Examples:
        | player | direction | next |
        | Cleo   | left      | Bea  |
        | Ana    | right     | Bea  |

    Example: A Skip that was just drawn, and matches by symbol, acts like any other
      Given the draw pile is blue skip and green 2
      And Ana played red skip
      And Cleo drew
      When Cleo plays blue skip
      Then it is Bea's turn

    Example: It acts once, however long it stays on top
      Given the draw pile is green 2 and green 3
      And Ana played red skip
      When Cleo draws
      Then it is Ana's turn

  @Mattel
  Rule: Reverse turns the direction of play
    **Reverse** is the card with two arrows. Play that ran to the left, clockwise, now runs the
    other way, counterclockwise, until the next Reverse.

    Example: Play goes back to the player before
      Given a round of Uno with these cards:
        | Ana      | red 1, red 2, red 3       |
        | Bea      | red reverse, red 5, red 6 |
        | Cleo     | red 8, red 9              |
        | Dan      | blue 8, blue 9            |
        | discards | red 7                     |
      And Ana played red 1
      When Bea plays red reverse
      Then play runs to the right
      And it is Ana's turn

    Example: It keeps going that way
      Given the draw pile is green 2 and red 1
      And Ana played red reverse
      And Cleo drew
      And Bea drew
      And Bea passed
      When Ana plays red skip
      Then it is Bea's turn
      And play runs to the right

    Example: A second Reverse turns it again
      Given Ana played red reverse
      When Cleo plays blue reverse
      Then play runs to the left
      And it is Ana's turn

  @Mattel
  Rule: Draw Two makes the next player take two cards and miss a turn
    **Draw Two** is the card marked +2, or "plus two". Its victim picks up two and is skipped, and
    so cannot play even if one of them fits.

    Example: Bea takes two
      When Ana plays red draw two
      Then Bea holds blue draw two, red 5, red 6, red 1 and green 2
      And it is Cleo's turn
      And the draw pile holds green 3
      And the penalty stands at no cards

    Example: With play running right, it is Cleo who takes them
      Given Ana played red reverse
      And Cleo played red 8
      And Bea played red 5
      When Ana plays red draw two
      Then Cleo holds red 9, blue reverse, red 1 and green 2
      And it is Bea's turn

    Example: The penalty is paid once
      Given Ana played red draw two
      When Cleo plays red 8
      Then Cleo holds 2 cards
      And it is Ana's turn

  @Mattel
  Rule: With two players, Reverse acts as Skip
    So in a two-player game, whoever plays any of the three action cards goes again, and has
    another turn.

    Scenario Outline: Ana goes again
      Given a round of Uno with these cards:
        | Ana       | <card>, red 1, red 2 |
        | Bea       | red 5, red 6         |
        | discards  | red 7                |
        | draw pile | green 1, green 2     |
      When Ana plays <card>
      Then it is Ana's turn
      And play runs to the <direction>
      And Bea holds <cards> cards

      Examples:
        | card         | direction | cards |
        | red reverse  | right     | 2     |
        | red skip     | left      | 2     |
        | red draw two | left      | 4     |

    Example: So does Bea, as often as she has one
      Given a round of Uno with these cards:
        | Ana      | red 1, red 2, red 3                                  |
        | Bea      | red reverse, blue reverse, blue skip, blue 5, blue 6 |
        | discards | red 7                                                |
      And Ana played red 1
      And Bea played red reverse
      And Bea played blue reverse
      And Bea played blue skip
      When Bea plays blue 5
      Then it is Ana's turn
