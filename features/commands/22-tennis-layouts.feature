@commands
Feature: Layouts of tennis results
  Not every file has a `score` column that is written from the winner's side.

  Rule: Each set may have a pair of columns, with the ending in a comment

    Scenario Outline: Sound rows
      When I audit the tennis row:
        | W1   | L1   | W2   | L2   | W3   | L3   | Comment   |
        | <W1> | <L1> | <W2> | <L2> | <W3> | <L3> | <comment> |
      Then the row is sound

      Examples:
        | W1  | L1  | W2  | L2  | W3 | L3 | comment            |
        | 7   | 5   | 6   | 0   |    |    | Completed          |
        | 7.0 | 5.0 | 6.0 | 0.0 | NA | NA |                    |
        | 7   | 5   | 6   | 0   | 0  | 0  | Won by a qualifier |
        | 7   | 5   | 6   | 0   | -  | -  |                    |
        | 6   | 7   | 6   | 3   | 10 | 4  | Completed          |
        | 2   | 6   | 1   | 0   |    |    | Retired (ankle)    |
        |     |     |     |     |    |    | Walkover           |

    Scenario Outline: Rows that are not
      When I audit the tennis row:
        | W1   | L1   | W2   | L2   | W3   | L3   | Comment   |
        | <W1> | <L1> | <W2> | <L2> | <W3> | <L3> | <comment> |
      Then the row is reported as <code>: "<message>"

      Examples:
        | W1 | L1 | W2 | L2 | W3 | L3 | comment   | code             | message                               |
        | 6  | 2  | 3  | 1  |    |    | Completed | unfinished-match | set 2 stops at 3-1                    |
        | 6  | 2  | 6  | 1  | 6  | 0  | Retired   | ending-after-win | Retired comes after the match was won |
        | 6  | 2  | 6  |    |    |    | Completed | unreadable-score | set 2 cannot be read                  |
        | 6  | 2  |    |    | 6  | 1  | Completed | unreadable-score | set 2 cannot be read                  |
        |    |    |    |    |    |    | Completed | empty-score      | the score is empty                    |

  Rule: A column named result holds the score, unless another does

    Example: The only such column
      When I audit the tennis row:
        | Result  |
        | 6-3 7-3 |
      Then the row is reported as impossible-set: "set 2 cannot reach 7-3"

    Example: Beside a score
      When I audit the tennis row:
        | Result | Score   |
        | Won    | 6-3 6-3 |
      Then the row is sound

  Rule: Where both players are named, the score is from player 1's side and the winner is checked

    Scenario Outline: Rows that agree with themselves
      When I audit the tennis row:
        | Player 1 | Player 2 | Winner   | Score   |
        | Ana Ruiz | Zoë Park | <winner> | <score> |
      Then the row is sound

      Examples:
        | winner   | score          |
        | Ana Ruiz | 6-3 6-3        |
        | Zoë Park | 6-3 3-6 [8-10] |
        | ZOE PARK | 3-6 6-7(5)     |
        | Zoë Park | 6-3 2-0 RET    |
        | 2        | 3-6 3-6        |
        |          | 3-6 3-6        |

    Scenario Outline: Rows that do not
      When I audit the tennis row:
        | Player 1 | Player 2 | Winner   | Score   |
        | Ana      | Zoë      | <winner> | <score> |
      Then the row is reported as wrong-winner: '<message>'

      Examples:
        | winner | score   | message                                       |
        | Ana    | 3-6 3-6 | the score gives the match to "Zoë", not "Ana" |
        | Zoë    | 6-3 6-3 | the score gives the match to "Ana", not "Zoë" |
        | Eve    | 6-3 6-3 | the winner, "Eve", is neither "Ana" nor "Zoë" |

    Example: Where the players' columns are not found, the summary says how to give them
      Given a file "a.csv" saved as Home,Away,Winner,Score\nAna,Bea,Bea,1-6 1-6
      When I run `rulebook tennis audit a.csv`
      Then the lines reported are "2"
      And the output includes "if not, give player1 and player2 with --column"

    Example: A winner column that never names a player holds something else
      Given a file "a.csv" saved as player1,player2,winner,score\nA,B,Home,6-1 6-1\nC,D,Away,1-6 1-6\nE,F,Home,6-1 6-1
      When I run `rulebook tennis audit a.csv`
      Then it exits with 0 and says "the winner column names neither player, so it is not checked"

  Rule: A file that names both players may still keep to the winner's side

    Background:
      Given a file "a.csv" that holds:
        """
        player1,player2,winner,score
        Ana,Bea,Bea,6-3 6-3
        Ana,Eve,Eve,6-4 6-4
        Bea,Eve,Bea,6-1 6-1
        """

    Example: Player 2's wins show it, and the summary says so
      When I run `rulebook tennis audit a.csv`
      Then it exits with 0
      And the output includes "took scores to be from the winner's side"

    Example: An option overrules that
      When I run `rulebook tennis audit a.csv --score-from player1`
      Then the lines reported are "2, 3"
