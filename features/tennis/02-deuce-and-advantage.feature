@tennis
@kata
Feature: Deuce and advantage
  A game must be won by two points. So once both players have reached forty the counting stops,
  and all that is called from then on is who leads.

  @ITF-5a
  Rule: Three points each is deuce
    It is never called "forty-all". Level scores below it keep their usual names.

    Example: Two points each is not yet deuce
      Given the score in a game is fifteen-thirty
      When the server wins a point
      Then the call is "thirty-all"

    Example: The receiver draws level at forty
      Given the score in a game is forty-thirty
      When the receiver wins a point
      Then the call is "deuce"

    Example: The server comes back from love-forty
      Given the score in a game is love-forty
      When the server wins 3 points
      Then the call is "deuce"
