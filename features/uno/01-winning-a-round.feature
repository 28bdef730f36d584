@uno
@kata
Feature: Winning a round
  Uno is a race to get rid of your cards. The players take turns to put one card on the
  **discard pile**, and a **round** ends when somebody has none left.

  Each example shows only the cards that matter, and the player named first has the turn.

  Background:
    Given a round of Uno with these cards:
      | Ana      | red 3, red 4 |
      | Bea      | red 5, red 6 |
      | Cleo     | red 8        |
      | discards | red 7        |

  @Mattel
  Rule: The first player with no cards wins, and is named
    The goal, when you play Uno, is to get rid of all your cards. Playing the last one is called
    **going out**, and ends the round.

    Example: Ana plays her last card
      Given Ana's hand is red 3
      When Ana plays red 3
      Then Ana wins the round
      And the winner is announced as "Ana"

    Example: Cleo goes out first, though she played last
      Given Ana played red 3
      And Bea played red 5
      When Cleo plays red 8
      Then Cleo wins the round
      And the winner is announced as "Cleo"
      And the top card is red 8

    Example: One card left is not yet a win
      When Ana plays red 3
      Then Ana holds red 4
      And the round goes on

  @Mattel
  Rule: Players take turns, passing to the left
    At the start the direction of play is clockwise around the table, and the players are listed
    in that order.

    Example: Ana's card goes on top, and Bea is next
      When Ana plays red 3
      Then the top card is red 3
      And it is Bea's turn

    Example: After the last player comes the first
      Given Cleo's hand is red 8 and red 9
      And Ana played red 3
      And Bea played red 5
      When Cleo plays red 8
      Then it is Ana's turn

    Example: Cleo cannot slip her last card in early
      When Cleo plays red 8
      Then that is refused because it is someone else's turn
      And Cleo holds red 8

  @Mattel
  Rule: Play stops when the round is won
    The others do not play on for second place.

    Example: Bea is too late
      Given Ana's hand is red 3
      And Ana played red 3
      When Bea plays red 5
      Then that is refused because the round is over
      And it is nobody's turn
