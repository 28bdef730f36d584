# Agreed with the till team.
@checkout
Feature: Loyalty points
  Members earn **points** on every purchase.

  Background: A member at the till
    She joined last spring.

    Given a member with 10 points

  @policy-7
  Rule: A purchase earns one point for each dollar

    @smoke
    Example: A receipt is printed
      When she buys:
        | item       | dollars |
        | tea \| 1kg | 5       |
      Then her receipt reads:
        """markdown
        # Thank you
        """

    Scenario Outline: Spending <dollars> dollars gives <points> points
      When she spends <dollars> dollars
      Then she has <points> points

      @weekday
      Examples: Small baskets
        Nothing is rounded.

        | dollars | points |
        | 5       | 15     |
        | 7       | 99     |
