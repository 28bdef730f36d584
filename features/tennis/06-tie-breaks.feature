@tennis
Feature: Tie-breaks
  An advantage set can last for hours. Most sets today are **tie-break sets** instead: at six games
  all, one special game settles it.

  Background:
    Given a "best-of-3" match in which Ana serves first to Bea

  @ITF-6
  Rule: A tie-break is played at six games all

    Scenario Outline: Six games to five calls for an ordinary game
      When the score reaches "<score>"
      Then no tie-break is being played

      Examples:
        | score |
        | 6-5   |
        | 5-6   |

    Example: Bea levels the set
      Given the score has reached "6-5"
      When Bea wins a game
      Then a tie-break is being played

  @ITF-5b
  Rule: A tie-break goes to the first player with seven points and a lead of two
    Its winner takes the set by seven games to six. The loser's points are written in brackets,
    whichever player that was.

    Background:
      Given the score has reached "6-6"

    Example: Four points are not enough
      When Ana wins 4 points
      Then the points are 4-0
      And the score is "6-6"

    Example: Seven points to five wins the set, and it counts as a set won
      Given the points have reached 6-5
      When Ana wins a point
      Then the score is "7-6(5)"
      And the sets are 1-0
      And no tie-break is being played

    Example: Seven points to six does not
      Given the points have reached 6-6
      When Ana wins a point
      Then a tie-break is being played

    Example: A long tie-break
      Given the points have reached 16-16
      When Bea wins 2 points
      Then the score is "6-7(16)"
