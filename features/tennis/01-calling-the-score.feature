@tennis
@kata
Feature: Calling the score
  Tennis is played one point at a time, and points make up a game. One player, the **server**,
  serves for the whole game; the other is the **receiver**. Either can win any point.

  Before each serve the score is called aloud, in words that belong to tennis alone.

  @ITF-5a
  Rule: Points are called love, fifteen, thirty and forty
    "Love" is no points at all. The other three words stand for one, two and three points,
    so forty is only one point more than thirty.

    Scenario Outline: The server wins the opening points
      Given a new game of tennis
      When the server wins <points> points
      Then the call is "<call>"

      Examples:
        | points | call         |
        | 1      | fifteen-love |
        | 2      | thirty-love  |
        | 3      | forty-love   |
