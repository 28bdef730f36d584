@bowling
@kata
Feature: Frames and the score sheet
  Ten pins stand at the end of the lane. In each **frame** the bowler has two balls to knock them
  down, and then a full rack is set for the next frame.

  Background:
    Given a new game of bowling

  @IBF-2.1.1
  @USBC-2a
  Rule: A game is ten frames
    It is over as soon as the tenth frame is. A **frame** is a bowler's turn at the ten pins: two
    tries, called balls, rolls, throws or shots, unless the first is a strike. The pins are reset
    for each frame, and not between its two balls.

    Example: Ten frames end the game
      When the bowler knocks down 3 and 4 in each of 10 frames
      Then the game is over

    Example: Nine and a half do not
      Given the bowler has knocked down 3 and 4 in each of 9 frames
      When the bowler knocks down 3
      Then the game is not over

    Example: A last ball that hits nothing still ends the game
      Given the bowler has knocked down 3 and 4 in each of 9 frames
      When the bowler knocks down 3 and 0
      Then the game is over

  @IBF-open-frame
  Rule: A frame that leaves a pin standing is open, and earns no bonus
    Bowling scores one point for each pin. An **open frame**, with neither a strike nor a spare,
    is worth just the pins that its two balls knocked down.

    Example: Nine pins are just nine
      When the bowler knocks down 7, 2, 4 and 2
      Then the total is 15

    Example: Ten pins across two frames are not a spare
      When the bowler knocks down 2, 6, 4 and 3
      Then the total is 15

    @classic
    Scenario Outline: A whole game of open frames
      When the bowler knocks down <pins> in each of 10 frames
      Then the total is <total>

      Examples:
        | game                     | pins    | total |
        | every ball in the gutter | 0 and 0 | 0     |
        | one pin at a time        | 1 and 1 | 20    |
        | one pin short each time  | 9 and 0 | 90    |

  @IBF-2.1.2
  @USBC-2b
  Rule: Each ball is marked, and a frame's pins are added to the running total
    To keep score in bowling, write each ball in its frame's box, and under the frame the score of
    the whole game up to there. A ball that knocks down nothing, whether a miss or a **gutter
    ball**, scores zero, and its symbol on the sheet or the screen is a dash.

    Example: Three frames
      When the bowler knocks down 0, 0, 3, 4, 9 and 0
      Then the sheet reads:
        | frame | 1  | 2  | 3  |
        | marks | -- | 34 | 9- |
        | total | 0  | 7  | 16 |

    Example: Half a frame has a mark but no total yet
      When the bowler knocks down 3, 4 and 5
      Then the sheet reads:
        | frame | 1  | 2 | 3 |
        | marks | 34 | 5 |   |
        | total | 7  |   |   |
      And the total is 7
