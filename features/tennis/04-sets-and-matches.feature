@tennis
Feature: Sets and matches
  Games make up a set, and sets make up a match. From here on the players have names, and scores
  are written with the match's first server first: "6-4 2-3" is a set to that player, who then
  trails by two games to three.

  A match is the best of three tie-break sets unless a format is named in quotes. The chapter on
  formats explains those names.

  @ITF-6
  Rule: A set goes to the first player with six games and a lead of two
    After each game the points start again from love.

    Background:
      Given a match in which Ana serves first to Bea

    Example: Four points make the first game
      When Ana wins 4 points
      Then the score is "1-0"
      And the points are 0-0

    Example: Six games to four wins the set
      Given the score has reached "5-4"
      When Ana wins a game
      Then the score is "6-4"
      And the games in this set are 0-0

    Example: Six games to five does not
      Given the score has reached "5-5"
      When Ana wins a game
      Then the games in this set are 6-5

    Example: Seven games to five does
      Given the score has reached "5-6"
      When Bea wins a game
      Then the score is "5-7"
      And the games in this set are 0-0

    Example: The next set is written down once it has begun
      Given the score has reached "6-0"
      When Bea wins a point
      Then the score is "6-0 0-0"

  @ITF-6
  Rule: An advantage set runs on until someone leads by two
    It has no tie-break, and no upper limit.

    Example: Six games all is just another score
      Given a "SET3-S:6" match in which Ana serves first to Bea
      And the score has reached "6-6"
      When Ana wins a game
      Then the games in this set are 7-6

    Example: A set as long as the longest ever played at Wimbledon
      Given a "SET3-S:6" match in which Ana serves first to Bea
      And the score has reached "68-68"
      When Ana wins 2 games
      Then the score is "70-68"
      And the games in this set are 0-0

  @ITF-7
  Rule: A match goes to the first player with two sets of three, or three of five
    Sets that could no longer change the result are not played.

    Example: Nobody has won before the first point
      Given a match in which Ana serves first to Bea
      Then the score is "0-0"
      And the match goes on

    Scenario Outline: A set that ends the match
      Given a "<format>" match in which Ana serves first to Bea
      And the score has reached "<score>"
      When <player> wins a game
      Then <player> has won the match

      Examples:
        | format    | score               | player |
        | best-of-3 | 6-4 5-4             | Ana    |
        | best-of-3 | 6-4 4-6 4-5         | Bea    |
        | best-of-5 | 6-4 6-4 5-4         | Ana    |
        | best-of-5 | 6-0 6-0 4-6 4-6 4-5 | Bea    |

    Scenario Outline: A set that does not
      Given a "<format>" match in which Ana serves first to Bea
      And the score has reached "<score>"
      When Ana wins a game
      Then the sets are <sets>
      And the match goes on

      Examples:
        | format    | score   | sets |
        | best-of-3 | 5-4     | 1-0  |
        | best-of-3 | 4-6 5-4 | 1-1  |
        | best-of-5 | 6-4 5-4 | 2-0  |

  @ITF-7
  Rule: No point is played after the match is won

    Example: One point too many
      Given a match in which Ana serves first to Bea
      And the score has reached "6-0 6-0"
      When Bea wins a point
      Then that is refused because the match is over
      And the score is "6-0 6-0"

    Example: A game played on its own ends in the same way
      Given the score in a game is forty-fifteen
      When the server wins 2 points
      Then that is refused because the match is over

    Example: The last score of a single game is kept
      Given the score in a game is forty-fifteen
      When the server wins a point
      Then the server has won the match
      And the points are 4-1

  @ITF-5a
  Rule: Every point goes to one of the two sides
    The side that serves first is side 1, and the other is side 2.

    Scenario Outline: A point for nobody
      Given a match in which Ana serves first to Bea
      When a point is given to side <side>
      Then that is refused because there is no such side
      And the points are 0-0

      Examples:
        | side |
        | 0    |
        | 3    |
