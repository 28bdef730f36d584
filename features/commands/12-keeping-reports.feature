@commands
Feature: Writing the reports
  `rulebook check` writes the book, Cucumber's report and perhaps a JUnit file, and loses nothing
  by it.

  Background:
    Given the club's four examples in "club.feature"

  Rule: A file that is not one of our reports is never replaced

    Scenario Outline: <file> is in the way
      Given a file "<file>" saved as <content>
      And I have noted what "<file>" holds
      When I run `rulebook check <options> club.feature`
      Then it exits with 2 and says "<file> is not one of our reports"
      And "<file>" is as it was

      Examples:
        | file          | content                         | options           |
        | a.feature     | Feature: Mine                   | --junit a.feature |
        | unit.xml      | <testsuite name='MyTest'/>      | --junit unit.xml  |
        | index.html    | <h1>My game-rulebook page</h1>  | --out .           |
        | cucumber.html | window.CUCUMBER_MESSAGES = [{}] | --out .           |

    Example: Two reports in one place
      When I run `rulebook check club.feature --junit reports/index.html`
      Then it exits with 2 and says "is the place of another report"

  Rule: An earlier report is replaced, but only by a whole one

    Background:
      When I run `rulebook check club.feature --junit unit.xml`
      Given I have noted what "reports/index.html" holds

    Example: A second run
      When I run `rulebook check club.feature:5 --junit unit.xml`
      Then the text of "unit.xml" includes 'tests="1"'
      And it exits with 0

    Example: A run in which a mistyped tag chooses nothing
      When I run `rulebook check club.feature --junit unit.xml --tags @cricket`
      Then it exits with 2
      And "reports/index.html" is as it was
      And the text of "unit.xml" includes 'tests="4"'
