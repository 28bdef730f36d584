@tennis
Feature: Tie-breaks
  An advantage set can last for hours. Most sets today are **tie-break sets** instead: at six games
  all, one special game settles it.

  Background:
    Given a match in which Ana serves first to Bea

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

  @ITF-5b
  @ITF-17
  Rule: In a tie-break the player due serves once, and then each serves twice in turn
    So nobody is ever more than one serve ahead. The halves alternate from the right as in any game,
    which means that a turn of two begins on the left.

    Background:
      Given the score has reached "6-6"

    Scenario Outline: Ana, then Bea and Bea, then Ana and Ana
      When the points reach <points>
      Then <server> serves
      And the serve is from the <half>

      Examples:
        | points | server | half  |
        | 0-0    | Ana    | right |
        | 1-0    | Bea    | left  |
        | 1-1    | Bea    | right |
        | 2-1    | Ana    | left  |
        | 2-2    | Ana    | right |
        | 3-2    | Bea    | left  |
        | 6-6    | Ana    | right |

    Example: Taking back a point gives the serve back too
      Given the points have reached 2-1
      When the last point is taken back
      Then the points are 1-1
      And Bea serves

  @ITF-5b
  Rule: Whoever served first in a tie-break receives first in the next set
    It does not matter who served its last point. That decides only whether the call is "game in"
    or "game out".

    Scenario Outline: Ana opened the tie-break, so Bea opens the next set
      Given the score has reached "6-6"
      And the points have reached <points>
      When Ana wins a point
      Then Bea serves
      And the call is "<call>"

      Examples:
        | points | call     |
        | 6-0    | game out |
        | 6-1    | game in  |

  @ruling
  Rule: A tie-break is called in numerals, the next server's first
    An umpire calls the leader's score and name. Players without one keep to the habit of an
    ordinary game, and so do we. The rules count from zero; we begin the numerals once the first
    point has been played.

    Scenario Outline: The call follows the serve
      Given the score has reached "6-6"
      When the points reach <points>
      Then <server> serves
      And the call is "<call>"

      Examples:
        | points | server | call  |
        | 1-0    | Bea    | 0-1   |
        | 2-1    | Ana    | 2-1   |
        | 2-3    | Bea    | 3-2   |
        | 4-4    | Ana    | 4-all |

    Example: A match that is one tie-break starts like any other
      Given the format is one set, only a tie-break to 10
      Then the call is "love-all"
      And the score is "0-0"
