Feature: The till

  Example: A gift card is not written yet
    Given a gift card

  Example: A coupon matches two steps
    Given a coupon for tea

  Example: A voucher has no step
    Given a voucher from another shop

  @flaky
  Example: The card reader answers at the second try
    Given the card reader answers

  @drawer
  Example: The drawer jams on closing
    Given a member with 1 points

  Example: The camera records the sale
    Given the camera records

  Example: The scales are away for repair
    Given the scales are away
    Then she has 0 points
