@tennis
Feature: Formats
  A format says which scoring a match uses. It is a preset, or a code in the style of the Tennis
  Open Data Standards (TODS), read from left to right:

  - `SET3` is best of three sets.
  - `-S:6` is sets of six games, with no tie-break.
  - `/TB7` adds a tie-break to seven at six all, and `/TB7@12` puts it off until twelve all.
  - `NOAD` after the games is no-ad scoring; after a tie-break it means that a lead of one is
  enough.
  - `-F:` describes the deciding set afresh, and `TB10` alone is a tie-break in place of a set.

  @variant
  Rule: A format must describe a match that can be played

    Scenario Outline: Codes that are unusual, but playable
      When a match is set up as "<format>"
      Then the call is "love-all"

      Examples:
        | format           | what it is                          |
        | SET1-S:10/TB12@9 | one long set, with a long tie-break |
        | set3-s:6/tb7     | a code typed in small letters       |

    Scenario Outline: Codes that are not
      When a match is set up as "<format>"
      Then that is refused because there is no such format

      Examples:
        | format          | what is wrong                         |
        | best-of-4       | no such preset                        |
        | SET2-S:6/TB7    | two sets could be shared              |
        | SET3            | the sets are not described            |
        | SET3-S:0        | a set of no games                     |
        | SET3-S:6/TB0    | a tie-break of no points              |
        | SET3-S:6/TB7@4  | four all is too early in a set of six |
        | SET3-S:6/TB7X   | something left over at the end        |
        | MY-SET3-S:6/TB7 | something left over at the start      |

  @variant
  Rule: The usual formats have names
    - `game` is one game on its own, as in the first chapters.
    - `best-of-3` is `SET3-S:6/TB7`, and `best-of-5` is the same over five sets.
    - `grand-slam-3` and `grand-slam-5` add `-F:6/TB10`.
    - `tour-doubles` is `SET3-S:6NOAD/TB7-F:TB10`.
    - `fast4` is `SET3-S:4NOAD/TB5NOAD@3`.
    - `pro-set` is `SET1-S:8/TB7`.

    Scenario Outline: Each preset at its last tie-break
      Given a "<preset>" match in which Ana serves first to Bea
      And the score has reached "<score>"
      When Ana wins <points> points
      Then Ana has won the match

      Examples:
        | preset       | score               | points |
        | best-of-3    | 6-0 0-6 6-6         | 7      |
        | best-of-5    | 6-0 0-6 6-0 0-6 6-6 | 7      |
        | grand-slam-3 | 6-0 0-6 6-6         | 10     |
        | grand-slam-5 | 6-0 0-6 6-0 0-6 6-6 | 10     |
        | tour-doubles | 6-0 0-6             | 10     |
        | fast4        | 4-0 0-4 3-3         | 5      |
        | pro-set      | 8-8                 | 7      |

    Scenario Outline: The presets that play no-ad
      Given a "<preset>" match in which Ana serves first to Bea
      When the points reach 3-3
      Then the receiver chooses the half

      Examples:
        | preset       |
        | tour-doubles |
        | fast4        |

    Example: A match is best of three unless it says otherwise
      Given a match in which Ana serves first to Bea
      When the score reaches "6-0 6-0"
      Then Ana has won the match

    Example: A setting that tennis does not have is refused, and not ignored
      When a match is set up with "sets" given as 5
      Then that is refused because the options make no sense
