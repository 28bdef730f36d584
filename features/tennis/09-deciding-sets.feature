@tennis
Feature: The deciding set
  When the players are level with one set to play, many events score that last set differently.

  @ITF-alternative
  Rule: A match tie-break is played in place of the deciding set
    It goes to ten points, or to seven, by a lead of two. Its points are written in square brackets.

    Example: It begins at one set all
      Given a match in which Ana serves first to Bea
      And the format is a match tie-break to 10
      When the score reaches "6-4 4-6"
      Then a tie-break is being played

    Example: It does not begin sooner
      Given a match in which Ana serves first to Bea
      And the format is a match tie-break to 10
      When the score reaches "6-4"
      Then no tie-break is being played

    Scenario Outline: It runs to its target, and to a lead of two
      Given a match in which Ana serves first to Bea
      And the format is a match tie-break to <target>
      And the score has reached "6-4 4-6"
      And the points have reached <points>
      When <player> wins a point
      Then the score is "<score>"
      And <player> has won the match

      Examples:
        | target                   | points | player | score          |
        | 10                       | 9-8    | Ana    | 6-4 4-6 [10-8] |
        | 7                        | 6-5    | Ana    | 6-4 4-6 [7-5]  |
        | 10 with a deciding point | 9-9    | Ana    | 6-4 4-6 [10-9] |

    Scenario Outline: Short of either, it goes on
      Given a match in which Ana serves first to Bea
      And the format is a match tie-break to 10
      And the score has reached "6-4 4-6"
      When the points reach <points>
      Then the score is "6-4 4-6 [<points>]"
      And the match goes on

      Examples:
        | points |
        | 7-0    |
        | 10-9   |

    Example: A match that is one tie-break ends with it
      Given a match in which Ana serves first to Bea
      And the format is one set, only a tie-break to 10
      When Bea wins 10 points
      Then the score is "[0-10]"
      And no tie-break is being played

  @ITF-alternative
  Rule: The deciding set may have a tie-break of its own, or none
    Since May 2022 all four majors play a tie-break to ten at six games all. From 2019 to 2021
    Wimbledon played one to seven at twelve all, and before that an advantage set.

    Scenario Outline: Ana wins seven points running at a level score in the deciding set
      Given a match in which Ana serves first to Bea
      And the format is <format>
      And the score has reached "6-4 4-6 <games>"
      When Ana wins 7 points
      Then the score is "6-4 4-6 <after>"

      Examples:
        | format                                   | games | after    | because                     |
        | best of three sets                       | 6-6   | 7-6(0)   | it is a set like the others |
        | in the deciding set a tie-break to 10    | 6-6   | 6-6      | the tie-break runs to ten   |
        | in the deciding set a tie-break at 12-12 | 6-6   | 7-6      | it is too early for one     |
        | in the deciding set a tie-break at 12-12 | 12-12 | 13-12(0) | the tie-break has come      |
        | in the deciding set no tie-break         | 12-12 | 13-12    | an advantage set has none   |

    Example: The earlier sets keep the usual tie-break
      Given a match in which Ana serves first to Bea
      And the format is in the deciding set a tie-break to 10
      And the score has reached "6-6"
      When Ana wins 7 points
      Then the score is "7-6(0)"
