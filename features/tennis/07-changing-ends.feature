@tennis
Feature: Changing ends
  Sun and wind favor one end of the court, so the players swap ends as the match goes on.

  Background:
    Given a match in which Ana serves first to Bea

  @ITF-10
  Rule: Players change ends after each odd game of a set: the first, the third and so on
    So they change at the end of a set only if it had an odd number of games. The count then
    starts afresh.

    Scenario Outline: Add up the games of the set
      When the score reaches "<score>"
      Then the players change ends

      Examples:
        | score   |
        | 1-0     |
        | 2-1     |
        | 6-3     |
        | 6-4 1-0 |
        | 6-3 1-0 |

    Scenario Outline: After an even number they stay
      When the score reaches "<score>"
      Then the players stay at their ends

      Examples:
        | score   |
        | 0-0     |
        | 1-1     |
        | 6-4     |
        | 6-3 1-1 |
        | 6-3 4-6 |

    Example: Never in the middle of an ordinary game
      Given the score has reached "1-0"
      When the points reach 3-3
      Then the players stay at their ends

    Example: Nor once the match is over
      When the score reaches "6-3 6-3"
      Then the players stay at their ends

  @ITF-10
  Rule: In a tie-break players change ends after every six points

    Background:
      Given the score has reached "6-6"

    Scenario Outline: Add up the points of the tie-break
      When the points reach <points>
      Then the players change ends

      Examples:
        | points |
        | 4-2    |
        | 6-6    |

    Scenario Outline: In between they stay
      When the points reach <points>
      Then the players stay at their ends

      Examples:
        | points |
        | 0-0    |
        | 2-2    |
        | 4-3    |

    Example: A tie-break that ends on its twelfth point brings one change, not two
      The set had thirteen games, an odd number.

      Given the points have reached 6-5
      When Ana wins a point
      Then the players change ends
