@tennis
Feature: The deciding set
  When the players are level with one set to play, many events score that last set differently.

  @ITF-alternative
  Rule: A match tie-break is played in place of the deciding set
    It goes to ten points, or to seven, by a lead of two. Its points are written in square brackets.

    Example: It begins at one set all
      Given a "SET3-S:6/TB7-F:TB10" match in which Ana serves first to Bea
      When the score reaches "6-4 4-6"
      Then a tie-break is being played

    Example: It does not begin sooner
      Given a "SET3-S:6/TB7-F:TB10" match in which Ana serves first to Bea
      When the score reaches "6-4"
      Then no tie-break is being played

    Scenario Outline: It runs to its target, and to a lead of two
      Given a "<format>" match in which Ana serves first to Bea
      And the score has reached "6-4 4-6"
      And the points have reached <points>
      When Ana wins a point
      Then the score is "<score>"
      And <result>

      Examples:
        | format                  | points | score          | result                |
        | SET3-S:6/TB7-F:TB10     | 6-0    | 6-4 4-6 [7-0]  | the match goes on     |
        | SET3-S:6/TB7-F:TB10     | 9-8    | 6-4 4-6 [10-8] | Ana has won the match |
        | SET3-S:6/TB7-F:TB10     | 9-9    | 6-4 4-6 [10-9] | the match goes on     |
        | SET3-S:6/TB7-F:TB7      | 6-5    | 6-4 4-6 [7-5]  | Ana has won the match |
        | SET3-S:6/TB7-F:TB10NOAD | 9-9    | 6-4 4-6 [10-9] | Ana has won the match |

    Example: A match that is one tie-break starts like any other
      Given a "SET1-S:TB10" match in which Ana serves first to Bea
      Then the call is "love-all"
      And the score is "0-0"

    Example: A match that is one tie-break ends with it
      Given a "SET1-S:TB10" match in which Ana serves first to Bea
      When Bea wins 10 points
      Then the score is "[0-10]"
      And no tie-break is being played

  @ITF-alternative
  Rule: The deciding set may have a tie-break of its own, or none
    Since May 2022 all four majors play a tie-break to ten at six games all. From 2019 to 2021
    Wimbledon played one to seven at twelve all, and before that an advantage set.

    Scenario Outline: Ana wins seven points running at a level score in the deciding set
      Given a "<format>" match in which Ana serves first to Bea
      And the score has reached "6-4 4-6 <games>"
      When Ana wins 7 points
      Then the score is "6-4 4-6 <after>"

      Examples:
        | format                  | games | after    | because                     |
        | SET3-S:6/TB7            | 6-6   | 7-6(0)   | it is a set like the others |
        | SET3-S:6/TB7-F:6/TB10   | 6-6   | 6-6      | the tie-break runs to ten   |
        | SET3-S:6/TB7-F:6/TB7@12 | 6-6   | 7-6      | it is too early for one     |
        | SET3-S:6/TB7-F:6/TB7@12 | 12-12 | 13-12(0) | the tie-break has come      |
        | SET3-S:6/TB7-F:6        | 12-12 | 13-12    | an advantage set has none   |

    Example: The earlier sets keep the usual tie-break
      Given a "SET3-S:6/TB7-F:6/TB10" match in which Ana serves first to Bea
      And the score has reached "6-6"
      When Ana wins 7 points
      Then the score is "7-6(0)"

    Example: The deciding set is described whole, so no-ad does not carry over into it
      Given a "SET3-S:6NOAD/TB7-F:6/TB7" match in which Ana serves first to Bea
      And the score has reached "6-4 4-6"
      When the points reach 4-3
      Then the call is "advantage in"

    Scenario Outline: A deciding set that makes no sense is refused before the match, not at one set all
      When a match is set up as "<format>"
      Then that is refused because there is no such format

      Examples:
        | format                |
        | SET3-S:6/TB7-F:       |
        | SET3-S:6/TB7-F:TB     |
        | SET3-S:6/TB7-F:TB10@6 |
        | SET3-S:6/TB7-F:6TB10  |
