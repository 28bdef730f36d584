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
