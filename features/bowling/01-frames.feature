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

  @IBF-2.1.2
  @USBC-2b
  Rule: Each ball is marked, and a frame's pins are added to the running total
    The number under a frame is the score of the whole game up to there. A ball that knocks down
    nothing is marked with a dash.

    Example: Three frames
      When the bowler knocks down 3, 4, 9, 0, 0 and 0
      Then the sheet reads:
        | frame | 1  | 2  | 3  |
        | marks | 34 | 9- | -- |
        | total | 7  | 16 | 16 |

    Example: Half a frame has a mark but no total yet
      When the bowler knocks down 3, 4 and 5
      Then the sheet reads:
        | frame | 1  | 2 | 3 |
        | marks | 34 | 5 |   |
        | total | 7  |   |   |
      And the total is 7

    Example: A game in the gutter
      When the bowler knocks down 0 and 0 in each of 10 frames
      Then the total is 0
