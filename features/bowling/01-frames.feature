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
